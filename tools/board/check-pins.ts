/** Whether each GPIO can do what the board asks of it. */
import { CHIPS, type Chip, type Strap } from "./chips";
import { connectionsOf, controlsOf, describe, type Connection } from "./connections";
import { error, warning, type Finding } from "./finding";
import type { LoadedBoard } from "./load";

/** Closed at power-on in ordinary use: fire opens the service menu, and the others can rest or stick that way. */
const CLOSED_AT_POWER_ON = ["fire", "service", "coin", "slam"];

export function checkPins(loaded: LoadedBoard): Finding[] {
  const chip = CHIPS[loaded.board.chip];
  const connections = connectionsOf(loaded);
  const free = chip.pins.filter((pin) => isPlain(chip, pin) && !connections.some((it) => it.pin === pin));
  const move = free.length
    ? `Move it to a free pin, such as GPIO ${free.slice(0, 3).join(", ")}.`
    : "No plain pin is free: make room by putting switches on an I2C expander.";

  return connections.flatMap((connection) => {
    const { pin, path } = connection;
    const first = connections.find((it) => it.pin === pin) ?? connection;
    const doubt = chip.doubtful.find((it) => it.pins.includes(pin));
    const fault = faultOf(chip, connection, first, loaded.placeOf(first.path));
    const subject = `GPIO ${pin}, for ${describe(connection)},`;
    if (fault) return error(path, `${subject} ${fault} ${move}`);
    if (doubt) return warning(path, `${subject} is also used by ${doubt.use}. ${move}`);
    return chip.straps[pin] ? checkStrap(chip.straps[pin], connection, subject, move) : [];
  });
}

function isPlain(chip: Chip, pin: number): boolean {
  const special = [...chip.flash, ...chip.serial, ...chip.inputOnly, ...chip.doubtful.flatMap((it) => it.pins)];
  return !special.includes(pin) && !chip.straps[pin];
}

/** `first` is the first to claim the same pin, perhaps `connection` itself. */
function faultOf(chip: Chip, connection: Connection, first: Connection, firstPlace: string): string | undefined {
  const { pin, kind, switch: wired } = connection;
  if (!chip.pins.includes(pin)) return `does not exist on the ${chip.name}.`;
  if (chip.flash.includes(pin)) return "is wired to the module's flash memory, and using it crashes the chip.";
  if (chip.serial.includes(pin)) return "is the serial port that flashes the board.";
  if (first !== connection && first.kind === "dac")
    return `is taken by the DAC, which always drives both GPIO ${chip.dac.join(" and ")}.`;
  if (first !== connection) return `is used twice: it is also ${describe(first)} (${firstPlace}).`;
  if (!chip.inputOnly.includes(pin)) return undefined;
  if (kind !== "input") return "is input-only and cannot be an output.";
  if (!wired || wired.pull === "external") return undefined;
  const [pull, rail] = wired.to === "3v3" ? ["pull-down", "ground"] : ["pull-up", "3V3"];
  return `is input-only and has no ${pull}: it floats unless you fit 10 kΩ to ${rail} and add "pull": "external".`;
}

/** The chip's own pull resistors are switched on after reset, so only outside wiring can upset a strap. */
function checkStrap(strap: Strap, connection: Connection, subject: string, move: string): Finding[] {
  const { path, kind, signal, switch: wired } = connection;
  const { needs, otherwise, stopsBoot } = strap;
  const rule = `${subject} is a strapping pin: unless it is ${needs} at reset, ${otherwise}.`;

  if (kind === "i2c") return needs === "low" ? [error(path, `${rule} I2C's pull-up holds it high. ${move}`)] : [];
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
  if (stopsBoot && (isOftenClosed || needs === "low"))
    return [error(path, `${rule} That happens whenever this switch is closed at power-on. ${move}`)];
  return [warning(path, `${rule} Keep this switch open during a reset.`)];
}
