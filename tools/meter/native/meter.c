/* The accounts that instructions are charged to. */
#include "meter.h"

Tally tally;
Account account;

Account charge(Account next) {
  static uint32_t since;
  uint32_t now = cycleCount();
  Account was = account;
  tally.ticks[was] += now - since;
  since = now;
  account = next;
  return was;
}

static void chargeAccount(txMachine *the) {
  fxInteger(the, mxResult, charge(INTEGER_ARGUMENT(0)));
}

/* The order is that of `Counts` in counts.ts. */
static void report(txMachine *the) {
  UNCOUNTED(
    printLine("%s %u %u %u %u %u %u %u %u %u %u %u", fxToString(the, mxArgv(0)),
              (unsigned)INSTRUCTIONS(tally.ticks[SCRIPT] + tally.ticks[RULES]), (unsigned)INSTRUCTIONS(tally.ticks[RULES]),
              tally.floatOps, tally.collections, (unsigned)INSTRUCTIONS(tally.collectorTicks), tally.raster,
              tally.rectangles, tally.pixels, tally.furtherSends, tally.samples, tally.longestGapUs);
    carryTime();
    tally = (Tally){0});
}

const Native meterNatives[] = {{"charge", chargeAccount}, {"report", report}, {0}};
