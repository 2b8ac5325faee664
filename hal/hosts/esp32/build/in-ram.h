/* Places the SDK's hottest functions in IRAM, where they take none of the 32 KB flash cache. */
#pragma once

#include <stdint.h>

#define IN_RAM(name) __attribute__((section(".iram1." #name)))

struct sxMachine;
struct sxSlot;

/* The interpreter's loop, and what it calls to read and write a field. */
IN_RAM(fxRunID) void fxRunID(struct sxMachine*, struct sxSlot*, int32_t);
IN_RAM(fxOrdinaryGetProperty) struct sxSlot* fxOrdinaryGetProperty(struct sxMachine*, struct sxSlot*, uint16_t, uint32_t, uint8_t);
IN_RAM(fxOrdinarySetProperty) struct sxSlot* fxOrdinarySetProperty(struct sxMachine*, struct sxSlot*, uint16_t, uint32_t, uint8_t);
