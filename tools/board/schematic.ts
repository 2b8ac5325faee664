/** The chip in the middle, the parts with several wires to its left, switches and loads to its right. No wires cross. */
import { CHIPS, expanderPinName, NUNCHUK_ADDRESS } from "./chips";
import { load, LOAD_HEIGHT, POWER, ROW, SWITCH, switches, terminal, type Edge } from "./circuits";
import { connectionsOf, type Connection, type Component } from "./connections";
import type { LoadedBoard } from "./parse";
import { hex } from "./start-up";
import { box, FAINT, INK, line, text } from "./svg";

const I2C = "#b45309";
const HEAD = 62;
const GAP = 20;
const heightOf = (rows: number): number => HEAD + rows * ROW - 8;
/** Left and right edges. */
const PART = [16, 180];
const CHIP = [216, 392];
const EXPANDER = [436, 560];

/** A part that is drawn as a box. */
type Module = readonly [part: Component, colour: string, supply: "3V3" | "5V", title: string, detail: string];

/** The names of its two ends, and its colour. */
type Wire = readonly [atChip: string, atPart: string, colour: string];

/** The DAC's other pin is driven, but goes nowhere. */
export function isWired({ kind, pin }: Connection, loaded: LoadedBoard): boolean {
  return kind !== "dac" || pin === (loaded.board.speakerPin ?? loaded.board.audio.dacPins[0]);
}

/** Everything that could be to the left of the chip. Those with no connection are not on the board. */
function modulesOf({ board }: LoadedBoard): Module[] {
  const { panel, speaker, spinner, marquee } = board;
  return [
    ["panel", "#2563eb", "3V3", `${panel.controller.toUpperCase()} panel`, `${panel.width} x ${panel.height}`],
    ["speaker", "#9333ea", "5V", "Amplifier", speaker === "dac" ? "analogue" : "I2S"],
    ["spinner", SWITCH, "3V3", "Spinner", `${spinner?.pulsesPerTurn} pulses a turn`],
    ["stick", SWITCH, "3V3", "Stick or D-pad", "analogue"],
    ["nunchuk", I2C, "3V3", "Wii Nunchuk", `address ${hex(NUNCHUK_ADDRESS)}`],
    ["marquee", "#be185d", "5V", "Marquee", `${marquee?.pixels} WS2812 lights`],
  ];
}

/** Draws from `top` down, and gives the y below what it drew. */
export function schematicOf(loaded: LoadedBoard, top: number): { shapes: string[]; bottom: number } {
  const { board, readyMade } = loaded;
  const shapes: string[] = [];
  const connections = connectionsOf(loaded).filter((it) => isWired(it, loaded));
  const of = (part: Component): Connection[] => connections.filter((it) => it.part === part);
  const isBuiltIn = (part: Component): boolean => of(part).every((it) => it.isBuiltIn);

  /** Where a pin is on several connectors, it names the one that has most of this part's other pins. */
  function chipEdge(part: Component, isLeft = false): Edge {
    const shared = (pins: readonly unknown[]): number => of(part).filter((it) => pins.includes(it.pin)).length;
    const connectors = isBuiltIn(part) ? [] : (readyMade?.connectors ?? []);
    const ranked = connectors.toSorted((a, b) => shared(b.pins) - shared(a.pins));
    const connectorOf = (label: string): string | undefined =>
      ranked.find((it) => it.pins.map(pinName).includes(label))?.name;
    return { x: CHIP[isLeft ? 0 : 1], isLeft, fill: "#fff", connectorOf };
  }

  /** From the chip to the nearer side of a part. */
  function drawWire(y: number, part: Component, [atChip, atPart, colour]: Wire): void {
    const isLeft = part === "expander" || part === "fixed";
    const [from, to] = [chipEdge(part, !isLeft), { x: isLeft ? EXPANDER[0] : PART[1], isLeft, fill: INK }];
    shapes.push(line(`M${from.x} ${y}H${to.x}`, colour, isBuiltIn(part)));
    shapes.push(...terminal(from, y, atChip, colour), ...terminal(to, y, atPart, colour));
  }

  /** Gives the box's height, which leaves room for its wires and for `leastRows`. */
  function drawModule([left, right]: number[], y: number, module: Module, leastRows = 0): number {
    const [part, colour, supply, title, detail] = module;
    const wires = of(part).map((it): Wire => [pinName(it.pin), it.signal, colour]);
    if (!isBuiltIn(part)) wires.unshift([supply, "VCC", POWER], ["GND", "GND", INK]);
    const height = heightOf(Math.max(wires.length, leastRows));
    shapes.push(
      box(left, y, right - left, height, "#f8fafc", colour),
      text(left + 10, y + 18, title, { fill: colour, size: 15, bold: true }),
      text(left + 10, y + 36, isBuiltIn(part) ? `built in, ${detail}` : detail, { fill: FAINT, size: 12 }),
    );
    wires.forEach((wire, at) => drawWire(y + HEAD + at * ROW, part, wire));
    return height;
  }

  let leftY = top;
  for (const module of modulesOf(loaded)) if (of(module[0]).length) leftY += drawModule(PART, leftY, module) + GAP;

  let rightY = top;
  const onChip = of("switch").map((it) => ({ ...it, label: pinName(it.pin) }));
  shapes.push(...switches(rightY + HEAD, chipEdge("switch"), onChip));
  if (onChip.length) rightY += heightOf(onChip.length + 1);
  if (board.expander) {
    const { chip, address } = board.expander;
    const rows = Object.entries(board.switches).flatMap(([signal, it]) =>
      it.expanderPin === undefined ? [] : { signal, switch: it, label: expanderPinName(chip, it.expanderPin) },
    );
    const module: Module = ["expander", I2C, "3V3", chip.toUpperCase(), `address ${hex(address)}`];
    const height = drawModule(EXPANDER, rightY, module, rows.length + 1);
    shapes.push(...switches(rightY + HEAD, { x: EXPANDER[1], fill: INK }, rows));
    rightY += height;
  }
  for (const connection of of("load")) {
    shapes.push(...load(rightY, chipEdge("load"), connection));
    rightY += LOAD_HEIGHT;
  }
  for (const { pin, signal } of of("fixed")) {
    drawWire(rightY + ROW / 2, "fixed", [pinName(pin), `held ${signal}`, FAINT]);
    rightY += ROW;
  }

  const bottom = Math.max(leftY - GAP, rightY);
  const style = { anchor: "middle", fill: "#fff", size: 18, bold: true } as const;
  const name = text((CHIP[0] + CHIP[1]) / 2, top + 26, CHIPS[board.chip].name, style);
  return { shapes: [box(CHIP[0], top, CHIP[1] - CHIP[0], bottom - top, INK), name, ...shapes], bottom };
}

/** Of a pin on a connector. */
export function pinName(pin: number | string): string {
  return typeof pin === "number" ? `GPIO ${pin}` : pin;
}
