/* Compiled in place of xsRun.c, to charge each counted instruction to the function that ran it. */
#include "meter.h"

static void crossing(txMachine *the, txSlot *from, txSlot *to, int calls);

/* The interpreter has hooks for tracing calls. These rename their definitions, and point their uses at `crossing`. */
#define mxTraceCall 1
#define fxTraceCallBegin(machine, function) BEGIN_##function)
#define BEGIN_txSlot unusedBegin(txMachine *the, txSlot
#define BEGIN_mxFrameFunction crossing(the, mxFrame->next, mxFrame, 1
#define fxTraceCallEnd(machine, function) END_##function)
#define END_txSlot unusedEnd(txMachine *the, txSlot
#define END_mxFrameFunction crossing(the, mxFrame, mxFrame->next, 0
#include "xsRun.c"

typedef struct {
  txSlot *home;
  txID id;
  uint32_t calls, floatOps, stamp;
  uint64_t ownTicks, allTicks;
  char name[80];
} Function;

enum { CAPACITY = 4096, FUNCTION_SLOT = 3 };

static Function functions[CAPACITY], *running;
static bool profiling;
static uint64_t ticksSeen;
static uint32_t floatOpsSeen, stamp;

static Function *functionOf(txMachine *the, txSlot *frame) {
  if (!frame || !mxIsReference(frame + FUNCTION_SLOT)) return NULL;
  txSlot *instance = frame[FUNCTION_SLOT].value.reference;
  if (!mxIsFunction(instance)) return NULL;
  txSlot *home = mxFunctionInstanceHome(instance)->value.home.object;
  txID id = mxFunctionInstanceCode(instance)->ID;
  for (uint32_t index = id * 31 + ((uintptr_t)home >> 4);; index++) {
    Function *it = &functions[index % CAPACITY];
    if (!it->name[0]) {
      *it = (Function){home, id};
      fxBufferFrameName(the, it->name, sizeof it->name, frame, "");
    }
    if (it->home == home && it->id == id) return it;
  }
}

/* A function that is on the stack twice is charged once. */
static void include(Function *function, uint64_t ticks) {
  if (!function || function->stamp == stamp) return;
  function->stamp = stamp;
  function->allTicks += ticks;
}

static void crossing(txMachine *the, txSlot *from, txSlot *to, int calls) {
  if (!profiling) return;
  Account was = charge(NOBODY);
  uint64_t ticks = COUNTED_TICKS - ticksSeen;
  if (running && ticks) {
    running->ownTicks += ticks;
    running->floatOps += tally.floatOps - floatOpsSeen;
    stamp++;
    include(running, ticks);
    for (txSlot *frame = from; frame; frame = frame->next) include(functionOf(the, frame), ticks);
  }
  ticksSeen = COUNTED_TICKS;
  floatOpsSeen = tally.floatOps;
  running = functionOf(the, to);
  if (running && was != NOBODY) running->calls += calls;
  charge(was);
}

static void profile(txMachine *the) {
  profiling = fxToBoolean(the, mxArgv(0));
  ticksSeen = COUNTED_TICKS;
  floatOpsSeen = tally.floatOps;
}

/* Instructions go out in two parts, since this printf has no 64-bit numbers. */
#define MILLIONS_AND_REST(ticks) \
  (unsigned)(INSTRUCTIONS(ticks) / 1000000), (unsigned)((int64_t)INSTRUCTIONS(ticks) % 1000000)

static void reportProfile(txMachine *the) {
  for (Function *it = functions; it < functions + CAPACITY; it++)
    if (it->calls)
      printLine("function %u%06u %u%06u %u %u %s", MILLIONS_AND_REST(it->ownTicks), MILLIONS_AND_REST(it->allTicks),
                it->calls, it->floatOps, it->name);
}

const Native profileNatives[] = {{"profile", profile}, {"reportProfile", reportProfile}, {0}};
