/** Whether the switches can be read, and the game played with them. */
import type { Board, BoardSwitch } from "../../hal/board/board";
import { CONTROLS, wiringOf } from "../../hal/input/wiring";
import { BOARD, controlsOf } from "./connections";
import { suggest } from "./fields";
import { error, warning, type Finding } from "./finding";

const SOURCES = ["pin", "expanderPin", "analogPin", "nunchuk"] as const;
const STICK = ["left", "right", "thrust", "fire", "hyperspace"];
const SECOND_STICK = STICK.map((control) => `${control}2`);

export function* checkSwitches(board: Board): Generator<Finding> {
  const switches = Object.entries(board.switches);
  const chords = board.chords ?? [];

  for (const [name, it] of switches) {
    const path = [...BOARD, "switches", name];
    yield* checkSource(board, name, it);
    yield* checkCoin(board, name, it);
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
  if (board.spinner) worked.push("left", "right");
  const hasSecondStick = SECOND_STICK.some((it) => worked.includes(it));
  const needed = [...STICK, "start1", ...(hasSecondStick ? SECOND_STICK : [])];
  for (const control of needed.filter((it) => !worked.includes(it)))
    yield error(
      [...BOARD, "switches"],
      `the ${control} control has no switch. Add one, list it in another switch's "controls", or give it a chord.`,
    );
}

function* checkSource(board: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const path = [...BOARD, "switches", name];
  const subject = `switch "${name}"`;
  const [source, ...others] = SOURCES.filter((key) => wired[key] !== undefined);
  if (!source || others.length)
    return yield error(path, `${subject} needs exactly one of "${SOURCES.join('", "')}". null removes one.`);

  const isContact = source === "pin" || source === "expanderPin";
  for (const key of isContact ? (["range"] as const) : (["to", "pull"] as const))
    if (wired[key]) yield error([...path, key], `${subject} has a "${source}", which takes no "${key}". Remove it.`);
  if (source === "nunchuk" && !board.nunchuk)
    yield error(path, `${subject} is on a Nunchuk. Add "nunchuk" to the board, with its "sda" and "scl".`);
  if (source === "analogPin") yield* checkRange(board, name, wired);
}

function* checkRange({ switches }: Board, name: string, { analogPin, range }: BoardSwitch): Generator<Finding> {
  const path = [...BOARD, "switches", name, "range"];
  if (!range || range[0] >= range[1])
    return yield error(path, `switch "${name}" needs a "range" from less to more, such as [70, 100].`);
  const first = Object.keys(switches).find((other) => {
    const it = switches[other];
    return it.analogPin === analogPin && it.range && it.range[0] <= range[1] && range[0] <= it.range[1];
  });
  if (first !== name) yield error(path, `the range of switch "${name}" overlaps that of "${first}". Leave a gap.`);
}

function* checkCoin(board: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const path = [...BOARD, "switches", name];
  if (!controlsOf(name, wired).includes("coin")) {
    if (wired.pushButton) yield error(path, `switch "${name}" takes no coins, so it takes no "pushButton". Remove it.`);
  } else if (wiringOf(board).switches.some((it) => it.name === name && it.unlatched)) {
    yield warning(
      path,
      `nothing remembers a pulse on switch "${name}", so a coin is lost if it comes just as an idle cabinet erases its flash. ` +
        "Put it on a GPIO other than 36 or 39, or on an MCP23017 or MCP23008.",
    );
  }
}
