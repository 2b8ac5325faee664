import setBoardValues from "board-values";
import type { Board } from "../../board/board";
import { bitsPerPixel } from "../../board/panel";

/** As the SDK's GPIO driver has it. Its SPI driver has -1. */
const NO_PIN = 255;
/** ESP-IDF's i2s_std_slot_mask_t. */
const SLOTS = Object.freeze({ left: 1, right: 2, both: 3 });
/** The DAC's channel 0, which is bit 0 of its mask, is on this pin. Channel 1 is on the next. */
const FIRST_DAC_PIN = 25;

/** Hands the board to the SDK's panel and sound drivers, before either is opened. See build/board-values.h. */
export function configureDrivers({ panel, audio }: Board): void {
  const { port, hz, mode, mosi, sck, miso = -1, dc, cs = NO_PIN, reset = NO_PIN } = panel.bus;
  const { dacPins, bck = -1, lr = -1, dataOut = -1, slot, volumeDivider } = audio;
  setBoardValues({
    width: panel.width,
    height: panel.height,
    hasWidePixels: Number(bitsPerPixel(panel) > 16),
    // ESP-IDF numbers SPI1 as 0.
    port: port - 1,
    ...{ hz, mode, mosi, sck, miso, dc, cs, reset },
    dacChannels: dacPins.reduce((mask, pin) => mask | (1 << (pin - FIRST_DAC_PIN)), 0),
    slots: SLOTS[slot],
    ...{ bck, lr, dataOut, volumeDivider },
  });
}
