/* On SPI an ILI9488 or ILI9486 takes three bytes a pixel, a format that the SDK's driver lacks. */
#include <stdlib.h>
#include "modSPI.h"
#undef modSPITxSwap16

/* They fill whole words, and fit one of the SPI driver's transactions of 1024 bytes. */
#define BATCH_PIXELS 340

void sendPanelPixels(modSPIConfiguration config, uint8_t *pixels, uint16_t bytes)
{
    if (!boardValues.hasWidePixels)
        return modSPITxSwap16(config, pixels, bytes);

    /* modSPITx returns once the batch before has been copied, so two buffers can take turns. */
    static uint8_t (*batches)[3 * BATCH_PIXELS];
    static uint8_t turn;
    if (!batches && !(batches = malloc(2 * sizeof *batches)))
        abort();

    const uint16_t *from = (const uint16_t *)pixels;
    for (int left = bytes / 2; left > 0; left -= BATCH_PIXELS) {
        uint8_t *batch = batches[turn ^= 1], *to = batch;
        for (int count = left < BATCH_PIXELS ? left : BATCH_PIXELS; count > 0; count--) {
            /* The panel reads the top six bits of each byte. Red and blue repeat their first as their sixth. */
            const uint16_t rgb565 = *from++;
            *to++ = ((rgb565 >> 8) & 0xf8) | (rgb565 >> 13);
            *to++ = (rgb565 >> 3) & 0xfc;
            *to++ = (rgb565 << 3) | ((rgb565 >> 2) & 0x07);
        }
        modSPITx(config, batch, to - batch);
    }
}
