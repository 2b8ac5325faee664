import type { Control } from "../../hal/ports";
import { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST } from "../game/stick";

export { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST };
export const START1 = 32;
export const START2 = 64;
export const COIN = 128;
export const SERVICE = 256;
export const SLAM = 512;

/** The controls that reach a ship. */
export const STICK = LEFT | RIGHT | THRUST | FIRE | HYPERSPACE;

/** Each control's bit in `Input.held` and `Input.pressed`. */
export const BUTTONS: Readonly<Record<Control, number>> = Object.freeze({
  left: LEFT,
  right: RIGHT,
  thrust: THRUST,
  fire: FIRE,
  hyperspace: HYPERSPACE,
  start1: START1,
  start2: START2,
  coin: COIN,
  service: SERVICE,
  slam: SLAM,
});
