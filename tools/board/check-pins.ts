/** Whether each GPIO can do what the board asks of it, and which others could. */
import type { Board } from "../../hal/board/board";
import { CHIPS, type Strap } from "./chips";
import { connectionsOf, controlsOf, describe, LOAD_NAMES, type Connection } from "./connections";
import type { Finding } from "./finding";
import type { LoadedBoard } from "./parse";

/** Closed at power-on in ordinary use: fire opens the service menu, and the others can rest or stick that way. */
const CLOSED_AT_POWER_ON = ["fire", "service", "coin", "slam"];

const PLAIN_INPUT: Connection = { part: "switch", kind: "input", signal: "", pin: 0, path: [] };

/** What is wrong with one use of a pin. Its cause goes on from "GPIO 4, for the fire switch,". */
type Problem = Pick<Finding, "level" | "cause"> & Partial<Finding>;

/** With no cure of its own, the cure is to move it. */
const fatal = (cause: string, cure?: string, inFile?: string): Problem => ({ level: "error", cause, cure, inFile });
const risky = (cause: string, cure?: string, inFile?: string): Problem => ({ level: "warning", cause, cure, inFile });

export function checkPins(loaded: LoadedBoard): Finding[] {
  const { board } = loaded;
  const connections = connectionsOf(loaded);
  return connections.flatMap((connection, at) => {
    const { pin, path } = connection;
    const earlier = connections.slice(0, at);
    const own = checkExists(board, pin) ?? checkClash(board, connection, earlier) ?? checkUse(board, connection);
    const problems = own?.level === "error" ? [own] : [checkReach(loaded, connection), own];
    const subject = `GPIO ${pin}, for ${describe(connection)},`;
    return problems.flatMap((it) =>
      it ? { ...it, path, cause: `${subject} ${it.cause}`, cure: it.cure ?? adviseMove(loaded, connection) } : [],
    );
  });
}

function checkExists(board: Board, pin: number): Problem | undefined {
  const chip = CHIPS[board.chip];
  if (!chip.pins.includes(pin)) return fatal(`does not exist on the ${chip.name}.`);
  if (chip.flash.includes(pin)) return fatal("is wired to the module's flash memory, and using it crashes the chip.");
  return chip.serial.includes(pin) ? fatal("is the serial port that flashes the board.") : undefined;
}

function checkClash({ audio }: Board, connection: Connection, earlier: Connection[]): Problem | undefined {
  const { pin, kind, signal } = connection;
  const isSharedBus = (it: Connection): boolean => it.kind === "i2c" && kind === "i2c" && it.signal === signal;
  const first = earlier.find((it) => it.pin === pin && !isSharedBus(it));
  if (!first) return undefined;
  const cure = "Keep the sound to the other pin alone, or move this.";
  const problem =
    first.kind === "dac" && audio.dacPins.length > 1
      ? fatal("is taken by the DAC, which drives both GPIO 25 and 26.", cure, "include dac-25.json or dac-26.json")
      : fatal(`is used twice: it is also ${describe(first)}.`);
  return { ...problem, others: [first.path] };
}

function checkUse(board: Board, connection: Connection): Problem | undefined {
  const { pin, part, kind, signal, on, switch: wired } = connection;
  const chip = CHIPS[board.chip];
  if (kind === "analog" && !chip.adc.includes(pin)) return fatal("has no ADC, so it cannot read a voltage.");
  if (kind !== "analog" && chip.inputOnly.includes(pin)) {
    if (kind !== "input") return fatal("is input-only and cannot be an output.");
    if (part === "spinner")
      return risky("has no pull-up: it floats unless the spinner drives it, or you fit 10 kΩ to 3V3.");
    const [pull, rail] = wired?.to === "3v3" ? ["pull-down", "ground"] : ["pull-up", "3V3"];
    const cause = `has no ${pull}: it floats unless you fit 10 kΩ to ${rail}, and mark its pull resistor as external.`;
    if (wired && wired.pull !== "external") return fatal(cause, undefined, '"pull": "external"');
  }
  if (chip.straps[pin]) return checkStrap(chip.straps[pin], connection);
  if (signal === LOAD_NAMES.coinCounter && on === "high" && chip.highAtReset.includes(pin))
    return risky("is high while the chip starts, so the counter may count each power-on.");
  return checkModule(board, pin);
}

function checkModule({ chip, module }: Board, pin: number): Problem | undefined {
  const taken = CHIPS[chip].modulePins.find((it) => it.pins.includes(pin));
  if (!taken) return undefined;
  const fault = `is also used by ${taken.use}.`;
  if (!taken.modules) return risky(fault);
  if (module) return taken.modules.includes(module) ? fatal(fault) : undefined;
  return risky(`${fault} If yours is a WROOM, name that module.`, undefined, '"module": "wroom"');
}

/** The chip's own pull resistors are switched on after reset, so only outside wiring can upset a strap. */
function checkStrap({ needs, otherwise, stopsBoot }: Strap, connection: Connection): Problem | undefined {
  const { part, kind, signal, on, switch: wired } = connection;
  const rule = `is a strapping pin: unless it is ${needs} at reset, ${otherwise}.`;

  if (kind === "i2c") return needs === "low" ? fatal(`${rule} I2C's pull-up holds it high.`) : undefined;
  if (part === "spinner" || part === "stick")
    return (stopsBoot ? fatal : risky)(`${rule} The ${part} can rest at either level.`);
  // What switches a load rests at the level that leaves it off.
  if (part === "load") return on === needs ? fatal(`${rule} Its transistor pulls it the other way.`) : undefined;
  const [rail, resistor] = needs === "low" ? ["ground", "pull-up"] : ["3V3", "pull-down"];
  if (!wired) return stopsBoot ? risky(rule, `It is safe only if that part has no ${resistor} on it.`) : undefined;

  const closesTo = wired.to === "3v3" ? "high" : "low";
  if (closesTo === needs) {
    const cause = `${rule} Its external pull resistor holds it the other way.`;
    if (wired.pull === "external") return fatal(cause, "Take the resistor off.", 'remove "pull"');
    return stopsBoot ? risky(rule, `A bare switch to ${rail} is safe: never add a resistor to it.`) : undefined;
  }
  const isOftenClosed = controlsOf(signal, wired).some((it) => CLOSED_AT_POWER_ON.includes(it));
  if (wired.normallyClosed || (stopsBoot && (isOftenClosed || needs === "low")))
    return fatal(`${rule} That happens whenever this switch is closed at power-on.`);
  return risky(rule, "Keep this switch open during a reset.");
}

/** These are only warnings, since builders do solder to such pins. */
function checkReach({ readyMade }: LoadedBoard, { pin, part, kind, isBuiltIn }: Connection): Problem | undefined {
  // The DAC may drive a pin that goes nowhere, and a fixed level is often for one of the board's own parts.
  if (!readyMade || isBuiltIn || kind === "dac" || part === "fixed") return undefined;
  const owner = readyMade.parts?.find((it) => it.pins.includes(pin))?.name;
  const use = owner ? `: it belongs to the board's ${owner}` : "";
  if (!readyMade.connectors.some((it) => it.pins.includes(pin)))
    return risky(`is on no connector${use}. It works only if you solder to it.`);
  const isBoardsBus = kind === "i2c" && Object.values(readyMade.i2c ?? {}).includes(pin);
  return owner && !isBoardsBus ? risky(`is also used by the board's ${owner}.`) : undefined;
}

/** The GPIOs that nothing has, and that would do for a use with nothing to say about them. */
export function sparePins(loaded: LoadedBoard, use: Connection = PLAIN_INPUT): number[] {
  const chip = CHIPS[loaded.board.chip];
  const used = connectionsOf(loaded).map((it) => it.pin);
  return freePins(loaded).filter((pin) => {
    if (used.includes(pin) || chip.straps[pin] || (use.kind !== "analog" && chip.inputOnly.includes(pin))) return false;
    return !checkUse(loaded.board, { ...use, pin });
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
