/* Stand-ins for the SDK's clock, timer, GPIO and mixer. Each checks and converts its arguments as a binding must. */
#include "meter.h"

static uint32_t picosecondsPerInstruction;
/* Modelled time, less the work in the tally. */
static int64_t originNs;
static int64_t lastSampleNs;
static int32_t wakeMs;

/* A pin changes level. The tape ends with a change that never comes. */
typedef struct {
  int32_t ms, pin, level;
} Change;

static const Change *tape;
static int32_t tapeLimitMs;
static uint32_t levels[2] = {~0u, ~0u};

static int64_t nowNs(void) {
  return originNs + (INSTRUCTIONS(COUNTED_TICKS) + tally.raster) * picosecondsPerInstruction / 1000 + busNanoseconds();
}

static void setProcessor(txMachine *the) {
  picosecondsPerInstruction = INTEGER_ARGUMENT(0);
}

static void setTape(txMachine *the) {
  tape = fxGetHostData(the, mxArgv(0));
}

static void setTime(txMachine *the) {
  int64_t ns = INTEGER_ARGUMENT(0) * 1000000LL;
  originNs += ns - nowNs();
  if (lastSampleNs > ns) lastSampleNs = ns; /* After a late frame, time steps back. */
  tapeLimitMs = INTEGER_ARGUMENT(1);
}

static void now(txMachine *the) {
  int32_t ms;
  UNCOUNTED(ms = nowNs() / 1000000);
  fxInteger(the, mxResult, ms);
}

static void schedule(txMachine *the) {
  HANDLE(mxArgv(0))[0] = INTEGER_ARGUMENT(2);
  int32_t wait = INTEGER_ARGUMENT(1);
  UNCOUNTED(wakeMs = nowNs() / 1000000 + wait);
}

static void wakeTime(txMachine *the) {
  fxInteger(the, mxResult, wakeMs);
}

static void sample(void) {
  int64_t ns = nowNs();
  uint32_t gapUs = (ns - lastSampleNs) / 1000;
  if (gapUs > tally.longestGapUs) tally.longestGapUs = gapUs;
  lastSampleNs = ns;
  tally.samples++;
  for (; tape->ms <= tapeLimitMs && tape->ms * 1000000LL <= ns; tape++) {
    uint32_t *bank = &levels[tape->pin >> 5], bit = 1u << (tape->pin & 31);
    *bank = tape->level ? *bank | bit : *bank & ~bit;
  }
}

static void readBank(txMachine *the) {
  enum { BANK, PINS };
  int32_t *bank = HANDLE(mxThis);
  UNCOUNTED(sample());
  fxUnsigned(the, mxResult, levels[bank[BANK]] & bank[PINS]);
}

/* The mixer's own work runs on another task, and is not modelled. */
static void enqueue(txMachine *the) {
  HANDLE(mxThis)[0] = 0;
  for (int i = 0; i < mxArgc; i++) {
    if (mxIsReference(mxArgv(i))) fxGetHostData(the, mxArgv(i));
    else INTEGER_ARGUMENT(i);
  }
}

static void ignore(txMachine *the) {}

static void handle(txMachine *the) {
  Handle made = {0};
  for (int i = 1; i < mxArgc && i <= 3; i++) made.numbers[i - 1] = INTEGER_ARGUMENT(i);
  fxNewHostObject(the, NULL)->value.instance.prototype = fxToInstance(the, mxArgv(0));
  fxSetHostChunk(the, the->stack, &made, sizeof made);
  mxPullSlot(mxResult);
}

const Native deviceNatives[] = {
    {"setProcessor", setProcessor}, {"setTape", setTape},   {"setTime", setTime},   {"now", now},
    {"schedule", schedule},         {"wakeTime", wakeTime}, {"readBank", readBank}, {"enqueue", enqueue},
    {"handle", handle},             {"ignore", ignore},     {0},
};
