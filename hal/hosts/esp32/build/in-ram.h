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

struct PocoRecord;
struct PocoBitmapRecord;
struct modSPIConfigurationRecord;

/* What each rectangle runs through on its way to the bus. In flash, these and the layer's byte code evict each other. */
IN_RAM(PocoDrawingBegin) void PocoDrawingBegin(struct PocoRecord*, int16_t, int16_t, uint16_t, uint16_t);
IN_RAM(PocoRectangleFill) void PocoRectangleFill(struct PocoRecord*, uint16_t, uint8_t, int16_t, int16_t, uint16_t, uint16_t);
IN_RAM(PocoGrayBitmapDraw) void PocoGrayBitmapDraw(struct PocoRecord*, struct PocoBitmapRecord*, uint16_t, uint8_t, int16_t, int16_t, uint16_t, uint16_t, uint16_t, uint16_t);
IN_RAM(PocoDrawingEnd) int PocoDrawingEnd(struct PocoRecord*, uint16_t*, int, void (*)(uint16_t*, int, void*), void*);
/* These are in panel-bus.c. The linker keeps them only if the panel driver has found our modSPI.h. */
IN_RAM(selectPanel) void selectPanel(struct modSPIConfigurationRecord*);
IN_RAM(sendPanelBytes) void sendPanelBytes(struct modSPIConfigurationRecord*, uint8_t*, uint16_t);
IN_RAM(sendPanelPixels) void sendPanelPixels(struct modSPIConfigurationRecord*, uint8_t*, uint16_t);
