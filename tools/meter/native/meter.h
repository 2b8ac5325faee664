#pragma once
#include "xsAll.h"

/* Whom the instructions being run are charged to. The numbers are those of `Account` in native.ts. */
typedef enum { NOBODY, SCRIPT, RULES } Account;

/* What has been counted since the last `native.report()`. */
typedef struct {
  uint64_t ticks[RULES + 1];
  uint32_t floatOps, collections;
  uint64_t collectorTicks;
  uint32_t raster, rectangles, pixels, furtherSends;
  uint32_t samples, longestGapUs;
  /* 0 unless `native.watchHeap` took a census. */
  int32_t liveBytes;
} Tally;

extern Tally tally;
extern Account account;

/* QEMU runs an instruction in 32 ns and CCOUNT ticks every 25, so single instructions are told apart. */
#define INSTRUCTIONS(ticks) ((ticks) * 25 >> 5)

#define COUNTED_TICKS (tally.ticks[SCRIPT] + tally.ticks[RULES])

/* Starts charging another account, and returns the one that was being charged. */
Account charge(Account next);

/* Runs the statements without counting them. In them, `was` is the account that has been put aside. */
#define UNCOUNTED(...) do { Account was = charge(NOBODY); __VA_ARGS__; charge(was); } while (0)

#define INTEGER_ARGUMENT(index) fxToInteger(the, mxArgv(index))

/* The native half of a stand-in. It is as large as a Bitmap's, and three of its numbers are used. */
typedef struct {
  int32_t numbers[5];
} Handle;

#define HANDLE(slot) (((Handle *)fxGetHostChunk(the, slot))->numbers)

typedef struct {
  const char *name;
  txCallback callback;
} Native;

/* Each list ends with an empty entry. */
extern const Native meterNatives[], heapNatives[], deviceNatives[], canvasNatives[], profileNatives[];

/* From the machine: xtensa.c or host.c. */
uint32_t cycleCount(void);
int openFile(const char *name);
int readFile(int file, void *bytes, int size);
void writeFile(int file, const void *bytes, int size);

void *loadFile(const char *name, int *size);
void printLine(const char *format, ...);
void fail(const char *message) __attribute__((noreturn));

/* heap.c: the ticks of a collection that only the meter's engine pays, for what a device keeps in ROM. */
uint32_t baselineCollectionTicks(txFlag flag);

/* canvas.c */
uint64_t busNanoseconds(void);
