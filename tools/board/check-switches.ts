/** Whether the switches can be read, on the chip or over I2C, and the game played with them. */
import type { Board, BoardExpander, BoardSwitch } from "../../hal/board/board";
import { CONTROLS, wiringOf } from "../../hal/input/wiring";
import { describeFreePins } from "./check-pins";
import { EXPANDER_CHIPS, expanderPinName, isMcp, NUNCHUK_ADDRESS } from "./chips";
import { controlsOf, describeSwitch, SECOND_STICK, STICK, titleOf } from "./connections";
import { suggest } from "./fields";
import { BOARD, error, type Finding, SWITCHES, warning } from "./finding";
import type { LoadedBoard } from "./parse";
import { hex } from "./start-up";

const SOURCES = ["pin", "expanderPin", "analogPin", "nunchuk"] as const;

export function* checkSwitches({ board }: LoadedBoard): Generator<Finding> {
  const switches = Object.entries(board.switches);
  for (const [name, it] of switches) {
    yield* checkSource(board, name, it);
    yield* checkCoin(board, name, it);
    const cause = `${describeSwitch(name)} is not named after a control.`;
    if (!it.controls && !CONTROLS.some((control) => control === name))
      yield error(
        [...SWITCHES, name],
        cause,
        "Say what it works.",
        `list "controls", or rename it. ${suggest(name, CONTROLS)}`,
      );
  }
  yield* checkChords(board);

  const worked = switches.flatMap(([name, it]) => controlsOf(name, it));
  worked.push(...(board.chords ?? []).map((it) => it.control), ...(board.spinner ? ["left", "right"] : []));
  const hasSecondStick = SECOND_STICK.some((it) => worked.includes(it));
  const needed = [...STICK, "start1", ...(hasSecondStick ? SECOND_STICK : [])];
  const cure = "Add one or a chord, or let another switch work it too.";
  for (const control of needed.filter((it) => !worked.includes(it)))
    yield error(SWITCHES, `the ${titleOf(control)} control has no switch.`, cure, `"controls": ["${control}"]`);
}

function* checkChords({ switches, chords = [] }: Board): Generator<Finding> {
  const names = Object.keys(switches);
  const members = chords.map((chord) => chord.switches.map(titleOf).sort().join(" + "));
  for (const [at, chord] of chords.entries()) {
    const path = [...BOARD, "chords", at];
    const subject = `the chord for ${titleOf(chord.control)}`;
    for (const name of chord.switches.filter((it) => !names.includes(it)))
      yield error(path, `${subject} needs ${describeSwitch(name)}, and there is none.`, "", suggest(name, names));
    if (new Set(chord.switches).size < chord.switches.length)
      yield error(path, `${subject} names a switch twice.`, "Use different switches.");
    if (members.indexOf(members[at]) < at)
      yield error(path, `${members[at]} is already a chord.`, `Choose other switches for ${titleOf(chord.control)}.`);
  }
}

function* checkSource(board: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const path = [...SWITCHES, name];
  const subject = describeSwitch(name);
  const [source, ...others] = SOURCES.filter((key) => wired[key] !== undefined);
  const keys = `exactly one of "${SOURCES.join('", "')}". null removes one.`;
  if (!source || others.length) return yield error(path, `${subject} must be on one input.`, "Choose it.", keys);

  const isContact = source === "pin" || source === "expanderPin";
  for (const key of isContact ? (["range"] as const) : (["to", "pull"] as const))
    if (wired[key])
      yield error([...path, key], `${subject} has a setting that its input cannot use.`, "", `remove "${key}"`);
  if (source === "nunchuk" && !board.nunchuk)
    yield error(path, `${subject} is on a Nunchuk.`, "Add one to the board.", '"nunchuk", with "sda" and "scl"');
  if (source === "analogPin") yield* checkRange(board, name, wired);
}

function* checkRange({ switches }: Board, name: string, { analogPin, range }: BoardSwitch): Generator<Finding> {
  const pathOf = (name: string): string[] => [...SWITCHES, name, "range"];
  const subject = `the range of ${describeSwitch(name)}`;
  if (!range || range[0] >= range[1])
    return yield error(pathOf(name), `${subject} must go from less to more.`, "", '"range": [70, 100]');
  const overlaps = ({ analogPin: pin, range: other }: BoardSwitch): boolean =>
    pin === analogPin && other !== undefined && other[0] <= range[1] && range[0] <= other[1];
  const first = Object.keys(switches).find((it) => overlaps(switches[it])) ?? name;
  const cause = `${subject} overlaps that of ${describeSwitch(first)}.`;
  if (first !== name) yield { ...error(pathOf(name), cause, "Leave a gap."), others: [pathOf(first)] };
}

function* checkCoin(board: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const path = [...SWITCHES, name];
  const subject = describeSwitch(name);
  const lacksExpander = wired.expanderPin !== undefined && !board.expander;
  if (!controlsOf(name, wired).includes("coin")) {
    if (wired.pushButton)
      yield error(path, `${subject} takes no coins, so it is no coin button.`, "", 'remove "pushButton"');
  } else if (!lacksExpander && wiringOf(board).switches.some((it) => it.name === name && it.unlatched)) {
    const cause = `nothing remembers a pulse on ${subject}, so a coin is lost if it comes just as the flash is erased.`;
    yield warning(path, cause, "Put it on a GPIO other than 36 or 39, or on an MCP23017 or MCP23008.");
  }
}

export function* checkI2c(loaded: LoadedBoard): Generator<Finding> {
  const { expander, nunchuk, switches } = loaded.board;
  const names = Object.keys(switches).filter((name) => switches[name].expanderPin !== undefined);
  if (!expander) {
    const cause = `the board has no expander for ${names.map(titleOf).join(", ")}.`;
    const cure = `Add one, or move each to a GPIO.${loaded.readyMade ? ` ${describeFreePins(loaded)}` : ""}`;
    if (names.length) yield { ...error([...BOARD, "expander"], cause, cure), others: names.map(expanderPath) };
    return;
  }

  for (const name of names) yield* checkExpanderPin(loaded.board, expander, name);
  const { addresses } = EXPANDER_CHIPS[expander.chip];
  if (!addresses.includes(expander.address)) {
    const fault = nunchuk && expander.address === NUNCHUK_ADDRESS ? "is the Nunchuk's too" : "is not one that it has";
    const firsts = addresses.filter((it) => it % 8 === 0);
    const choices = firsts.map((it) => `${hex(it)} to ${hex(it + 7)} (${it} to ${it + 7})`).join(", or ");
    const cause = `the ${expander.chip.toUpperCase()}'s I2C address, ${hex(expander.address)}, ${fault}.`;
    yield error([...BOARD, "expander", "address"], cause, `Use ${choices}.`);
  }
  // While a pin is missing, there is nothing to compare.
  const isKnown = nunchuk && !Number.isNaN(nunchuk.sda + nunchuk.scl + expander.sda + expander.scl);
  if (isKnown && (nunchuk.sda !== expander.sda || nunchuk.scl !== expander.scl)) {
    const cure = `Put the Nunchuk on the expander's: SDA on GPIO ${expander.sda}, and SCL on GPIO ${expander.scl}.`;
    yield error([...BOARD, "nunchuk"], "there is only one I2C bus.", cure);
  }
}

function* checkExpanderPin({ switches }: Board, expander: BoardExpander, name: string): Generator<Finding> {
  const { expanderPin: pin = NaN, to, pull } = switches[name];
  const path = expanderPath(name);
  const chip = expander.chip.toUpperCase();
  const pins = EXPANDER_CHIPS[expander.chip].pins.length;
  if (pin >= pins)
    return yield error(path, `${describeSwitch(name)} is past the ${pins} pins of the ${chip}.`, "Move it.");

  const subject = `${expanderPinName(expander.chip, pin)}, for ${describeSwitch(name)},`;
  const first = Object.keys(switches).find((it) => switches[it].expanderPin === pin) ?? name;
  const twice = `${subject} is used twice: it is also ${describeSwitch(first)}.`;
  if (first !== name) yield { ...error(path, twice, "Move one."), others: [expanderPath(first)] };
  else if (isMcp(expander) && pin % 8 === 7)
    yield warning(path, `${subject} can corrupt the I2C bus when it is an input.`, "Use another.");
  if (to !== "3v3") return;
  const cure = "Wire it to ground, or fit 10 kΩ and mark its pull resistor as external.";
  if (!isMcp(expander)) yield error(path, `${subject} is always pulled up by the ${chip}.`, "Wire it to ground.");
  else if (pull !== "external") yield error(path, `${subject} has no pull-down.`, cure, '"pull": "external"');
}

function expanderPath(name: string): string[] {
  return [...SWITCHES, name, "expanderPin"];
}
