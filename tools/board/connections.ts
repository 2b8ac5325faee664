/** Everything that is wired to a GPIO. The checks and the diagram both start from this list. */
import { type Board, type BoardSwitch, SIGNALS } from "../../hal/board/board";
import type { Signal } from "../../hal/ports";
import { expanderPinName } from "./chips";
import { BOARD, DRIVER, I2S, type Path, SPI, SWITCHES, valueAt } from "./finding";
import type { LoadedBoard } from "./parse";

export type Component =
  "panel" | "speaker" | "expander" | "nunchuk" | "spinner" | "stick" | "switch" | "marquee" | "load" | "fixed";
type Kind = "output" | "input" | "i2c" | "dac" | "analog";

export interface Connection {
  readonly part: Component;
  /** The part's own name for the wire; the name of a switch or a load; the switches of a stick; or a fixed level. */
  readonly signal: string;
  readonly pin: number;
  readonly kind: Kind;
  /** Where the manifest says so. */
  readonly path: Path;
  readonly switch?: BoardSwitch;
  /** The level that turns a load on. */
  readonly on?: "high" | "low";
  /** The board's maker has wired it already. */
  readonly isBuiltIn?: boolean;
}

export const LOAD_NAMES: Readonly<Record<Signal, string>> = {
  start1Lamp: "start 1 lamp",
  start2Lamp: "start 2 lamp",
  coinCounter: "coin counter",
  amplifier: "ENABLE",
};

/** Where a board file gives the GPIO of each of the panel's pins, in the order that they are drawn. */
export const PANEL_PINS: Readonly<Record<string, Path>> = {
  CS: [...DRIVER, "cs_pin"],
  RESET: [...DRIVER, "rst_pin"],
  DC: [...DRIVER, "dc_pin"],
  MOSI: [...SPI, "mosi_pin"],
  SCK: [...SPI, "sck_pin"],
  LED: [...BOARD, "panel", "backlightPin"],
  MISO: [...SPI, "miso_pin"],
};

export function connectionsOf({ board, readyMade, manifest }: LoadedBoard): Connection[] {
  const connections: Connection[] = [];

  function add(part: Component, kind: Kind, signal: string, path: Path, details?: Partial<Connection>): void {
    const pin = valueAt(manifest, path);
    if (typeof pin === "number") connections.push({ part, kind, signal, pin, path, ...details });
  }

  for (const pin of board.audio.dacPins)
    connections.push({ part: "speaker", kind: "dac", signal: "IN", pin, path: [...BOARD, "speaker"] });
  for (const [name, path] of Object.entries(PANEL_PINS)) add("panel", name === "MISO" ? "input" : "output", name, path);
  if (board.speaker === "i2s")
    for (const [name, key] of Object.entries({ LRC: "lr_pin", BCLK: "bck_pin", DIN: "dataout_pin" }))
      add("speaker", "output", name, [...I2S, key]);
  for (const part of ["expander", "nunchuk"] as const)
    for (const key of ["scl", "sda"]) add(part, "i2c", key.toUpperCase(), [...BOARD, part, key]);
  for (const key of ["a", "b"]) add("spinner", "input", key.toUpperCase(), [...BOARD, "spinner", key]);

  const switches = Object.entries(board.switches);
  for (const [name, it] of switches) {
    add("switch", "input", name, [...SWITCHES, name, "pin"], { switch: it });
    const sharers = switches.flatMap(([other, { analogPin }]) => (analogPin === it.analogPin ? other : []));
    if (sharers[0] === name) add("stick", "analog", sharers.map(titleOf).join(", "), [...SWITCHES, name, "analogPin"]);
  }

  for (const signal of SIGNALS) {
    const part = signal === "amplifier" ? "speaker" : "load";
    const on = board.outputs?.[signal]?.on ?? "high";
    add(part, "output", LOAD_NAMES[signal], [...BOARD, "outputs", signal, "pin"], { on });
  }
  add("marquee", "output", "DIN", [...BOARD, "marquee", "pin"]);
  board.fixedPins?.forEach(({ level }, at) => add("fixed", "output", level, [...BOARD, "fixedPins", at, "pin"]));

  const builtIn: readonly string[] = board.builtIn ?? [];
  const isOwnButton = (pin: number): boolean => readyMade?.buttons?.includes(pin) ?? builtIn.includes("switches");
  const isBuiltIn = ({ part, pin }: Connection): boolean =>
    part === "switch" || part === "stick" ? isOwnButton(pin) : builtIn.includes(part);
  return connections.map((it) => ({ ...it, isBuiltIn: isBuiltIn(it) }));
}

export function describe({ part, kind, signal }: Connection): string {
  if (kind === "dac") return "the DAC";
  const special: Partial<Record<Component, string>> = {
    switch: describeSwitch(signal),
    stick: `the analogue input of ${signal}`,
    speaker: `the amplifier's ${signal}`,
    nunchuk: `the Nunchuk's ${signal}`,
    load: `the ${signal}`,
    fixed: `a fixed ${signal} level`,
  };
  return special[part] ?? `the ${part}'s ${signal}`;
}

export function describeSwitch(name: string): string {
  return `the ${titleOf(name)} switch`;
}

/** What the form, the diagram and the findings call a switch or a control: "start 1" for start1, "player 2 fire" for fire2. */
export function titleOf(name: string): string {
  if (name.length === 1) return name.toUpperCase();
  return name.replace(/^start([12])$/, "start $1").replace(/^(left|right|thrust|fire|hyperspace)2$/, "player 2 $1");
}

/** The five controls that fly a ship, and the second player's. */
export const STICK = ["left", "right", "thrust", "fire", "hyperspace"];
export const SECOND_STICK = STICK.map((control) => `${control}2`);

export const COIN_WARNING =
  "A 12 V coin acceptor needs a dry contact or an optocoupler: more than 3.3 V on an input destroys the chip.";

/** What a switch works: the controls that it lists, or else the one that it is named after. */
export function controlsOf(name: string, { controls }: BoardSwitch): readonly string[] {
  return controls ?? [name];
}

export function placeOfSwitch({ expander }: Board, { pin, analogPin, expanderPin, nunchuk }: BoardSwitch): string {
  if (expander && expanderPin !== undefined) return expanderPinName(expander.chip, expanderPin);
  return nunchuk ? `Nunchuk ${titleOf(nunchuk)}` : `GPIO ${pin ?? analogPin}`;
}
