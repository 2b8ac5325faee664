/** The chip in the middle, the panel and the amplifier to its left, the switches to its right. No wires cross. */
import type { Board, BoardSwitch } from "../../hal/board";
import { CHIPS } from "./chips";
import { connectionsOf, controlsOf, expanderPinName, type Connection } from "./connections";
import type { LoadedBoard } from "./load";
import { box, dot, FAINT, INK, line, text } from "./svg";

export const COLOURS = { panel: "#2563eb", speaker: "#9333ea", expander: "#b45309", switch: "#15803d" };
const POWER = "#dc2626";

const ROW = 30;
const HEAD = 62;
/** Left and right edges. */
const PART = [32, 212];
const CHIP = [292, 482];
const EXPANDER = [542, 692];
const RAIL = 880;

interface Wire {
  /** The names of its two ends. */
  readonly chip: string;
  readonly part: string;
  readonly colour: string;
}

interface SwitchRow {
  readonly name: string;
  readonly wired: BoardSwitch;
  /** The name of its pin. */
  readonly label: string;
}

const GROUND: Wire = { chip: "GND", part: "GND", colour: INK };

/** The DAC's other pin is driven, but goes nowhere. */
export function isWired({ kind, pin }: Connection, board: Board): boolean {
  return kind !== "dac" || pin === (board.speakerPin ?? 25);
}

export class Schematic {
  readonly shapes: string[] = [];
  readonly bottom: number;
  private readonly board: Board;
  private readonly connections: Connection[];

  constructor(loaded: LoadedBoard, top: number) {
    const board = (this.board = loaded.board);
    this.connections = connectionsOf(loaded).filter((it) => isWired(it, board));
    const { width, height, hz } = loaded.defines.ili9341;

    const detail = `${width} x ${height}, ${hz / 1e6} MHz`;
    let left = this.part(top, "panel", `${board.panel.controller.toUpperCase()} panel`, detail, "3V3");
    const amplifier = board.speaker === "dac" ? "Analogue amplifier" : "I2S amplifier";
    if (board.speaker) left = this.part(left + 20, "speaker", amplifier, "to the speaker", "5V");

    const direct = Object.entries(board.switches).filter(([, it]) => it.pin !== undefined);
    const rows = direct.map(([name, it]) => ({ name, wired: it, label: `GPIO ${it.pin}` }));
    const below = rows.length ? this.switches(top + HEAD, CHIP[1], "#fff", rows) : top;
    this.bottom = Math.max(left, this.expander(below));

    const middle = (CHIP[0] + CHIP[1]) / 2;
    this.shapes.unshift(
      box(CHIP[0], top, CHIP[1] - CHIP[0], this.bottom - top, INK),
      text(middle, top + 26, CHIPS[board.chip].name, { anchor: "middle", fill: "#fff", size: 18, bold: true }),
    );
  }

  /** Draws a part to the left of the chip. This and the next two return the y below what they drew. */
  private part(top: number, part: "panel" | "speaker", title: string, detail: string, supply: string): number {
    const isBuiltIn = this.board.builtIn?.includes(part);
    const wires = this.wires(part, isBuiltIn ? undefined : supply);
    const height = HEAD + wires.length * ROW - 8;
    this.heading(PART, top, height, COLOURS[part], title, isBuiltIn ? `built in, ${detail}` : detail);
    wires.forEach((wire, at) => this.wire(top + HEAD + at * ROW, CHIP[0], PART[1], wire, isBuiltIn));
    return top + height;
  }

  private expander(top: number): number {
    const { expander, switches } = this.board;
    if (!expander) return top;
    const rows = Object.entries(switches).flatMap(([name, wired]) =>
      wired.expanderPin === undefined ? [] : { name, wired, label: expanderPinName(expander.chip, wired.expanderPin) },
    );
    const wires = this.wires("expander", "3V3");
    const height = HEAD + Math.max(wires.length, rows.length + 1) * ROW - 8;
    const address = `address 0x${expander.address.toString(16)}`;
    this.heading(EXPANDER, top, height, COLOURS.expander, expander.chip.toUpperCase(), address);
    wires.forEach((wire, at) => this.wire(top + HEAD + at * ROW, CHIP[1], EXPANDER[0], wire));
    this.switches(top + HEAD, EXPANDER[1], INK, rows);
    return top + height;
  }

  /** Draws switches from the right edge of a box, at `x`, to a ground rail that returns to it. */
  private switches(top: number, x: number, fill: string, rows: readonly SwitchRow[]): number {
    const isBuiltIn = this.board.builtIn?.includes("switches") && x === CHIP[1];
    const colour = COLOURS.switch;
    const gap = RAIL - 76;
    const returnY = top + rows.length * ROW;
    const grounded = rows.findIndex(({ wired }) => wired.to !== "3v3");
    if (grounded >= 0)
      this.shapes.push(
        line(`M${RAIL} ${top + grounded * ROW}V${returnY}H${x}`, INK, isBuiltIn),
        dot(x, returnY, INK, "#fff"),
        text(x - 12, returnY, "GND", { anchor: "end", fill }),
      );

    rows.forEach(({ name, wired, label }, at) => {
      const y = top + at * ROW;
      const isHigh = wired.to === "3v3";
      const works = controlsOf(name, wired).join(", ");
      this.shapes.push(
        line(`M${x} ${y}H${gap}`, colour, isBuiltIn),
        line(`M${gap} ${y}l26 -11`, colour),
        line(`M${gap + 28} ${y}H${isHigh ? gap + 42 : RAIL}`, isHigh ? POWER : INK),
        isHigh ? text(gap + 45, y, "3V3", { fill: POWER, size: 12 }) : dot(RAIL, y, INK),
        ...[x, gap, gap + 28].map((cx) => dot(cx, y, colour, "#fff")),
        text(x - 12, y, label, { anchor: "end", fill }),
        text(RAIL + 16, works === name ? y : y - 6, name, { bold: true }),
      );
      if (works !== name) this.shapes.push(text(RAIL + 16, y + 7, works, { fill: FAINT, size: 11 }));
      if (wired.pull === "external" && !isBuiltIn)
        this.shapes.push(
          line(`M${x + 14} ${y}v-12h8m0 -3h16v6h-16z`, FAINT),
          dot(x + 14, y, colour),
          text(x + 42, y - 12, `10k to ${isHigh ? "GND" : "3V3"}`, { fill: FAINT, size: 11 }),
        );
    });
    return returnY + ROW - 8;
  }

  private wires(part: Connection["part"], supply: string | undefined): Wire[] {
    const signals = this.connections
      .filter((it) => it.part === part)
      .map(({ pin, signal }) => ({ chip: `GPIO ${pin}`, part: signal, colour: COLOURS[part] }));
    return supply ? [{ chip: supply, part: "VCC", colour: POWER }, GROUND, ...signals] : signals;
  }

  private heading(
    [left, right]: number[],
    top: number,
    height: number,
    colour: string,
    title: string,
    detail: string,
  ): void {
    this.shapes.push(
      box(left, top, right - left, height, "#f8fafc", colour),
      text(left + 12, top + 18, title, { fill: colour, size: 15, bold: true }),
      text(left + 12, top + 36, detail, { fill: FAINT, size: 12 }),
    );
  }

  private wire(y: number, chipX: number, partX: number, { chip, part, colour }: Wire, dashed?: boolean): void {
    const way = Math.sign(partX - chipX);
    this.shapes.push(
      line(`M${chipX} ${y}H${partX}`, colour, dashed),
      dot(chipX, y, colour, "#fff"),
      dot(partX, y, colour, "#fff"),
      text(chipX - 12 * way, y, chip, { fill: "#fff", anchor: way > 0 ? "end" : undefined }),
      text(partX + 12 * way, y, part, { anchor: way < 0 ? "end" : undefined }),
    );
  }
}
