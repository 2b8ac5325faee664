/** What the SDK's SPI driver spends on a rectangle, measured on an emulated ESP32. tools/meter/model.ts says how. */
export const BUS = Object.freeze({
  /** Poco's `begin` and `end`, with the driver's five commands. */
  rectangleNs: 130_300,
  /** Handing a slab of pixels to the driver, and its interrupts. */
  slabNs: 22_500,
  /** From then to its first pixel, while the driver's task copies it on core 0. */
  slabTaskNs: 31_700,
  /** From a rectangle's last pixel to the first command of one that was waiting. */
  flushNs: 57_300,
});

export const REFERENCE_MHZ = 40;
const BITS_A_PIXEL = 16;

/** Microseconds for which a rectangle has the bus, when another is waiting for it. Drawing it is left out. */
export function busMicros(pixels: number): number {
  const { rectangleNs, slabNs, slabTaskNs, flushNs } = BUS;
  return (rectangleNs + slabNs + slabTaskNs + flushNs) / 1000 + (pixels * BITS_A_PIXEL) / REFERENCE_MHZ;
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
