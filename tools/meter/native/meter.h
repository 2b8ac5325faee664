#pragma once
#include "xsAll.h"

/* Whom the instructions being run are charged to. The numbers are those of `Account` in native.ts. */
typedef enum { NOBODY, SCRIPT, RULES } Account;

/* model.ts says what each is, and job.ts the last four. */
#define MODEL(X)                                                                                      \
  X(instructionPs) X(missNs) X(warmFunctions) X(coldCallMisses) X(missRate0) X(missRate1)             \
  X(wakeMisses1) X(interruptNs0) X(interruptNs1) X(messages) X(rectangleNs) X(layerNs) X(fillPixelNs) \
  X(maskPixelNs) X(slabNs) X(swapPixelNs) X(widePixelNs) X(ramForHeaps)                               \
  X(hasWidePixels) X(slowerPpm) X(wirePixelNs) X(millisecondNs)
#define MEMBER(name) int32_t name;
typedef struct {
  MODEL(MEMBER)
} Model;

/* What a core has done since its last `native.report()`. */
typedef struct {
  uint64_t ticks[RULES + 1], collectorTicks, busyNs, missNs;
  uint32_t floatOps, collections, rectangles, pixels, maskPixels, longestGapUs;
  /* `native.watchHeap` sets these. `liveBytes` is 0 unless it counted the live objects. */
  int32_t liveBytes, reservedBytes;
} Tally;

/* Each core runs an XS machine of its own, and has its own clock. */
typedef struct {
  int number;
  Account account;
  /* Until `native.fitHeap`, it is loading what a device has in ROM. */
  bool hasStarted;
  Tally tally;
  int64_t ns;
  /* These totals run from power-on. */
  uint64_t ticks;
  uint32_t floatOps;
} Core;

extern Model model;
/* The core that is running. */
extern Core *core;

/* QEMU runs an instruction in 32 ns and CCOUNT ticks every 25, so single instructions are told apart. */
#define INSTRUCTIONS(ticks) ((ticks) * 25 >> 5)

/* accounts.c. Starts charging another account, and returns the one that was being charged. */
Account charge(Account next);
void chargeTicks(Account payer, uint32_t ticks);

/* Keeps this core busy with cache misses for so long. */
void missCache(uint64_t ns);

/* Runs the statements without counting them. In them, `was` is the account that has been put aside. */
#define UNCOUNTED(...) do { Account was = charge(NOBODY); __VA_ARGS__; charge(was); } while (0)

/* cores.c. Keeps this core busy for so long. */
void spend(int64_t ns);
/* How long instructions take for which the model gives this time, once `--slower` is added. */
int64_t slowed(int64_t ns);
/* Lets the other core catch up. Call it, uncounted, before touching anything that the two share. */
void meetOtherCore(void);

#define INTEGER_ARGUMENT(index) fxToInteger(the, mxArgv(index))

/* The native half of a stand-in. It is as large as a Bitmap's. */
typedef struct {
  int32_t numbers[5];
} Handle;

#define HANDLE(slot) (((Handle *)fxGetHostChunk(the, slot))->numbers)

typedef struct {
  const char *name;
  txCallback callback;
} Native;

/* Each list ends with an empty entry. */
extern const Native accountNatives[], coreNatives[], heapNatives[], canvasNatives[], profileNatives[];

/* From the machine: xtensa.c or host.c. */
uint32_t cycleCount(void);
int openFile(const char *name);
int readFile(int file, void *bytes, int size);
int writeFile(int file, const void *bytes, int size);
void callOnNewStack(void (*function)(void)) __attribute__((noreturn));

/* XS's own `fxCollect`, which patches.ts renames. */
void engineCollect(txMachine *the, txFlag flag);

/* main.c */
void runProgram(const char *file);
void printLine(const char *format, ...);
void fail(const char *message) __attribute__((noreturn));

/* heap.c: the ticks of a collection that only the meter's engine pays, for what a device keeps in ROM. */
uint32_t baselineCollectionTicks(txFlag flag);
