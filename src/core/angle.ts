import { RATIO_BITS, type Ratio, absolute } from "./fixed";

/** 65,536ths of a turn. 0 points right, and angles grow clockwise on the screen, where y grows downwards. */
export type Angle = number & { readonly unit?: "angle" };

export const TURN: Angle = 1 << 16;
export const HALF_TURN: Angle = TURN >> 1;
export const QUARTER_TURN: Angle = TURN >> 2;
export const EIGHTH_TURN: Angle = TURN >> 3;

/** The same direction, between minus and plus half a turn. */
export function signed(angle: Angle): Angle {
  return (angle << 16) >> 16;
}

/** Our own, because engines disagree on the last bit of Math.sin. A fifth-order fit, good to 1 part in 3,000. */
export function sine(angle: Angle): Ratio {
  let x = (angle << 16) >> 16;
  if (x > QUARTER_TURN) x = HALF_TURN - x;
  else if (x < 0 - QUARTER_TURN) x = 0 - HALF_TURN - x;
  const square = (x * x) >> RATIO_BITS;
  return (x * (25728 - ((square * (10517 - ((square * 1173) >> RATIO_BITS))) >> RATIO_BITS))) >> RATIO_BITS;
}

export function cosine(angle: Angle): Ratio {
  return sine(angle + QUARTER_TURN);
}

/** atan(2^-i), for the rotations of CORDIC. */
const STEPS: readonly Angle[] = Object.freeze([8192, 4836, 2555, 1297, 651, 326, 163, 81]);

/** The direction of a vector, to half a degree. Each part must be under 2^29. */
export function angleOf(x: number, y: number): Angle {
  let angle = x < 0 ? HALF_TURN : 0;
  if (x < 0) y = 0 - y;
  x = absolute(x);
  for (let i = 0; i < 8; i++) {
    const side = y < 0 ? -1 : 1;
    const turnedX = x + side * (y >> i);
    y -= side * (x >> i);
    x = turnedX;
    angle += side * STEPS[i];
  }
  return angle & (TURN - 1);
}
