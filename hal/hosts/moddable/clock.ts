import Time from "time";
import type { Clock } from "../../ports";

/**
 * `Time.ticks` by its own getter, which saves 600 instructions at each of a frame's many readings. On a desktop it
 * outgrows an int32, which makes no difference to `(a - b) | 0`.
 */
export function openClock(): Clock {
  const { get } = Object.getOwnPropertyDescriptor(Time, "ticks") as { get: () => number };
  return { now: get };
}
