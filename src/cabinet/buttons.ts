import type { Control, Wiring } from "../../hal/ports";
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

export function hasSwitch({ switches }: Wiring, control: Control): boolean {
  for (const { controls } of switches) for (const it of controls) if (it === control) return true;
  return false;
}

export function hasChord({ chords }: Wiring, control: Control): boolean {
  for (const chord of chords) if (chord.control === control) return true;
  return false;
}

/** The bits of the controls that have a switch to themselves. */
export function dedicatedControls({ switches }: Wiring): number {
  let bits = 0;
  for (const { controls } of switches) if (controls.length === 1) bits |= BUTTONS[controls[0]];
  return bits;
}
