/** Everything that is wired to a GPIO. The checks and the diagram both start from this list. */
import { type Board, type BoardSwitch, SIGNALS } from "../../hal/board/board";
import type { Signal } from "../../hal/ports";
import { expanderPinName } from "./chips";
import { BOARD, DRIVER, I2S, type Path, SPI, SWITCHES } from "./finding";
import type { LoadedBoard } from "./parse";

export type Component =
  "panel" | "speaker" | "expander" | "nunchuk" | "spinner" | "stick" | "switch" | "marquee" | "load" | "fixed";

export interface Connection {
  readonly part: Component;
  /** The part's own name for the wire; the name of a switch or a load; the switches of a stick; or a fixed level. */
  readonly signal: string;
  readonly pin: number;
  readonly kind: "output" | "input" | "i2c" | "dac" | "analog";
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

export function connectionsOf({ board, readyMade, manifest: { defines } }: LoadedBoard): Connection[] {
  const connections: Connection[] = [];

  /** `signals` maps keys of `section` to the names of their wires. */
  function add<Section>(
    part: Component,
    kind: Connection["kind"],
    path: Path,
    section: Section | undefined,
    signals: Partial<Record<keyof Section, string>>,
    details?: Pick<Connection, "switch" | "on">,
  ): void {
    for (const [key, signal] of Object.entries(signals) as [keyof Section, string][]) {
      const pin = section?.[key];
      if (typeof pin === "number") connections.push({ part, kind, signal, pin, path: [...path, key], ...details });
    }
  }

  for (const pin of board.audio.dacPins)
    connections.push({ part: "speaker", kind: "dac", signal: "IN", pin, path: [...BOARD, "speaker"] });
  add("panel", "output", DRIVER, defines.ili9341, { cs_pin: "CS", rst_pin: "RESET", dc_pin: "DC" });
  add("panel", "output", SPI, defines.spi, { mosi_pin: "MOSI", sck_pin: "SCK" });
  add("panel", "output", [...BOARD, "panel"], board.panel, { backlightPin: "LED" });
  add("panel", "input", SPI, defines.spi, { miso_pin: "MISO" });
  if (board.speaker === "i2s") {
    const signals = { lr_pin: "LRC", bck_pin: "BCLK", dataout_pin: "DIN" };
    add("speaker", "output", I2S, defines.audioOut?.i2s, signals);
  }
  add("expander", "i2c", [...BOARD, "expander"], board.expander, { scl: "SCL", sda: "SDA" });
  add("nunchuk", "i2c", [...BOARD, "nunchuk"], board.nunchuk, { scl: "SCL", sda: "SDA" });
  add("spinner", "input", [...BOARD, "spinner"], board.spinner, { a: "A", b: "B" });

  const switches = Object.entries(board.switches);
  for (const [name, it] of switches) {
    const path = [...SWITCHES, name];
    add("switch", "input", path, it, { pin: name }, { switch: it });
    const sharers = switches.flatMap(([other, { analogPin }]) => (analogPin === it.analogPin ? other : []));
    if (sharers[0] === name) add("stick", "analog", path, it, { analogPin: sharers.map(titleOf).join(", ") });
  }

  for (const signal of SIGNALS) {
    const output = board.outputs?.[signal];
    const part = signal === "amplifier" ? "speaker" : "load";
    const on = output?.on ?? "high";
    add(part, "output", [...BOARD, "outputs", signal], output, { pin: LOAD_NAMES[signal] }, { on });
  }
  add("marquee", "output", [...BOARD, "marquee"], board.marquee, { pin: "DIN" });
  board.fixedPins?.forEach((it, at) => add("fixed", "output", [...BOARD, "fixedPins", at], it, { pin: it.level }));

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
