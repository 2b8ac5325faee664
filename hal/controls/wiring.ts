import { BUTTONS } from "../../src/cabinet/buttons";
import type { BoardInputs } from "../board-inputs";
import type { Control, Switch, Wiring } from "../ports";

export type { Wiring };

export const CONTROLS: readonly Control[] = Object.freeze(Object.keys(BUTTONS) as Control[]);

/** Both edges of both of a spinner's outputs are counted. */
const COUNTS_PER_PULSE = 4;

/** A board's switches take the bits from 0 up, in the order that its manifest lists them. */
export function wiringOf({ switches, chords = [], spinner }: BoardInputs): Wiring {
  return {
    switches: Object.entries(switches).map(([name, { controls, normallyClosed, pushButton }], bit): Switch => ({
      name,
      mask: 1 << bit,
      controls: controls ?? CONTROLS.filter((control) => control === name),
      ...(normallyClosed && { normallyClosed }),
      ...(pushButton && { pushButton }),
    })),
    chords,
    ...(spinner && { countsPerTurn: spinner.pulsesPerTurn * COUNTS_PER_PULSE }),
  };
}

/** A switch for each control, as on devkit-ili9341. Its mask is the control's bit in `BUTTONS`. */
export function tenSwitches(): Wiring {
  return wiringOf({ switches: Object.fromEntries(CONTROLS.map((control) => [control, {}])) });
}

/** The switches that are closed while nobody touches the cabinet. */
export function closedAtRest({ switches }: Pick<Wiring, "switches">): number {
  return switches.reduce((closed, it) => (it.normallyClosed ? closed | it.mask : closed), 0);
}
