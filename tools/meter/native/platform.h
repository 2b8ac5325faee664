/* XS's platform header for the meter: one machine, no threads, no debugger, and the engine's default routines. */
#pragma once

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define mxMachinePlatform void *waiterCondition, *waiterData, *waiterLink; uint32_t coldCalls;

/* accounts.c. The function with this code is in the cache until its machine has made so many cold calls. */
extern uint32_t warmUntil[1 << 16];
#define WARM_UNTIL(code) warmUntil[(uint16_t)((uintptr_t)(code) >> 3)]
void chargeColdCall(void *machine, void *code);

#define mxUseDefaultBuildKeys 1
#define mxUseDefaultChunkAllocation 1
#define mxUseDefaultFindModule 1
#define mxUseDefaultLoadModule 1
#define mxUseDefaultMachinePlatform 1
#define mxUseDefaultParseScript 1
#define mxUseDefaultQueuePromiseJobs 1
#define mxUseDefaultSharedChunks 1
#define mxUseDefaultSlotAllocation 1

/* The SDK checks the stack in release builds too. */
#define mxBoundsCheck 1
#define mxUnalignedAccess 0
#define mxNoConsole 1
