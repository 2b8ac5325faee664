/* Found before ESP-IDF's header of this name. The SDK's mixer chooses a DAC by DAC_CHANNEL, and then asks for both. */
#pragma once

#include "mc.defines.h"
#include_next "driver/dac_continuous.h"

#if MODDEF_AUDIOOUT_I2S_DAC_CHANNEL == 1
#define DAC_CHANNEL_MASK_ALL DAC_CHANNEL_MASK_CH1
#elif MODDEF_AUDIOOUT_I2S_DAC_CHANNEL == 2
#define DAC_CHANNEL_MASK_ALL DAC_CHANNEL_MASK_CH0
#endif
