/*
 * Two cores on one thread. Each has its own stack and clock, and gives way whenever it is ahead of the other and about
 * to touch what they share. So each sees the other's work at the time that it would on a chip.
 */
#include "meter.h"

#define NEVER INT64_MAX
enum { INBOX_CAPACITY = 256 };

/* Marshalling between machines that share no keys is slow, so an integer goes as it is. */
typedef struct {
  void *marshalled;
  int32_t integer;
} Message;

typedef struct {
  jmp_buf place;
  bool asleep;
  Message inbox[INBOX_CAPACITY];
  uint32_t posted, taken;
} Thread;

static Core cores[2] = {{.number = 0}, {.number = 1, .ns = NEVER}};
static Thread threads[2];
Core *core = cores;

#define OTHER (1 - core->number)

void spend(int64_t ns) {
  core->ns += ns;
  core->tally.busyNs += ns;
}

int64_t slowed(int64_t ns) {
  return model.slowerPpm ? ns + ns * model.slowerPpm / 1000000 : ns;
}

void meetOtherCore(void) {
  if (cores[OTHER].ns >= core->ns || setjmp(threads[core->number].place)) return;
  core = &cores[OTHER];
  longjmp(threads[core->number].place, 1);
}

static void runWorker(void) {
  runProgram("worker.js");
  fail("the Worker has ended");
}

static void startWorker(txMachine *the) {
  if (setjmp(threads[0].place)) return;
  cores[1].ns = cores[0].ns;
  core = &cores[1];
  callOnNewStack(runWorker);
}

static void post(txMachine *the) {
  Thread *other = &threads[OTHER];
  /* The SDK waits for room in the queue. */
  for (meetOtherCore(); other->posted - other->taken >= model.messages; meetOtherCore())
    spend(cores[OTHER].ns - core->ns + 1);
  mxPushSlot(mxArgv(0));
  Message *message = &other->inbox[other->posted++ % INBOX_CAPACITY];
  if (the->stack->kind == XS_INTEGER_KIND) *message = (Message){NULL, the->stack->value.integer};
  else *message = (Message){fxMarshall(the, true)};
  if (other->asleep) cores[OTHER].ns = core->ns;
  other->asleep = false;
}

static void waitForMail(txMachine *the) {
  Thread *self = &threads[core->number];
  int64_t until = mxArgc > 0 ? (int64_t)INTEGER_ARGUMENT(0) * model.millisecondNs : NEVER;
  meetOtherCore();
  if (self->posted == self->taken && until > core->ns) {
    int64_t sleptAt = core->ns;
    core->ns = until;
    self->asleep = true;
    meetOtherCore();
    self->asleep = false;
    /* Interrupts keep a sleeping core busy too, though they delay nothing. */
    core->tally.busyNs += slowed((core->ns - sleptAt) / 1000 * (core->number ? model.interruptNs1 : model.interruptNs0) / 1000);
    if (core->number) missCache(model.wakeMisses1 * model.missNs);
  }
  if (self->posted == self->taken) return;
  Message message = self->inbox[self->taken++ % INBOX_CAPACITY];
  if (message.marshalled) fxDemarshall(the, message.marshalled, true);
  else mxPushInteger(message.integer);
  free(message.marshalled);
  mxPullSlot(mxResult);
}

static void now(txMachine *the) {
  int32_t ms;
  UNCOUNTED(ms = core->ns / (model.millisecondNs ?: 1));
  fxInteger(the, mxResult, ms);
}

static void spendNanoseconds(txMachine *the) {
  spend(slowed(INTEGER_ARGUMENT(0)) + (mxArgc > 1 ? INTEGER_ARGUMENT(1) : 0));
}

static void stall(txMachine *the) {
  int32_t ns = INTEGER_ARGUMENT(0);
  meetOtherCore();
  spend(ns);
  /* The soak never starts the second core. */
  if (cores[OTHER].ns == NEVER) return;
  cores[OTHER].tally.busyNs += ns;
  if (!threads[OTHER].asleep) cores[OTHER].ns += ns;
}

static void polled(txMachine *the) {
  static int64_t lastNs;
  uint32_t gapUs = (core->ns - lastNs) / 1000;
  if (gapUs > core->tally.longestGapUs) core->tally.longestGapUs = gapUs;
  lastNs = core->ns;
}

const Native coreNatives[] = {
    {"startWorker", startWorker}, {"post", post}, {"wait", waitForMail}, {"now", now}, {"polled", polled},
    {"spend", spendNanoseconds}, {"stall", stall}, {0},
};
