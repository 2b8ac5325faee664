/** What the panel's driver spends on a rectangle, measured on an emulated ESP32. tools/meter/model.ts says how. */
export const BUS = Object.freeze({
  /** Poco's `end`, with the driver's five commands. */
  rectangleNs: 58_200,
  /** Ending the last transfer, and starting that of a slab of pixels. */
  slabNs: 10_200,
});

export const REFERENCE_MHZ = 40;
const BITS_A_PIXEL = 16;

/** Microseconds for which a rectangle has the bus, when another is waiting for it. Drawing it is left out. */
export function busMicros(pixels: number): number {
  return (BUS.rectangleNs + BUS.slabNs) / 1000 + (pixels * BITS_A_PIXEL) / REFERENCE_MHZ;
}

const SOURCE_HZ = 80_000_000;
const LARGEST_DIVISOR = 64 * 8192;

/** The speed that ESP-IDF gives a bus which asks for `hz`: the nearest that is 80 MHz divided by a whole number. */
export function actualBusHz(hz: number): number {
  const divisor = Math.min(Math.floor(SOURCE_HZ / hz), LARGEST_DIVISOR);
  const faster = SOURCE_HZ / divisor;
  const slower = SOURCE_HZ / (divisor + 1);
  return faster - hz < hz - slower ? faster : slower;
}
