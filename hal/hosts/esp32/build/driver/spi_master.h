/* Found before ESP-IDF's header of this name. It concerns the five commands that start each rectangle. */
#pragma once

#include_next "driver/spi_master.h"

/* They are too short to be worth an interrupt, and nothing reads what the panel sends back. */
#define spi_device_transmit(device, transaction) \
    ((transaction)->rx_buffer = NULL, (transaction)->rxlength = 0, spi_device_polling_transmit(device, transaction))
