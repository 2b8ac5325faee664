/** Whether the switches can be read, on the chip or over I2C, and the game played with them. */
import type { Board, BoardSwitch } from "../../hal/board/board";
import { CONTROLS, wiringOf } from "../../hal/input/wiring";
import { withResistor } from "./check-pins";
import { BOARD, controlsOf, EXPANDER_CHIPS, expanderPinName, isMcp, NUNCHUK_ADDRESS } from "./connections";
import { suggest } from "./fields";
import { error, type Finding, warning } from "./finding";
import { hex } from "./start-up";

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
      yield error(path, `switch "${name}" lists no "controls" and is not named after one.`, suggest(name, CONTROLS));
  }

  const names = switches.map(([name]) => name);
  const members = chords.map((chord) => chord.switches.toSorted().join(" + "));
  for (const [at, chord] of chords.entries()) {
    const path = [...BOARD, "chords", at];
    for (const name of chord.switches.filter((it) => !names.includes(it)))
      yield error(path, `the chord for ${chord.control} needs a switch called "${name}".`, suggest(name, names));
    if (new Set(chord.switches).size < chord.switches.length)
      yield error(path, `the chord for ${chord.control} names a switch twice.`, "Use different switches.");
    if (members.indexOf(members[at]) < at)
      yield error(path, `${members[at]} is already a chord.`, `Choose other switches for ${chord.control}.`);
  }

  const worked = [...switches.flatMap(([name, it]) => controlsOf(name, it)), ...chords.map((it) => it.control)];
  if (board.spinner) worked.push("left", "right");
  const hasSecondStick = SECOND_STICK.some((it) => worked.includes(it));
  const needed = [...STICK, "start1", ...(hasSecondStick ? SECOND_STICK : [])];
  for (const control of needed.filter((it) => !worked.includes(it)))
    yield error([...BOARD, "switches"], `the ${control} control has no switch.`, {
      file: `Add one, list it in another switch's "controls", or give it a chord.`,
      form: "Add one, list it in another switch's controls under More, or give it a chord.",
    });
}

function* checkSource(board: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const path = [...BOARD, "switches", name];
  const subject = `switch "${name}"`;
  const [source, ...others] = SOURCES.filter((key) => wired[key] !== undefined);
  if (!source || others.length)
    return yield error(path, `${subject} needs exactly one of "${SOURCES.join('", "')}".`, "null removes one.");

  const isContact = source === "pin" || source === "expanderPin";
  for (const key of isContact ? (["range"] as const) : (["to", "pull"] as const))
    if (wired[key]) yield error([...path, key], `${subject} has a "${source}", which takes no "${key}".`, "Remove it.");
  if (source === "nunchuk" && !board.nunchuk)
    yield error(path, `${subject} is on a Nunchuk.`, {
      file: 'Add "nunchuk" to the board, with its "sda" and "scl".',
      form: "Tick that part in the next section.",
    });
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
  if (first !== name) yield error(path, `the range of switch "${name}" overlaps that of "${first}".`, "Leave a gap.");
}

function* checkCoin(board: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const path = [...BOARD, "switches", name];
  if (!controlsOf(name, wired).includes("coin")) {
    if (wired.pushButton)
      yield error(path, `switch "${name}" takes no coins, so it takes no "pushButton".`, "Remove it.");
  } else if (wiringOf(board).switches.some((it) => it.name === name && it.unlatched)) {
    yield warning(
      path,
      `nothing remembers a pulse on switch "${name}", so a coin is lost if it comes just as an idle cabinet erases its flash.`,
      "Put it on a GPIO other than 36 or 39, or on an MCP23017 or MCP23008.",
    );
  }
}

export function* checkI2c(board: Board): Generator<Finding> {
  const { expander, nunchuk } = board;
  for (const [name, it] of Object.entries(board.switches)) yield* checkExpanderPin(board, name, it);
  if (!expander) return;

  const { addresses } = EXPANDER_CHIPS[expander.chip];
  if (!addresses.includes(expander.address & ~7)) {
    const fault = nunchuk && expander.address === NUNCHUK_ADDRESS ? "is the Nunchuk's too" : "is not one that it has";
    const choices = addresses.map((it) => `${it} to ${it + 7} (${hex(it)} to ${hex(it + 7)})`).join(", or ");
    yield error(
      [...BOARD, "expander", "address"],
      `the ${expander.chip.toUpperCase()}'s I2C address, ${expander.address}, ${fault}.`,
      `Use ${choices}.`,
    );
  }
  if (nunchuk && (nunchuk.sda !== expander.sda || nunchuk.scl !== expander.scl))
    yield error(
      [...BOARD, "nunchuk"],
      "the SDK has one I2C bus.",
      `Put the Nunchuk on the expander's: "sda": ${expander.sda}, "scl": ${expander.scl}.`,
    );
}

function* checkExpanderPin({ expander, switches }: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const pin = wired.expanderPin;
  if (pin === undefined) return;
  const path = [...BOARD, "switches", name, "expanderPin"];
  const subject = `expander pin ${pin}, for switch "${name}",`;
  if (!expander)
    return yield error(path, `${subject} has no expander.`, {
      file: 'Add "expander" to the board, or use "pin".',
      form: "Tick that part in the next section.",
    });

  const chip = expander.chip.toUpperCase();
  const first = Object.keys(switches).find((it) => switches[it].expanderPin === pin);
  if (pin >= EXPANDER_CHIPS[expander.chip].pins)
    yield error(path, `${subject} is not on the ${chip}.`, `Use 0 to ${isMcp(expander) ? 6 : 7}.`);
  else if (first !== name) yield error(path, `${subject} is used twice: it is also switch "${first}".`, "Move one.");
  else if (isMcp(expander) && pin % 8 === 7) {
    const label = expanderPinName(expander.chip, pin);
    yield warning(path, `${subject} is ${label}, which can corrupt the I2C bus when it is an input.`, "Use another.");
  }
  if (wired.to !== "3v3") return;
  if (!isMcp(expander)) yield error(path, `${subject} is always pulled up by the ${chip}.`, "Wire it to ground.");
  else if (wired.pull !== "external")
    yield error(path, `${subject} has no pull-down.`, withResistor("Wire it to ground, or fit 10 kΩ"));
}
