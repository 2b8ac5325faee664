/** Whether each GPIO can do what the board asks of it, and which others could. */
import type { Board } from "../../hal/board/board";
import { CHIPS, type Chip, type Strap } from "./chips";
import { connectionsOf, controlsOf, describe, LOAD_NAMES, type Connection } from "./connections";
import { error, warning, type Finding, type Words } from "./finding";
import type { LoadedBoard } from "./parse";

/** Closed at power-on in ordinary use: fire opens the service menu, and the others can rest or stick that way. */
const CLOSED_AT_POWER_ON = ["fire", "service", "coin", "slam"];

const PLAIN_INPUT: Connection = { part: "switch", kind: "input", signal: "", pin: 0, path: [] };

export function checkPins(loaded: LoadedBoard): Finding[] {
  const connections = connectionsOf(loaded);
  return connections.flatMap((connection, at) => {
    const subject = `GPIO ${connection.pin}, for ${describe(connection)},`;
    const move = adviseMove(loaded, connection);
    const fault = faultOf(CHIPS[loaded.board.chip], connection);
    if (fault) return error(connection.path, `${subject} ${fault}`, move);
    const first = connections.slice(0, at).find((it) => it.pin === connection.pin && !isSharedBus(it, connection));
    if (first) return checkClash(loaded, first, connection, subject, move);
    const ofUse = checkUse(loaded.board, connection, subject, move);
    return ofUse[0]?.level === "error" ? ofUse : [...checkReach(loaded, connection, subject, move), ...ofUse];
  });
}

function checkUse(board: Board, connection: Connection, subject: string, move: string): Finding[] {
  const { pin, path, switch: wired } = connection;
  const chip = CHIPS[board.chip];
  const lack = lackOf(chip, connection);
  if (lack) return [error(path, `${subject} ${lack}`, move)];
  if (wired && wired.pull !== "external" && chip.inputOnly.includes(pin)) {
    const [pull, rail] = wired.to === "3v3" ? ["pull-down", "ground"] : ["pull-up", "3V3"];
    return [
      error(
        path,
        `${subject} has no ${pull}, so it floats.`,
        withResistor(`${move} To keep it here, fit 10 kΩ to ${rail}`),
      ),
    ];
  }
  if (chip.straps[pin]) return checkStrap(chip.straps[pin], connection, subject, move);
  const risk = riskOf(chip, connection);
  return risk ? [warning(path, `${subject} ${risk}`, move)] : checkModule(board, connection, subject, move);
}

/** These are only warnings, since builders do solder to such pins. */
function checkReach({ readyMade }: LoadedBoard, connection: Connection, subject: string, move: string): Finding[] {
  const { pin, path, part, kind, isBuiltIn } = connection;
  // The DAC may drive a pin that goes nowhere, and a fixed level is often for one of the board's own parts.
  if (!readyMade || isBuiltIn || kind === "dac" || part === "fixed") return [];
  const owner = readyMade.parts?.find((it) => it.pins.includes(pin))?.name;
  if (!readyMade.connectors.some((it) => it.pins.includes(pin))) {
    const use = owner ? `: it belongs to the board's ${owner}` : "";
    return [warning(path, `${subject} is on no connector${use}. It works only if you solder to it.`, move)];
  }
  const isBoardsBus = kind === "i2c" && Object.values(readyMade.i2c ?? {}).includes(pin);
  return owner && !isBoardsBus ? [warning(path, `${subject} is also used by the board's ${owner}.`, move)] : [];
}

/** The GPIOs that nothing has, and that would do for a use with nothing to say about them. */
export function sparePins(loaded: LoadedBoard, use: Connection = PLAIN_INPUT): number[] {
  const chip = CHIPS[loaded.board.chip];
  const used = connectionsOf(loaded).map((it) => it.pin);
  return freePins(loaded).filter((pin) => {
    if (used.includes(pin) || chip.straps[pin] || (use.kind !== "analog" && chip.inputOnly.includes(pin))) return false;
    return checkUse(loaded.board, { ...use, pin }, "", "").length === 0;
  });
}

/** The GPIOs that the board's maker has left to the builder. */
export function freePins(loaded: LoadedBoard): number[] {
  const { board, readyMade } = loaded;
  const { pins, flash, serial } = CHIPS[board.chip];
  const builtIn = connectionsOf(loaded).flatMap((it) => (it.isBuiltIn ? it.pin : []));
  const taken = [...flash, ...serial, ...builtIn, ...(readyMade?.parts ?? []).flatMap((it) => it.pins)];
  return pins.filter(
    (pin) => !taken.includes(pin) && (readyMade?.connectors.some((it) => it.pins.includes(pin)) ?? true),
  );
}

function adviseMove(loaded: LoadedBoard, connection: Connection): string {
  const spare = sparePins(loaded, connection).slice(0, 3);
  const move = `Move it to a free pin, such as GPIO ${spare.join(", ")}.`;
  if (loaded.readyMade && spare.length < 3) return `${spare.length ? `${move} ` : ""}${describeFreePins(loaded)}`;
  return spare.length ? move : "No plain pin is free: make room by putting switches on an I2C expander.";
}

/** What a ready-made board has room for, and what to do about more. */
export function describeFreePins(loaded: LoadedBoard): string {
  const pins = freePins(loaded);
  const count = ["no", "one", "two", "three", "four", "five"][pins.length] ?? pins.length;
  const which = pins.length ? `: GPIO ${new Intl.ListFormat("en-GB").format(pins.map(String))}` : "";
  const i2c = loaded.readyMade?.i2c;
  const more = i2c ? ` For more switches, put an I2C expander or a Wii Nunchuk on GPIO ${i2c.sda} and ${i2c.scl}.` : "";
  return `This board has ${count} free pin${pins.length === 1 ? "" : "s"}${which}.${more}`;
}

/** Why the pin is of no use for anything. */
function faultOf(chip: Chip, { pin }: Connection): string | undefined {
  if (!chip.pins.includes(pin)) return `does not exist on the ${chip.name}.`;
  if (chip.flash.includes(pin)) return "is wired to the module's flash memory, and using it crashes the chip.";
  return chip.serial.includes(pin) ? "is the serial port that flashes the board." : undefined;
}

function isSharedBus(one: Connection, other: Connection): boolean {
  return one.kind === "i2c" && other.kind === "i2c" && one.signal === other.signal;
}

function checkClash(
  loaded: LoadedBoard,
  first: Connection,
  { path }: Connection,
  subject: string,
  move: string,
): Finding {
  if (first.kind === "dac" && loaded.board.audio.dacPins.length > 1) {
    const cause = `${subject} is taken by the DAC, which drives both GPIO 25 and 26 unless you`;
    const [file, form] = ["include dac-25.json or dac-26.json", "choose one of them alone, under Sound"];
    return error(path, { file: `${cause} ${file}.`, form: `${cause} ${form}.` }, move, [first.path]);
  }
  const cause = `${subject} is used twice: it is also ${describe(first)}`;
  return error(path, { file: `${cause} (${loaded.placeOf(first.path)}).`, form: `${cause}.` }, move, [first.path]);
}

/** What the pin lacks for this use. */
function lackOf(chip: Chip, { pin, kind }: Connection): string | undefined {
  if (kind === "analog") return chip.adc.includes(pin) ? undefined : "has no ADC, so it cannot read a voltage.";
  return chip.inputOnly.includes(pin) && kind !== "input" ? "is input-only and cannot be an output." : undefined;
}

/** Advice to fit a resistor, with how to tell Rubble of it. */
export function withResistor(advice: string): Words {
  return { file: `${advice}, and add "pull": "external".`, form: `${advice}, and tick the resistor under More.` };
}

/** What may go wrong with a pin that can do the job. */
function riskOf(chip: Chip, { pin, part, signal, on }: Connection): string | undefined {
  if (part === "spinner" && chip.inputOnly.includes(pin))
    return "has no pull-up: it floats unless the spinner drives it, or you fit 10 kΩ to 3V3.";
  if (signal === LOAD_NAMES.coinCounter && on === "high" && chip.highAtReset.includes(pin))
    return "is high while the chip starts, so the counter may count each power-on.";
  return undefined;
}

function checkModule({ chip, module }: Board, { pin, path }: Connection, subject: string, move: string): Finding[] {
  const taken = CHIPS[chip].modulePins.find((it) => it.pins.includes(pin));
  if (!taken) return [];
  const cause = `${subject} is also used by ${taken.use}.`;
  if (!taken.modules) return [warning(path, cause, move)];
  if (module) return taken.modules.includes(module) ? [error(path, cause, move)] : [];
  const cure = `${move} If yours is a WROOM,`;
  return [
    warning(path, cause, {
      file: `${cure} add "module": "wroom".`,
      form: `${cure} choose that module under Name and chip.`,
    }),
  ];
}

/** The chip's own pull resistors are switched on after reset, so only outside wiring can upset a strap. */
function checkStrap(strap: Strap, connection: Connection, subject: string, move: string): Finding[] {
  const { path, part, kind, signal, on, switch: wired } = connection;
  const { needs, otherwise, stopsBoot } = strap;
  const rule = `${subject} is a strapping pin: unless it is ${needs} at reset, ${otherwise}.`;

  if (kind === "i2c") return needs === "low" ? [error(path, `${rule} I2C's pull-up holds it high.`, move)] : [];
  if (part === "spinner" || part === "stick")
    return [(stopsBoot ? error : warning)(path, `${rule} The ${part} can rest at either level.`, move)];
  // What switches a load rests at the level that leaves it off.
  if (part === "load") return on === needs ? [error(path, `${rule} Its transistor pulls it the other way.`, move)] : [];
  if (!wired) {
    const resistor = needs === "low" ? "pull-up" : "pull-down";
    return stopsBoot ? [warning(path, rule, `It is safe only if that part has no ${resistor} on it.`)] : [];
  }

  const closesTo = wired.to === "3v3" ? "high" : "low";
  if (closesTo === needs) {
    if (wired.pull === "external")
      return [
        error(path, `${rule} Its resistor holds it the other way.`, {
          file: 'Take the resistor off and remove "pull".',
          form: "Take the resistor off, and untick it under More.",
        }),
      ];
    const rail = needs === "low" ? "ground" : "3V3";
    return stopsBoot ? [warning(path, rule, `A bare switch to ${rail} is safe: never add a resistor to it.`)] : [];
  }
  const isOftenClosed = controlsOf(signal, wired).some((it) => CLOSED_AT_POWER_ON.includes(it));
  if (wired.normallyClosed || (stopsBoot && (isOftenClosed || needs === "low")))
    return [error(path, `${rule} That happens whenever this switch is closed at power-on.`, move)];
  return [warning(path, rule, "Keep this switch open during a reset.")];
}
