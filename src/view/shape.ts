import type { Display } from "../../hal/ports";

/** Pixels. Under this, a panel has no height to spare. */
const SHORT = 200;

export function isShort({ height }: Pick<Display, "height">): boolean {
  return height < SHORT;
}

/** Pixels to keep text out of the top corners by. */
export function cornerOf({ width, height, corner }: Display): number {
  return corner ?? (width < SHORT || height < SHORT ? 3 : 6);
}
