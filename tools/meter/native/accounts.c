/* Counts instructions, and moves the running core's clock on by what they would take. */
#include "meter.h"

Model model;
uint32_t warmUntil[1 << 16];

/* An instruction's time, and its share of each core's misses, in 65,536ths of a ns. This core divides very slowly. */
static uint32_t instructionCost, missCosts[2];

void missCache(uint64_t ns) {
  core->tally.missNs += ns;
  spend(ns);
}

void chargeTicks(Account payer, uint32_t ticks) {
  uint64_t instructions = INSTRUCTIONS((uint64_t)ticks);
  core->ticks += ticks;
  core->tally.ticks[payer] += ticks;
  spend(instructions * instructionCost >> 16);
  missCache(instructions * missCosts[core->number] >> 16);
}

void chargeColdCall(void *machine, void *code) {
  if (core->account == NOBODY) return;
  WARM_UNTIL(code) = ++((txMachine *)machine)->coldCalls + model.warmFunctions + 1;
  UNCOUNTED(missCache(model.coldCallMisses * model.missNs));
}

Account charge(Account next) {
  static uint32_t since;
  uint32_t ticks = cycleCount() - since;
  Account was = core->account;
  if (was != NOBODY) chargeTicks(was, ticks);
  core->account = next;
  since = cycleCount();
  return was;
}

static void setModel(txMachine *the) {
#define READ(name)                \
  mxPushSlot(mxArgv(0));          \
  mxGetID(fxID(the, #name));      \
  model.name = fxToInteger(the, the->stack++);
  MODEL(READ)
  instructionCost = slowed((int64_t)model.instructionPs << 16) / 1000;
  missCosts[0] = ((int64_t)model.missRate0 * model.missNs << 16) / 1000000;
  missCosts[1] = ((int64_t)model.missRate1 * model.missNs << 16) / 1000000;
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

/* The last two properties of the function that is running are the account, and the function that it stands for. */
static void callCharged(txMachine *the) {
  Account was = charge(NOBODY);
  txSlot *payer = mxFunction->value.reference;
  while (payer->next->next) payer = payer->next;
  mxPushSlot(mxThis);
  mxPushSlot(payer->next);
  mxCall();
  for (int i = 0; i < mxArgc; i++) mxPushSlot(mxArgv(i));
  charge(payer->value.integer);
  mxRunCount(mxArgc);
  mxPullSlot(mxResult);
  charge(was);
}

static void charged(txMachine *the) {
  txSlot *last = fxLastProperty(the, fxNewHostFunction(the, callCharged, 0, XS_NO_ID, XS_NO_ID));
  last = fxNextIntegerProperty(the, last, INTEGER_ARGUMENT(0), mxID(_index), XS_NO_FLAG);
  fxNextSlotProperty(the, last, mxArgv(1), mxID(_value), XS_NO_FLAG);
  mxPullSlot(mxResult);
}

/* The order is that of `COUNTS` in frames.ts. */
static void printCounts(txMachine *the, const Tally *it) {
  char more[80] = "";
  for (int i = 1; i < mxArgc; i++) sprintf(more + strlen(more), " %d", INTEGER_ARGUMENT(i));
  printLine("%s %u %u %u %u %u %u %u %u %u %u %u %d %d%s", fxToString(the, mxArgv(0)),
            (unsigned)INSTRUCTIONS(it->ticks[SCRIPT] + it->ticks[RULES]), (unsigned)INSTRUCTIONS(it->ticks[RULES]),
            it->floatOps, it->collections, (unsigned)INSTRUCTIONS(it->collectorTicks),
            (unsigned)(model.missNs ? it->missNs / model.missNs : 0), (unsigned)(it->busyNs / 1000), it->rectangles,
            it->pixels, it->maskPixels, it->longestGapUs, it->liveBytes, it->reservedBytes, more);
}

static void report(txMachine *the) {
  UNCOUNTED(printCounts(the, &core->tally); core->tally = (Tally){0});
}

const Native accountNatives[] = {{"setModel", setModel}, {"run", run}, {"charged", charged}, {"report", report}, {0}};
