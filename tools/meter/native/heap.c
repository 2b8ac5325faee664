/* A board's heap and stack, on top of the baseline: the built-ins and modules that a device has in ROM. */
#include "meter.h"

void fxGrowSlots(txMachine *the, txSize count);

/* A 64-bit host's slots, and so its arrays, are twice a device's size. */
enum { DEVICE_SLOT_BYTES = 16, WIDTH = sizeof(txSlot) / DEVICE_SLOT_BYTES };

static struct {
  txSize slots, chunkBytes;
  uint32_t slotCollectionTicks, fullCollectionTicks;
} baseline;

uint32_t baselineCollectionTicks(txFlag flag) {
  return flag & XS_COMPACT_FLAG ? baseline.fullCollectionTicks : baseline.slotCollectionTicks;
}

static uint32_t timeCollection(txMachine *the, txFlag flag) {
  uint32_t start = cycleCount();
  fxCollect(the, flag);
  return cycleCount() - start;
}

static void fitHeap(txMachine *the) {
  txSize slots = INTEGER_ARGUMENT(0), chunkBytes = INTEGER_ARGUMENT(1), stackSlots = INTEGER_ARGUMENT(2);
  fxCollect(the, XS_COMPACT_FLAG);
  uint32_t full = timeCollection(the, XS_COMPACT_FLAG), slotsOnly = timeCollection(the, XS_NO_FLAG);
  baseline.slots = the->currentHeapCount;
  baseline.chunkBytes = the->currentChunksSize;

  txSize spareSlots = 0;
  for (txSlot *slot = the->freeHeap; slot; slot = slot->next) spareSlots++;
  txByte *chunkLimit = the->firstBlock->current + chunkBytes * WIDTH;
  if (spareSlots >= slots || chunkLimit > the->firstBlock->limit || the->stack - stackSlots < the->stackBottom)
    fail("the meter cannot make a heap or a stack of the board's size");
  fxGrowSlots(the, slots - spareSlots + 1); /* The first slot of a block is its header. */
  the->firstBlock->limit = chunkLimit;
  the->stackBottom = the->stack - stackSlots;
  the->minimumHeapCount = the->minimumChunksSize = 0;

  /* The spare slots belong to the board's heap, so sweeping them is no part of the baseline. */
  txSize added = slots - spareSlots;
  baseline.fullCollectionTicks = full - (uint64_t)(timeCollection(the, XS_COMPACT_FLAG) - full) * spareSlots / added;
  baseline.slotCollectionTicks =
      slotsOnly - (uint64_t)(timeCollection(the, XS_NO_FLAG) - slotsOnly) * spareSlots / added;
  tally = (Tally){0};
}

static int32_t bytesInUse(txMachine *the) {
  return (the->currentHeapCount - baseline.slots) * DEVICE_SLOT_BYTES +
         (the->currentChunksSize - baseline.chunkBytes) / WIDTH;
}

/* Collects, then makes as much garbage as that freed, so that the next real collection comes when it would have. */
static int32_t census(txMachine *the) {
  txSize slots = the->currentHeapCount;
  txByte *chunkEnd = the->firstBlock->current;
  fxCollect(the, XS_COMPACT_FLAG);
  int32_t live = bytesInUse(the);
  while (the->currentHeapCount < slots) fxNewSlot(the)->kind = XS_UNDEFINED_KIND;
  txSize freed = chunkEnd - the->firstBlock->current;
  if (freed > (txSize)sizeof(txChunk)) fxNewChunk(the, freed - sizeof(txChunk));
  return live;
}

static void liveBytes(txMachine *the) {
  fxInteger(the, mxResult, census(the));
}

/* A census costs as much as ten frames, so one is taken only when the last peak could have been passed by a margin. */
static void watchHeap(txMachine *the) {
  enum { MARGIN_BYTES = 1024 };
  static int32_t peak, knownGarbage;
  if (tally.collections) knownGarbage = 0;
  if (bytesInUse(the) - knownGarbage <= peak + MARGIN_BYTES) return;
  tally.liveBytes = census(the);
  knownGarbage = bytesInUse(the) - tally.liveBytes;
  if (tally.liveBytes > peak) peak = tally.liveBytes;
}

static void collectGarbage(txMachine *the) {
  fxCollectGarbage(the);
}

const Native heapNatives[] = {
    {"fitHeap", fitHeap}, {"liveBytes", liveBytes}, {"watchHeap", watchHeap}, {"collectGarbage", collectGarbage}, {0},
};
