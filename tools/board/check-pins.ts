/** Whether each GPIO can do what the board asks of it. */
import type { Board } from "../../hal/board/board";
import { CHIPS, type Chip, type Strap } from "./chips";
import { connectionsOf, controlsOf, describe, LOAD_NAMES, type Connection } from "./connections";
import { error, warning, type Finding, type Words } from "./finding";
import type { LoadedBoard } from "./parse";

/** Closed at power-on in ordinary use: fire opens the service menu, and the others can rest or stick that way. */
const CLOSED_AT_POWER_ON = ["fire", "service", "coin", "slam"];

export function checkPins(loaded: LoadedBoard): Finding[] {
  const chip = CHIPS[loaded.board.chip];
  const connections = connectionsOf(loaded);
  const free = chip.pins.filter((pin) => !connections.some((it) => it.pin === pin));

  return connections.flatMap((connection) => {
    const { pin, path } = connection;
    const cures = free.filter((it) => suits(chip, { ...connection, pin: it })).slice(0, 3);
    const move = cures.length
      ? `Move it to a free pin, such as GPIO ${cures.join(", ")}.`
      : "No plain pin is free: make room by putting switches on an I2C expander.";
    const subject = `GPIO ${pin}, for ${describe(connection)},`;

    const fault = faultOf(chip, connection) ?? lackOf(chip, connection);
    const clash = connections.find((it) => it.pin === pin && !isSharedBus(it, connection)) ?? connection;
    if (connections.indexOf(clash) < connections.indexOf(connection) && !faultOf(chip, connection))
      return checkClash(loaded, clash, connection, subject, move);
    if (fault) return error(path, `${subject} ${fault}`, move);
    if (isFloating(chip, connection)) {
      const [pull, rail] = connection.switch?.to === "3v3" ? ["pull-down", "ground"] : ["pull-up", "3V3"];
      const cure = withResistor(`it floats unless you fit 10 kΩ to ${rail}`, move);
      return error(path, `${subject} is input-only and has no ${pull}:`, cure);
    }
    if (chip.straps[pin]) return checkStrap(chip.straps[pin], connection, subject, move);
    const risk = riskOf(chip, connection);
    return risk ? warning(path, `${subject} ${risk}`, move) : checkModule(loaded.board, connection, subject, move);
  });
}

/** Whether the pin would do on any module, with nothing to say about it. */
function suits(chip: Chip, connection: Connection): boolean {
  const { pin, kind } = connection;
  const isSpecial = chip.straps[pin] || chip.modulePins.some((it) => it.pins.includes(pin));
  if (isSpecial || (kind !== "analog" && chip.inputOnly.includes(pin))) return false;
  return !(faultOf(chip, connection) ?? lackOf(chip, connection) ?? riskOf(chip, connection));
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
    return error(path, { file: `${cause} ${file}.`, form: `${cause} ${form}.` }, move);
  }
  const cause = `${subject} is used twice: it is also ${describe(first)}`;
  return error(path, { file: `${cause} (${loaded.placeOf(first.path)}).`, form: `${cause}.` }, move);
}

/** What the pin lacks for this use. */
function lackOf(chip: Chip, { pin, kind }: Connection): string | undefined {
  if (kind === "analog") return chip.adc.includes(pin) ? undefined : "has no ADC, so it cannot read a voltage.";
  return chip.inputOnly.includes(pin) && kind !== "input" ? "is input-only and cannot be an output." : undefined;
}

function isFloating(chip: Chip, { pin, switch: wired }: Connection): boolean {
  return chip.inputOnly.includes(pin) && wired !== undefined && wired.pull !== "external";
}

/** Advice to fit a resistor, with how to tell Rubble of it. */
export function withResistor(advice: string, then = ""): Words {
  return {
    file: `${advice} and add "pull": "external". ${then}`,
    form: `${advice} and tick "external pull resistor" under More. ${then}`,
  };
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
      form: `${cure} choose that module under "Name and chip".`,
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
          form: 'Take the resistor off and untick "external pull resistor".',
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
