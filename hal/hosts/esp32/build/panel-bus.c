/*
 * The panel's bytes go to ESP-IDF's polling calls, from the core that draws them. This takes the place of the SDK's SPI
 * driver, whose task, interrupt and locks cost the two cores 2.7 ms of a crowded frame.
 */
#include <stdlib.h>
#include "esp_heap_caps.h"
#include "modSPI.h"

/* Wide pixels go in batches of so many, which fill whole words. */
#define BATCH_PIXELS 340

static spi_device_handle_t device;
/* The panel, while its CS is active. */
static modSPIConfiguration selected;
/* ESP-IDF reads this until the transfer has been ended. Its length is 0 while the bus is free. */
static spi_transaction_t transfer;
/* One is filled while the other is sent. */
static uint8_t (*batches)[3 * BATCH_PIXELS];

/* A restart is counted and reported, where a lost transfer would leave a wrong picture and say nothing. */
static inline void require(esp_err_t result)
{
    if (result != ESP_OK)
        abort();
}

/* The bus is held for good. That also gives the clock its resting level now, before a panel with no CS is reset. */
void openPanelBus(modSPIConfiguration panel)
{
    const spi_bus_config_t bus = {
        .mosi_io_num = boardValues.mosi, .miso_io_num = boardValues.miso, .sclk_io_num = boardValues.sck,
        .quadwp_io_num = -1, .quadhd_io_num = -1,
    };
    /* Nothing is read, so the speed need not allow for the delay of an input. The panel's driver works CS itself. */
    const spi_device_interface_config_t settings = {
        .clock_speed_hz = panel->hz, .mode = panel->mode, .flags = SPI_DEVICE_NO_DUMMY, .spics_io_num = -1, .queue_size = 1,
    };
    require(spi_bus_initialize(panel->spiPort, &bus, SPI_DMA_CH_AUTO));
    require(spi_bus_add_device(panel->spiPort, &settings, &device));
    require(spi_device_acquire_bus(device, portMAX_DELAY));
    if (boardValues.hasWidePixels && !(batches = heap_caps_malloc(2 * sizeof *batches, MALLOC_CAP_DMA)))
        abort();
}

/* Waits for the bus, and then makes CS active, or inactive for NULL. The driver calls it before it changes DC. */
void selectPanel(modSPIConfiguration panel)
{
    if (transfer.length)
        require(spi_device_polling_end(device, portMAX_DELAY));
    transfer.length = 0;
    if (panel == selected)
        return;
    if (panel)
        panel->doChipSelect(1, panel);
    else
        selected->doChipSelect(0, selected);
    selected = panel;
}

/* DMA goes on reading `bytes` after this returns, even while the flash is written. */
static inline void startTransfer(modSPIConfiguration panel, const void *bytes, int count)
{
    selectPanel(panel);
    /* ESP-IDF has filled in the last transfer's `rxlength`, and would refuse a shorter one. */
    transfer.rxlength = 0;
    transfer.length = 8 * count;
    transfer.tx_buffer = bytes;
    require(spi_device_polling_start(device, &transfer, portMAX_DELAY));
}

/* A command, or its data. */
void sendPanelBytes(modSPIConfiguration panel, uint8_t *bytes, uint16_t count)
{
    startTransfer(panel, bytes, count);
    selectPanel(panel);
}

/* On SPI an ILI9488 or ILI9486 takes three bytes a pixel, a format that the SDK's driver lacks. */
static inline void sendWidePixels(modSPIConfiguration panel, const uint16_t *from, int left)
{
    static int turn;
    for (; left > 0; left -= BATCH_PIXELS) {
        turn = !turn;
        uint8_t *to = batches[turn];
        for (int count = left < BATCH_PIXELS ? left : BATCH_PIXELS; count > 0; count--) {
            /* The panel reads the top six bits of each byte. Red and blue repeat their first as their sixth. */
            const uint16_t rgb565 = *from++;
            *to++ = ((rgb565 >> 8) & 0xf8) | (rgb565 >> 13);
            *to++ = (rgb565 >> 3) & 0xfc;
            *to++ = (rgb565 << 3) | ((rgb565 >> 2) & 0x07);
        }
        startTransfer(panel, batches[turn], to - batches[turn]);
    }
}

/*
 * Sends one of Poco's slabs from where it lies, once its bytes are swapped. Unless `sync` is set, Poco draws the next
 * slab in the other half of its buffer, and comes back to this half only after that call has waited for the bus.
 */
void sendPanelPixels(modSPIConfiguration panel, uint8_t *pixels, uint16_t bytes)
{
    if (boardValues.hasWidePixels)
        return sendWidePixels(panel, (const uint16_t *)pixels, bytes / 2);

    /* A slab starts on a word, and has room for a whole number of them. Most pixels are black, and need no swap. */
    uint32_t *pairs = (uint32_t *)pixels;
#pragma GCC unroll 8
    for (int at = 0; at < (bytes + 3) / 4; at++)
        if (pairs[at])
            pairs[at] = ((pairs[at] & 0x00ff00ff) << 8) | ((pairs[at] >> 8) & 0x00ff00ff);
    startTransfer(panel, pixels, bytes);
    if (panel->sync)
        selectPanel(panel);
}
