import { BUTTONS, type Control, type Wiring } from "../../hal/ports";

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
