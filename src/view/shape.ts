import type { Display } from "../../hal/ports";

/** Pixels. Under this, a panel has no height to spare. */
const SHORT = 200;

export function isShort({ height }: Pick<Display, "height">): boolean {
  return height < SHORT;
}

/** Pixels to keep text out of the top corners by. Glass of 240 x 280 and of 172 x 320 is made with round ones. */
export function cornerOf({ width, height }: Display): number {
  const pixels = width * height;
  return pixels === 240 * 280 ? 22 : pixels === 172 * 320 ? 14 : width < SHORT || height < SHORT ? 3 : 6;
}
