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
  int core;
  bool isNamedScript;
  uint32_t calls, floatOps, stamp;
  uint64_t ownTicks, allTicks;
  char name[80];
} Function;

enum { CAPACITY = 4096, FUNCTION_SLOT = 3 };

static Function functions[CAPACITY];
static bool profiling;
static uint32_t stamp;

/* For each core: the function that is running, and the core's totals when that began. */
static struct {
  Function *function;
  uint64_t ticks;
  uint32_t floatOps;
} runs[2];

static Function *functionOf(txMachine *the, txSlot *frame) {
  if (!frame || !mxIsReference(frame + FUNCTION_SLOT)) return NULL;
  txSlot *instance = frame[FUNCTION_SLOT].value.reference;
  if (!mxIsFunction(instance)) return NULL;
  txSlot *home = mxFunctionInstanceHome(instance)->value.home.object;
  txSlot *code = mxFunctionInstanceCode(instance);
  txID id = code->ID;
  for (uint32_t index = id * 31 + ((uintptr_t)home >> 4);; index++) {
    Function *it = &functions[index % CAPACITY];
    if (!it->name[0]) {
      *it = (Function){home, id, core->number, id != XS_NO_ID && code->kind != XS_CALLBACK_KIND};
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

/* Soft float in a built-in or a nameless closure is put down to the nearest caller that a person can look for. */
static Function *blamedFor(txMachine *the, txSlot *frame) {
  for (; frame; frame = frame->next) {
    Function *it = functionOf(the, frame);
    if (it && it->isNamedScript) return it;
  }
  return NULL;
}

static void crossing(txMachine *the, txSlot *from, txSlot *to, int calls) {
  __typeof__(*runs) *run = &runs[core->number];
  if (!profiling) return (void)(run->function = NULL);
  Account was = charge(NOBODY);
  Function *running = run->function;
  uint64_t ticks = core->ticks - run->ticks;
  if (running && ticks) {
    running->ownTicks += ticks;
    if (core->floatOps != run->floatOps) (blamedFor(the, from) ?: running)->floatOps += core->floatOps - run->floatOps;
    stamp++;
    include(running, ticks);
    for (txSlot *frame = from; frame; frame = frame->next) include(functionOf(the, frame), ticks);
  }
  run->ticks = core->ticks;
  run->floatOps = core->floatOps;
  run->function = functionOf(the, to);
  if (run->function && was != NOBODY) run->function->calls += calls;
  charge(was);
}

static void profile(txMachine *the) {
  profiling = fxToBoolean(the, mxArgv(0));
}

/* Instructions go out in two parts, since this printf has no 64-bit numbers. */
#define MILLIONS_AND_REST(ticks) \
  (unsigned)(INSTRUCTIONS(ticks) / 1000000), (unsigned)((int64_t)INSTRUCTIONS(ticks) % 1000000)

static void reportProfile(txMachine *the) {
  for (Function *it = functions; it < functions + CAPACITY; it++)
    if (it->calls || it->floatOps)
      printLine("function %d %u%06u %u%06u %u %u %s", it->core, MILLIONS_AND_REST(it->ownTicks),
                MILLIONS_AND_REST(it->allTicks), it->calls, it->floatOps, it->name);
}

const Native profileNatives[] = {{"profile", profile}, {"reportProfile", reportProfile}, {0}};
