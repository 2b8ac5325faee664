/** The chip in the middle, the parts with several wires to its left, switches and loads to its right. No wires cross. */
import type { Board } from "../../hal/board/board";
import { CHIPS, expanderPinName, NUNCHUK_ADDRESS } from "./chips";
import { load, LOAD, LOAD_HEIGHT, POWER, ROW, SWITCH, switches, terminal, type Edge } from "./circuits";
import { connectionsOf, type Connection, type Component } from "./connections";
import type { LoadedBoard } from "./parse";
import { hex } from "./start-up";
import { box, FAINT, INK, line, text } from "./svg";

const COLOURS: Readonly<Record<Component, string>> = {
  panel: "#2563eb",
  speaker: "#9333ea",
  expander: "#b45309",
  nunchuk: "#b45309",
  spinner: SWITCH,
  stick: SWITCH,
  switch: SWITCH,
  marquee: "#be185d",
  load: LOAD,
  fixed: FAINT,
};

const HEAD = 62;
/** Left and right edges. */
const PART = [16, 180];
const CHIP = [216, 392];
const EXPANDER = [436, 560];

/** A part that is drawn as a box. */
interface Module {
  readonly part: Component;
  readonly title: string;
  readonly detail: string;
  readonly supply: "3V3" | "5V";
}

interface Wire {
  /** The names of its two ends. */
  readonly chip: string;
  readonly part: string;
  readonly colour: string;
}

const GROUND: Wire = { chip: "GND", part: "GND", colour: INK };

/** The DAC's other pin is driven, but goes nowhere. */
export function isWired({ kind, pin }: Connection, loaded: LoadedBoard): boolean {
  return kind !== "dac" || pin === (loaded.board.speakerPin ?? loaded.board.audio.dacPins[0]);
}

/** Everything that could be to the left of the chip. Those with no connection are not on the board. */
function modulesOf({ board }: LoadedBoard): Module[] {
  const { panel, speaker, spinner, marquee } = board;
  const controller = panel.controller.toUpperCase();
  return [
    { part: "panel", title: `${controller} panel`, detail: `${panel.width} x ${panel.height}`, supply: "3V3" },
    { part: "speaker", title: "Amplifier", detail: speaker === "dac" ? "analogue" : "I2S", supply: "5V" },
    { part: "spinner", title: "Spinner", detail: `${spinner?.pulsesPerTurn} pulses a turn`, supply: "3V3" },
    { part: "stick", title: "Stick or D-pad", detail: "analogue", supply: "3V3" },
    { part: "nunchuk", title: "Wii Nunchuk", detail: `address ${hex(NUNCHUK_ADDRESS)}`, supply: "3V3" },
    { part: "marquee", title: "Marquee", detail: `${marquee?.pixels} WS2812 lights`, supply: "5V" },
  ];
}

export class Schematic {
  readonly shapes: string[] = [];
  readonly bottom: number;
  private readonly board: Board;
  private readonly connections: Connection[];

  constructor(
    private readonly loaded: LoadedBoard,
    top: number,
  ) {
    this.board = loaded.board;
    this.connections = connectionsOf(loaded).filter((it) => isWired(it, loaded));

    const modules = modulesOf(loaded).filter((it) => this.of(it.part).length);
    const left = modules.reduce((y, it) => this.module(y, it) + 20, top) - 20;
    this.bottom = Math.max(left, this.fixedPins(this.loads(this.expander(this.switches(top)))));

    const middle = (CHIP[0] + CHIP[1]) / 2;
    const { name } = CHIPS[this.board.chip];
    this.shapes.unshift(
      box(CHIP[0], top, CHIP[1] - CHIP[0], this.bottom - top, INK),
      text(middle, top + 26, name, { anchor: "middle", fill: "#fff", size: 18, bold: true }),
    );
  }

  /** This and the next four draw from `top` down, and return the y below what they drew. */
  private module(top: number, module: Module): number {
    const wires = this.wires(module);
    const height = HEAD + wires.length * ROW - 8;
    this.heading(PART, top, height, module);
    wires.forEach((wire, at) => this.wire(top + HEAD + at * ROW, module.part, { x: PART[1], fill: INK }, wire));
    return top + height;
  }

  private switches(top: number): number {
    const rows = this.of("switch").map((it) => ({ ...it, label: pinName(it.pin) }));
    if (!rows.length) return top;
    this.shapes.push(...switches(top + HEAD, this.chipEdge("switch"), rows));
    return top + HEAD + (rows.length + 1) * ROW - 8;
  }

  private expander(top: number): number {
    const { expander } = this.board;
    if (!expander) return top;
    const rows = Object.entries(this.board.switches).flatMap(([signal, it]) =>
      it.expanderPin === undefined ? [] : { signal, switch: it, label: expanderPinName(expander.chip, it.expanderPin) },
    );
    const title = expander.chip.toUpperCase();
    const module: Module = { part: "expander", title, detail: `address ${hex(expander.address)}`, supply: "3V3" };
    const wires = this.wires(module);
    const height = HEAD + Math.max(wires.length, rows.length + 1) * ROW - 8;
    const edge = { x: EXPANDER[0], isLeft: true, fill: INK };
    this.heading(EXPANDER, top, height, module);
    wires.forEach((wire, at) => this.wire(top + HEAD + at * ROW, "expander", edge, wire));
    this.shapes.push(...switches(top + HEAD, { x: EXPANDER[1], fill: INK }, rows));
    return top + height;
  }

  private loads(top: number): number {
    const loads = this.of("load");
    loads.forEach((it, at) => this.shapes.push(...load(top + at * LOAD_HEIGHT, this.chipEdge("load"), it)));
    return top + loads.length * LOAD_HEIGHT;
  }

  private fixedPins(top: number): number {
    const pins = this.of("fixed");
    pins.forEach(({ pin, signal }, at) => {
      const wire = { chip: `GPIO ${pin}`, part: `held ${signal}`, colour: FAINT };
      this.wire(top + 16 + at * ROW, "fixed", { x: EXPANDER[0], isLeft: true, fill: INK }, wire);
    });
    return top + pins.length * ROW;
  }

  private of(part: Component): Connection[] {
    return this.connections.filter((it) => it.part === part);
  }

  private isBuiltIn(part: Component): boolean {
    return this.of(part).every((it) => it.isBuiltIn);
  }

  /** Where a pin is on several connectors, it names the one that has most of this part's other pins. */
  private chipEdge(part: Component, isLeft = false): Edge {
    const shared = (pins: readonly unknown[]): number => this.of(part).filter((it) => pins.includes(it.pin)).length;
    const connectors = this.isBuiltIn(part) ? [] : (this.loaded.readyMade?.connectors ?? []);
    const ranked = connectors.toSorted((a, b) => shared(b.pins) - shared(a.pins));
    const connectorOf = (label: string): string | undefined =>
      ranked.find((it) => it.pins.map(pinName).includes(label))?.name;
    return { x: CHIP[isLeft ? 0 : 1], isLeft, fill: "#fff", connectorOf };
  }

  private wires({ part, supply }: Module): Wire[] {
    const signals = this.of(part).map((it) => ({ chip: `GPIO ${it.pin}`, part: it.signal, colour: COLOURS[part] }));
    return this.isBuiltIn(part) ? signals : [{ chip: supply, part: "VCC", colour: POWER }, GROUND, ...signals];
  }

  private heading([left, right]: number[], top: number, height: number, { part, title, detail }: Module): void {
    this.shapes.push(
      box(left, top, right - left, height, "#f8fafc", COLOURS[part]),
      text(left + 10, top + 18, title, { fill: COLOURS[part], size: 15, bold: true }),
      text(left + 10, top + 36, this.isBuiltIn(part) ? `built in, ${detail}` : detail, { fill: FAINT, size: 12 }),
    );
  }

  /** From the chip to the edge of a part. */
  private wire(y: number, part: Component, edge: Edge, wire: Wire): void {
    const chipEdge = this.chipEdge(part, !edge.isLeft);
    this.shapes.push(
      line(`M${chipEdge.x} ${y}H${edge.x}`, wire.colour, this.isBuiltIn(part)),
      ...terminal(chipEdge, y, wire.chip, wire.colour),
      ...terminal(edge, y, wire.part, wire.colour),
    );
  }
}

/** Of a pin on a connector. */
export function pinName(pin: number | string): string {
  return typeof pin === "number" ? `GPIO ${pin}` : pin;
}
