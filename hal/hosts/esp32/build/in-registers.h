/* Lets XS's interpreter, fxRunID, keep its state in registers. docs/firmware.md says why that is safe. */
#pragma once

/* GCC takes `optimize` to turn merged strings on again, and an instrumented SDK does not compile with those. */
#ifndef mxInstrument

#include <setjmp.h>
#include <stdint.h>

/* GCC keeps a function's variables in memory if it calls setjmp. It knows setjmp by name, so this is another for it. */
int unnoticedSetjmp(jmp_buf) __asm__("setjmp");
#define setjmp(buffer) (__builtin_strcmp(__func__, "fxRunID") ? setjmp(buffer) : unnoticedSetjmp(buffer))

/* With a stack slot for each variable, none is overwritten by another between setjmp and longjmp. */
struct sxMachine;
struct sxSlot;
__attribute__((optimize("no-ira-share-spill-slots", "no-ira-share-save-slots")))
void fxRunID(struct sxMachine*, struct sxSlot*, int32_t);

#endif
