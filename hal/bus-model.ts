/** What the SDK's stock SPI driver spends on a rectangle. Worked out from its source, not taken on a board. */
export const BUS = Object.freeze({
  /** Five blocking command transactions and the first of pixels. */
  rectangleMicros: 220,
  /** Each further transaction. */
  transactionMicros: 25,
  transactionPixels: 512,
  bitsAPixel: 16,
});

export const REFERENCE_MHZ = 40;

/** Microseconds to send one rectangle. No credit is taken for overlap with the script. */
export function busMicros(pixels: number, megahertz = REFERENCE_MHZ): number {
  const further = Math.ceil(pixels / BUS.transactionPixels) - 1;
  return BUS.rectangleMicros + further * BUS.transactionMicros + (pixels * BUS.bitsAPixel) / megahertz;
}
