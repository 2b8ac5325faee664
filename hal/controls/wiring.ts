import { BUTTONS } from "../../src/cabinet/buttons";
import type { Board } from "../board";
import type { Control, Switch, SwitchPort } from "../ports";

/** A switch port, less the reading of it. */
export type Wiring = Omit<SwitchPort, "read">;

export const CONTROLS: readonly Control[] = Object.freeze(Object.keys(BUTTONS) as Control[]);

/** A board's switches take the bits from 0 up, in the order that its manifest lists them. */
export function wiringOf(board: Pick<Board, "switches" | "chords">): Wiring {
  return {
    switches: Object.entries(board.switches).map(([name, { controls }], bit): Switch => ({
      name,
      mask: 1 << bit,
      controls: controls ?? CONTROLS.filter((control) => control === name),
    })),
    chords: board.chords ?? [],
  };
}

/** A switch for each control, as on devkit-ili9341. Its mask is the control's bit in `BUTTONS`. */
export function tenSwitches(): Wiring {
  return wiringOf({ switches: Object.fromEntries(CONTROLS.map((control) => [control, {}])) });
}
