/* QEMU's Xtensa `sim` machine: start-up, files by semihosting, and the counts that only this machine takes. */
#include <malloc.h>
#include <sys/time.h>
#include "meter.h"

__asm__(".section .text.reset, \"ax\"\n"
        ".literal_position\n"
        ".global reset\n"
        ".align 4\n"
        "reset: movi a1, __stack\n"
        "  movi a0, main\n"
        "  jx a0\n"
        ".previous");

enum { SYS_EXIT = 1, SYS_READ = 3, SYS_WRITE = 4, SYS_OPEN = 5 };

static int simcall(int call, int first, int second, int third) {
  register int a2 __asm__("a2") = call, a3 __asm__("a3") = first, a4 __asm__("a4") = second, a5 __asm__("a5") = third;
  __asm__ volatile("simcall" : "+r"(a2), "+r"(a3) : "r"(a4), "r"(a5) : "memory");
  return a2;
}

int openFile(const char *name) {
  return simcall(SYS_OPEN, (int)name, 0, 0);
}

int readFile(int file, void *bytes, int size) {
  return simcall(SYS_READ, file, (int)bytes, size);
}

int writeFile(int file, const void *bytes, int size) {
  return simcall(SYS_WRITE, file, (int)bytes, size);
}

void _exit(int status) {
  for (;;) simcall(SYS_EXIT, status, 0, 0);
}

int gettimeofday(struct timeval *time, void *zone) {
  *time = (struct timeval){0};
  return 0;
}

FILE *const stderr = NULL; /* The compiler in XS names it, in a check of its own work. */

/* 64-bit arithmetic, which this libgcc also leaves to the chip's ROM. */
uint64_t __umulsidi3(uint32_t, uint32_t);
uint64_t __udivmoddi4(uint64_t, uint64_t, uint64_t *);
int64_t __divmoddi4(int64_t, int64_t, int64_t *);

uint64_t __muldi3(uint64_t a, uint64_t b) {
  uint32_t cross = (uint32_t)a * (uint32_t)(b >> 32) + (uint32_t)(a >> 32) * (uint32_t)b;
  return __umulsidi3(a, b) + ((uint64_t)cross << 32);
}

uint64_t __udivdi3(uint64_t a, uint64_t b) {
  return __udivmoddi4(a, b, &a);
}

int64_t __divdi3(int64_t a, int64_t b) {
  return __divmoddi4(a, b, &a);
}

uint32_t cycleCount(void) {
  uint32_t count;
  __asm__ volatile("rsr.ccount %0" : "=r"(count));
  return count;
}

void callOnNewStack(void (*function)(void)) {
  enum { STACK_BYTES = 1 << 20 };
  char *top = (char *)memalign(16, STACK_BYTES) + STACK_BYTES;
  __asm__ volatile("mov a1, %0; callx0 %1" : : "r"(top), "r"(function));
  __builtin_unreachable();
}

/* The cores share memory through Int32Arrays. The linker sends each access here first. */
#define MEET_BEFORE(access)                                                                       \
  void __real_##access(txMachine *, txSlot *, txInteger, txSlot *, int);                          \
  void __wrap_##access(txMachine *the, txSlot *data, txInteger offset, txSlot *slot, int endian) { \
    if (data->kind == XS_HOST_KIND) UNCOUNTED(meetOtherCore());                                   \
    __real_##access(the, data, offset, slot, endian);                                             \
  }
MEET_BEFORE(fxInt32Getter)
MEET_BEFORE(fxInt32Setter)

void fxCollect(txMachine *the, txFlag flag) {
  /* While a message is unpacked, XS only notes that it has skipped a collection. */
  if (!(the->collectFlag & XS_COLLECTING_FLAG)) return engineCollect(the, flag);
  Account was = charge(NOBODY);
  uint32_t start = cycleCount();
  engineCollect(the, flag);
  /* A full heap is the firmware's doing, even if it was the harness that asked for the last slot. */
  if (was != NOBODY || (core->hasStarted && flag & XS_ORGANIC_FLAG)) {
    uint32_t ticks = cycleCount() - start - baselineCollectionTicks(flag);
    chargeTicks(was == RULES ? RULES : SCRIPT, ticks);
    core->tally.collectorTicks += ticks;
    core->tally.collections++;
  }
  charge(was);
}

/* The linker sends each soft-float call here first. Four words cover the arguments of them all, and two the result. */
#define COUNT_CALLS(routine)                           \
  uint64_t __real_##routine(int, int, int, int);       \
  uint64_t __wrap_##routine(int a, int b, int c, int d) { \
    if (core->account != NOBODY) core->floatOps++, core->tally.floatOps++; \
    return __real_##routine(a, b, c, d);               \
  }
SOFT_FLOAT_ROUTINES
