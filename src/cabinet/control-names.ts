import type { Control, Wiring } from "../../hal/ports";
import { hasSwitch } from "./buttons";
import type { ControlNames } from "../kit/status";

/** What to tell a player to press on this cabinet: its switches by their own names, and chords spelt out. */
export function controlNamesOf(wiring: Wiring): ControlNames {
  const turn = wiring.countsPerTurn ? "SPINNER" : `${nameOf(wiring, "left")}, ${nameOf(wiring, "right")}`;
  const [thrust, fire, hyperspace] = (["thrust", "fire", "hyperspace"] as const).map((it) => nameOf(wiring, it));
  return { turn, thrust, fire, hyperspace, back: hasSwitch(wiring, "hyperspace") ? hyperspace : thrust };
}

function nameOf({ switches, chords }: Wiring, control: Control): string {
  const own = switches.find((it) => it.controls.includes(control));
  const chord = chords.find((it) => it.control === control);
  if (own || !chord) return own?.name ?? control;
  const count = chord.switches.length;
  const together = count > 2 ? `ALL ${count}` : chord.switches.join("+");
  return chord.holdMs ? `HOLD ${together}` : together;
}
