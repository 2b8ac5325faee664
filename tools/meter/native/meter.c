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

static void run(txMachine *the) {
  Account was = charge(NOBODY), payer = INTEGER_ARGUMENT(0);
  mxPushSlot(mxArgv(2));
  mxPushSlot(mxArgv(1));
  mxCall();
  charge(payer);
  mxRunCount(0);
  charge(was);
}

/* The order is that of `COUNTS` in frame.ts. */
static void report(txMachine *the) {
  UNCOUNTED(
    printLine("%s %u %u %u %u %u %u %u %u %u %u %u %d", fxToString(the, mxArgv(0)),
              (unsigned)INSTRUCTIONS(COUNTED_TICKS), (unsigned)INSTRUCTIONS(tally.ticks[RULES]),
              tally.floatOps, tally.collections, (unsigned)INSTRUCTIONS(tally.collectorTicks), tally.raster,
              tally.rectangles, tally.pixels, tally.furtherSends, tally.samples, tally.longestGapUs, tally.liveBytes);
    tally = (Tally){0});
}

const Native meterNatives[] = {{"run", run}, {"report", report}, {0}};
