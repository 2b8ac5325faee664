/* A board's heap and stack, on top of the baseline: the built-ins and modules that a device has in ROM. */
#include "meter.h"

void fxGrowSlots(txMachine *the, txSize count);

/* A 64-bit host's slots, and so its arrays, are twice a device's size. */
enum { DEVICE_SLOT_BYTES = 16, WIDTH = sizeof(txSlot) / DEVICE_SLOT_BYTES };
/* The frames of the meter's own loop and wrappers, which a device's stack does not hold. */
enum { HARNESS_SLOTS = 64 };

static struct {
  txSize slots, chunkBytes;
  uint32_t slotCollectionTicks, fullCollectionTicks;
  /* What `bytesReserved` gives, less the board's heap. */
  int32_t bytesReserved;
  txMachine *machine;
  txSlot ballast;
} baselines[2];

#define baseline baselines[core->number]

uint32_t baselineCollectionTicks(txFlag flag) {
  return flag & XS_COMPACT_FLAG ? baseline.fullCollectionTicks : baseline.slotCollectionTicks;
}

static uint32_t timeCollection(txMachine *the, txFlag flag) {
  uint32_t start = cycleCount();
  fxCollect(the, flag);
  return cycleCount() - start;
}

/* XS's own `currentChunksSize` counts an array's spare room again as the array fills it. */
static txSize chunkBytesTaken(txMachine *the) {
  txSize bytes = 0;
  for (txBlock *it = the->firstBlock; it; it = it->nextBlock) bytes += it->current - (txByte *)(it + 1);
  return bytes;
}

static int32_t bytesReserved(txMachine *the) {
  return the->maximumHeapCount * DEVICE_SLOT_BYTES + the->maximumChunksSize / WIDTH;
}

static void fitHeap(txMachine *the) {
  txSize slots = INTEGER_ARGUMENT(0), chunkBytes = INTEGER_ARGUMENT(1), stackSlots = INTEGER_ARGUMENT(2);
  txSlot *ballast = fxNewInstance(the);
  mxPull(baseline.ballast);
  fxRemember(the, &baseline.ballast);
  fxCollect(the, XS_COMPACT_FLAG);
  /* What loading has left spare is kept alive, so that none of it adds to the board's heap. */
  while (the->freeHeap) (ballast = ballast->next = fxNewSlot(the))->kind = XS_UNDEFINED_KIND;
  baseline.fullCollectionTicks = timeCollection(the, XS_COMPACT_FLAG);
  baseline.slotCollectionTicks = timeCollection(the, XS_NO_FLAG);
  baseline.slots = the->currentHeapCount;
  baseline.chunkBytes = chunkBytesTaken(the);

  txByte *chunkLimit = the->firstBlock->current + chunkBytes * WIDTH;
  if (chunkLimit > the->firstBlock->limit || the->stack - stackSlots < the->stackBottom)
    fail("the meter cannot make a heap or a stack of the board's size");
  fxGrowSlots(the, slots + 1); /* The first slot of a block is its header. */
  the->firstBlock->limit = chunkLimit;
  the->stackBottom = the->stack - stackSlots - HARNESS_SLOTS;
  the->minimumHeapCount = mxArgc > 3 ? INTEGER_ARGUMENT(3) : 0;
  the->minimumChunksSize = mxArgc > 4 ? INTEGER_ARGUMENT(4) * WIDTH : 0;
  baseline.bytesReserved = bytesReserved(the) - (slots + stackSlots) * DEVICE_SLOT_BYTES - chunkBytes;
  baseline.machine = the;
  core->hasStarted = true;
}

static int32_t bytesInUse(txMachine *the) {
  return (the->currentHeapCount - baseline.slots) * DEVICE_SLOT_BYTES +
         (chunkBytesTaken(the) - baseline.chunkBytes) / WIDTH;
}

/* Collects, then makes as much garbage as that freed, so that the next real collection comes when it would have. */
static int32_t countLive(txMachine *the) {
  enum { GARBAGE_BYTES = 64 };
  txSize slots = the->currentHeapCount;
  txSize chunkBytes = chunkBytesTaken(the);
  fxCollect(the, XS_COMPACT_FLAG);
  int32_t live = bytesInUse(the);
  while (the->currentHeapCount < slots) fxNewSlot(the)->kind = XS_UNDEFINED_KIND;
  /* In pieces, since a heap that has grown is in several blocks. */
  for (int pieces = (chunkBytes - chunkBytesTaken(the)) / GARBAGE_BYTES; pieces > 0; pieces--)
    fxNewChunk(the, GARBAGE_BYTES - sizeof(txChunk));
  return live;
}

static void liveBytes(txMachine *the) {
  fxInteger(the, mxResult, countLive(the));
}

/* A heap grows here for as long as it likes. On a board the two of them have only so much RAM between them. */
static void requireRam(void) {
  int32_t bytes = 0;
  for (int i = 0; i < 2; i++)
    if (baselines[i].machine) bytes += bytesReserved(baselines[i].machine) - baselines[i].bytesReserved;
  if (model.ramForHeaps && bytes > model.ramForHeaps) fail("the board ran out of memory, and would restart");
}

/* Counting costs as much as ten frames, so it is done only when the last peak could have been passed by a margin. */
static void watchHeap(txMachine *the) {
  enum { MARGIN_BYTES = 1024 };
  static int32_t peaks[2], knownGarbage[2];
  int32_t *peak = &peaks[core->number], *garbage = &knownGarbage[core->number];
  Tally *tally = &core->tally;
  requireRam();
  tally->reservedBytes = bytesReserved(the) - baseline.bytesReserved;
  if (tally->collections) *garbage = 0;
  if (bytesInUse(the) - *garbage <= *peak + MARGIN_BYTES) return;
  tally->liveBytes = countLive(the);
  *garbage = bytesInUse(the) - tally->liveBytes;
  if (tally->liveBytes > *peak) *peak = tally->liveBytes;
}

static void collectGarbage(txMachine *the) {
  fxCollectGarbage(the);
}

const Native heapNatives[] = {
    {"fitHeap", fitHeap}, {"liveBytes", liveBytes}, {"watchHeap", watchHeap}, {"collectGarbage", collectGarbage}, {0},
};
