/** Whether the switches can be read, on the chip or over I2C, and the game played with them. */
import type { Board, BoardExpander, BoardSwitch } from "../../hal/board/board";
import { CONTROLS, wiringOf } from "../../hal/input/wiring";
import { describeFreePins, withResistor } from "./check-pins";
import {
  BOARD,
  controlsOf,
  describeSwitch,
  EXPANDER_CHIPS,
  expanderPinName,
  isMcp,
  NUNCHUK_ADDRESS,
  SECOND_STICK,
  STICK,
  SWITCHES,
  titleOf,
} from "./connections";
import { suggest } from "./fields";
import { error, type Finding, inFile, warning } from "./finding";
import type { LoadedBoard } from "./parse";
import { hex } from "./start-up";

const SOURCES = ["pin", "expanderPin", "analogPin", "nunchuk"] as const;

export function* checkSwitches({ board }: LoadedBoard): Generator<Finding> {
  const switches = Object.entries(board.switches);
  for (const [name, it] of switches) {
    yield* checkSource(board, name, it);
    yield* checkCoin(board, name, it);
    if (!it.controls && !CONTROLS.some((control) => control === name))
      yield error([...SWITCHES, name], `${describeSwitch(name)} works nothing.`, {
        file: `List its "controls", or name it after one. ${suggest(name, CONTROLS)}`,
        form: "Choose what it works, under More.",
      });
  }
  yield* checkChords(board);

  const worked = [
    ...switches.flatMap(([name, it]) => controlsOf(name, it)),
    ...(board.chords ?? []).map((it) => it.control),
  ];
  if (board.spinner) worked.push("left", "right");
  const hasSecondStick = SECOND_STICK.some((it) => worked.includes(it));
  const needed = [...STICK, "start1", ...(hasSecondStick ? SECOND_STICK : [])];
  for (const control of needed.filter((it) => !worked.includes(it)))
    yield error(
      SWITCHES,
      { file: `the ${control} control has no switch.`, form: `nothing works ${titleOf(control)}.` },
      {
        file: `Add one, list it in another switch's "controls", or give it a chord.`,
        form: "Add a switch or a chord for it, or give it to another switch, under More.",
      },
    );
}

function* checkChords({ switches, chords = [] }: Board): Generator<Finding> {
  const names = Object.keys(switches);
  const members = chords.map((chord) => chord.switches.map(titleOf).sort().join(" + "));
  for (const [at, chord] of chords.entries()) {
    const path = [...BOARD, "chords", at];
    const subject = `the chord for ${titleOf(chord.control)}`;
    for (const name of chord.switches.filter((it) => !names.includes(it)))
      yield error(path, `${subject} needs ${describeSwitch(name)}, and there is none.`, inFile(suggest(name, names)));
    if (new Set(chord.switches).size < chord.switches.length)
      yield error(path, `${subject} names a switch twice.`, "Use different switches.");
    if (members.indexOf(members[at]) < at)
      yield error(path, `${members[at]} is already a chord.`, `Choose other switches for ${titleOf(chord.control)}.`);
  }
}

function* checkSource(board: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const path = [...SWITCHES, name];
  const subject = describeSwitch(name);
  const form = "Choose again what it is on.";
  const [source, ...others] = SOURCES.filter((key) => wired[key] !== undefined);
  if (!source || others.length) {
    const file = `Give it exactly one of "${SOURCES.join('", "')}". null removes one.`;
    return yield error(path, `${subject} is not wired to one place.`, { file, form });
  }

  const isContact = source === "pin" || source === "expanderPin";
  for (const key of isContact ? (["range"] as const) : (["to", "pull"] as const))
    if (wired[key])
      yield error([...path, key], `${subject} has a setting that it cannot use.`, {
        file: `"${source}" takes no "${key}". Remove it.`,
        form,
      });
  if (source === "nunchuk" && !board.nunchuk)
    yield error(path, `${subject} is on a Nunchuk.`, {
      file: 'Add "nunchuk" to the board, with its "sda" and "scl".',
      form: "Tick that part in the next section.",
    });
  if (source === "analogPin") yield* checkRange(board, name, wired);
}

function* checkRange({ switches }: Board, name: string, { analogPin, range }: BoardSwitch): Generator<Finding> {
  const pathOf = (name: string): string[] => [...SWITCHES, name, "range"];
  if (!range || range[0] >= range[1])
    return yield error(
      pathOf(name),
      `${describeSwitch(name)} needs a range from less to more.`,
      inFile('Write one such as "range": [70, 100].'),
    );
  const first = Object.keys(switches).find((other) => {
    const it = switches[other];
    return it.analogPin === analogPin && it.range && it.range[0] <= range[1] && range[0] <= it.range[1];
  });
  if (first !== undefined && first !== name)
    yield error(
      pathOf(name),
      `the range of ${describeSwitch(name)} overlaps that of ${describeSwitch(first)}.`,
      "Leave a gap.",
      [pathOf(first)],
    );
}

function* checkCoin(board: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const path = [...SWITCHES, name];
  const lacksExpander = wired.expanderPin !== undefined && !board.expander;
  if (!controlsOf(name, wired).includes("coin")) {
    const cure = { file: 'Remove "pushButton".', form: "Untick that, under More." };
    if (wired.pushButton) yield error(path, `${describeSwitch(name)} takes no coins, so it is no coin button.`, cure);
  } else if (!lacksExpander && wiringOf(board).switches.some((it) => it.name === name && it.unlatched)) {
    yield warning(
      path,
      `nothing remembers a pulse on ${describeSwitch(name)}, so a coin is lost if it comes just as the cabinet erases its flash.`,
      "Put it on a GPIO other than 36 or 39, or on an MCP23017 or MCP23008.",
    );
  }
}

export function* checkI2c(loaded: LoadedBoard): Generator<Finding> {
  const { board } = loaded;
  const { expander, nunchuk } = board;
  const names = Object.keys(board.switches).filter((name) => board.switches[name].expanderPin !== undefined);
  if (!expander) {
    const cause = `the board has no expander for ${names.map(titleOf).join(", ")}.`;
    const room = loaded.readyMade ? describeFreePins(loaded) : "";
    const cure = {
      file: `Add "expander" to the board, or use "pin". ${room}`,
      form: `Tick the expander, or move each to a GPIO. ${room}`,
    };
    if (names.length)
      yield error(
        [...BOARD, "expander"],
        cause,
        cure,
        names.map((name) => [...SWITCHES, name, "expanderPin"]),
      );
    return;
  }

  for (const name of names) yield* checkExpanderPin(board, expander, name);
  const { addresses } = EXPANDER_CHIPS[expander.chip];
  if (!addresses.includes(expander.address & ~7)) {
    const fault = nunchuk && expander.address === NUNCHUK_ADDRESS ? "is the Nunchuk's too" : "is not one that it has";
    const choices = addresses.map((it) => `${it} to ${it + 7} (${hex(it)} to ${hex(it + 7)})`).join(", or ");
    const cause = `the ${expander.chip.toUpperCase()}'s I2C address, ${hex(expander.address)}, ${fault}.`;
    yield error([...BOARD, "expander", "address"], cause, { file: `Use ${choices}.`, form: "Choose another." });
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
  const pathOf = (name: string): string[] => [...SWITCHES, name, "expanderPin"];
  const path = pathOf(name);
  const chip = expander.chip.toUpperCase();
  const { pins } = EXPANDER_CHIPS[expander.chip];
  if (pin >= pins)
    return yield error(
      path,
      `${describeSwitch(name)} is past the ${pins} pins of the ${chip}.`,
      "Choose one that it has.",
    );

  const subject = `${expanderPinName(expander.chip, pin)}, for ${describeSwitch(name)},`;
  const first = Object.keys(switches).find((it) => switches[it].expanderPin === pin) ?? name;
  if (first !== name)
    yield error(path, `${subject} is used twice: it is also ${describeSwitch(first)}.`, "Move one.", [pathOf(first)]);
  else if (isMcp(expander) && pin % 8 === 7)
    yield warning(path, `${subject} can corrupt the I2C bus when it is an input.`, "Use another.");
  if (to !== "3v3") return;
  if (!isMcp(expander)) yield error(path, `${subject} is always pulled up by the ${chip}.`, "Wire it to ground.");
  else if (pull !== "external")
    yield error(path, `${subject} has no pull-down.`, withResistor("Wire it to ground, or fit 10 kΩ"));
}
