/** Whether each GPIO can do what the board asks of it. */
import type { Board } from "../../hal/board/board";
import { CHIPS, type Chip, type Strap } from "./chips";
import { connectionsOf, controlsOf, describe, LOAD_NAMES, type Connection } from "./connections";
import { error, warning, type Finding } from "./finding";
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

    const fault = faultOf(chip, connection) ?? clashOf(connection, connections, loaded) ?? lackOf(chip, connection);
    if (fault) return error(path, `${subject} ${fault} ${move}`);
    if (chip.straps[pin]) return checkStrap(chip.straps[pin], connection, subject, move);
    const risk = riskOf(chip, connection);
    return risk ? warning(path, `${subject} ${risk} ${move}`) : checkModule(loaded.board, connection, subject, move);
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

function clashOf(connection: Connection, all: readonly Connection[], loaded: LoadedBoard): string | undefined {
  const first = all.find((it) => it.pin === connection.pin) ?? connection;
  const isSharedBus = first.kind === "i2c" && connection.kind === "i2c" && first.signal === connection.signal;
  if (first === connection || isSharedBus) return undefined;
  if (first.kind === "dac" && all.filter((it) => it.kind === "dac").length > 1)
    return "is taken by the DAC, which drives both GPIO 25 and 26 unless you include dac-25.json or dac-26.json.";
  return `is used twice: it is also ${describe(first)} (${loaded.placeOf(first.path)}).`;
}

/** What the pin lacks for this use. */
function lackOf(chip: Chip, { pin, kind, switch: wired }: Connection): string | undefined {
  if (kind === "analog") return chip.adc.includes(pin) ? undefined : "has no ADC, so it cannot read a voltage.";
  if (!chip.inputOnly.includes(pin)) return undefined;
  if (kind !== "input") return "is input-only and cannot be an output.";
  if (!wired || wired.pull === "external") return undefined;
  const [pull, rail] = wired.to === "3v3" ? ["pull-down", "ground"] : ["pull-up", "3V3"];
  return `is input-only and has no ${pull}: it floats unless you fit 10 kΩ to ${rail} and add "pull": "external".`;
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
  const clash = `${subject} is also used by ${taken.use}. ${move}`;
  if (!taken.modules) return [warning(path, clash)];
  if (!module) return [warning(path, `${clash} If yours is a WROOM, add "module": "wroom".`)];
  return taken.modules.includes(module) ? [error(path, clash)] : [];
}

/** The chip's own pull resistors are switched on after reset, so only outside wiring can upset a strap. */
function checkStrap(strap: Strap, connection: Connection, subject: string, move: string): Finding[] {
  const { path, part, kind, signal, on, switch: wired } = connection;
  const { needs, otherwise, stopsBoot } = strap;
  const rule = `${subject} is a strapping pin: unless it is ${needs} at reset, ${otherwise}.`;

  if (kind === "i2c") return needs === "low" ? [error(path, `${rule} I2C's pull-up holds it high. ${move}`)] : [];
  if (part === "spinner" || part === "stick")
    return [(stopsBoot ? error : warning)(path, `${rule} The ${part} can rest at either level. ${move}`)];
  // What switches a load rests at the level that leaves it off.
  if (part === "load")
    return on === needs ? [error(path, `${rule} Its transistor pulls it the other way. ${move}`)] : [];
  if (!wired) {
    const resistor = needs === "low" ? "pull-up" : "pull-down";
    return stopsBoot ? [warning(path, `${rule} It is safe only if that part has no ${resistor} on it.`)] : [];
  }

  const closesTo = wired.to === "3v3" ? "high" : "low";
  if (closesTo === needs) {
    if (wired.pull === "external")
      return [error(path, `${rule} Its resistor holds it the other way. Take the resistor off and remove "pull".`)];
    const rail = needs === "low" ? "ground" : "3V3";
    return stopsBoot ? [warning(path, `${rule} A bare switch to ${rail} is safe: never add a resistor to it.`)] : [];
  }
  const isOftenClosed = controlsOf(signal, wired).some((it) => CLOSED_AT_POWER_ON.includes(it));
  if (wired.normallyClosed || (stopsBoot && (isOftenClosed || needs === "low")))
    return [error(path, `${rule} That happens whenever this switch is closed at power-on. ${move}`)];
  return [warning(path, `${rule} Keep this switch open during a reset.`)];
}
