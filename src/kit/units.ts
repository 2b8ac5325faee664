/* eslint-disable rubble/no-floats -- these divide while modules load, never in a frame */
import { type Angle, TURN } from "../core/angle";
import { FRACTION_BITS, type Fixed, type Ratio, WHOLE } from "../core/fixed";

export const TICKS_A_SECOND = 60;

function whole(value: number): number {
  return Math.round(value) | 0;
}

export function seconds(count: number): number {
  return whole(count * TICKS_A_SECOND);
}

export function units(length: number): Fixed {
  return whole(length * (1 << FRACTION_BITS));
}

export function perSecond(speed: number): Fixed {
  return units(speed / TICKS_A_SECOND);
}

export function perSecondSquared(acceleration: number): Fixed {
  return perSecond(acceleration / TICKS_A_SECOND);
}

export function degrees(angle: number): Angle {
  return whole((angle * TURN) / 360);
}

export function degreesPerSecond(rate: number): Angle {
  return degrees(rate / TICKS_A_SECOND);
}

export function ratio(part: number, of: number): Ratio {
  return whole((part * WHOLE) / of);
}

/** The part to lose in each tick, so that `left` of it remains after so many seconds. */
export function fading(left: number, after: number): Ratio {
  return ratio(1 - left ** (1 / (after * TICKS_A_SECOND)), 1);
}
