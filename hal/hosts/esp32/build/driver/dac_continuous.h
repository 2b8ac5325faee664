/* Found before ESP-IDF's header of this name. The SDK's mixer asks for both DACs, whichever it is told to use. */
#pragma once

#include_next "driver/dac_continuous.h"

#define DAC_CHANNEL_MASK_ALL boardValues.dacChannels
