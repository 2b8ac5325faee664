/* What the SDK's drivers take only as defines. The manifest has each define name one of these, which script sets. */
#pragma once

#include <stdint.h>

#define BOARD_VALUES(X)                                                                                    \
    X(width) X(height) X(port) X(hz) X(mode) X(mosi) X(sck) X(miso) X(dc) X(cs) X(reset) X(hasWidePixels) \
    X(left) X(top) X(dacChannels) X(bck) X(lr) X(dataOut) X(slots) X(volumeDivider)

#define BOARD_FIELD(name) int32_t name;
extern struct BoardValues { BOARD_VALUES(BOARD_FIELD) } boardValues;
