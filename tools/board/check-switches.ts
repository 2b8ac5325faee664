/** Whether the switches can be read, and the game played with them. */
import type { Board, BoardSwitch } from "../../hal/board";
import { CONTROLS } from "../../hal/controls/wiring";
import { BOARD, controlsOf, expanderPinName } from "./connections";
import { error, warning, type Finding } from "./finding";
import { suggest } from "./schema";

const NEEDED = ["left", "right", "thrust", "fire", "hyperspace", "start1"];

export function* checkSwitches(board: Board): Generator<Finding> {
  const switches = Object.entries(board.switches);
  const chords = board.chords ?? [];

  for (const [name, it] of switches) {
    const path = [...BOARD, "switches", name];
    if ((it.pin === undefined) === (it.expanderPin === undefined))
      yield error(path, `switch "${name}" needs either "pin" or "expanderPin", and not both.`);
    else yield* checkExpanderPin(board, name, it);
    if (!it.controls && !CONTROLS.some((control) => control === name))
      yield error(path, `switch "${name}" lists no "controls" and is not named after one. ${suggest(name, CONTROLS)}`);
  }

  const names = switches.map(([name]) => name);
  const members = chords.map((chord) => chord.switches.toSorted().join(" + "));
  for (const [at, chord] of chords.entries()) {
    const path = [...BOARD, "chords", at];
    for (const name of chord.switches.filter((it) => !names.includes(it)))
      yield error(path, `the chord for ${chord.control} needs a switch called "${name}". ${suggest(name, names)}`);
    if (new Set(chord.switches).size < chord.switches.length)
      yield error(path, `the chord for ${chord.control} names a switch twice. Use different switches.`);
    if (members.indexOf(members[at]) < at)
      yield error(path, `${members[at]} is already a chord. Choose other switches for ${chord.control}.`);
  }

  const worked = [...switches.flatMap(([name, it]) => controlsOf(name, it)), ...chords.map((it) => it.control)];
  for (const control of NEEDED.filter((it) => !worked.includes(it)))
    yield error(
      [...BOARD, "switches"],
      `the ${control} control has no switch. Add one, list it in another switch's "controls", or give it a chord.`,
    );
}

function* checkExpanderPin({ expander, switches }: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const pin = wired.expanderPin;
  if (pin === undefined) return;
  const path = [...BOARD, "switches", name, "expanderPin"];
  const subject = `expander pin ${pin}, for switch "${name}",`;
  if (!expander) return yield error(path, `${subject} has no expander. Add "expander" to the board, or use "pin".`);

  const first = Object.keys(switches).find((it) => switches[it].expanderPin === pin);
  if (expander.chip === "mcp23008" && pin > 7) yield error(path, `${subject} is not on an MCP23008. Use 0 to 6.`);
  else if (first !== name) yield error(path, `${subject} is used twice: it is also switch "${first}". Move one.`);
  else if (pin % 8 === 7) {
    const label = expanderPinName(expander.chip, pin);
    yield warning(path, `${subject} is ${label}, which can corrupt the I2C bus when it is an input. Use another.`);
  }
  if (wired.to === "3v3" && wired.pull !== "external")
    yield error(path, `${subject} has no pull-down. Wire it to ground, or fit 10 kΩ and add "pull": "external".`);
}
