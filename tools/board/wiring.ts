/** A board's wiring sheet: title, schematic, pin table and notes. */
import type { Board, BoardSwitch } from "../../hal/board";
import { checkBoard } from "./check";
import { connectionsOf, expanderPinName, type Connection } from "./connections";
import type { LoadedBoard } from "./load";
import { COLOURS, isWired, Schematic } from "./schematic";
import { box, dot, FAINT, page, text } from "./svg";

const WIDTH = 1080;
const MARGIN = 32;
const LINE = 24;

interface TableRow {
  readonly part: Connection["part"];
  readonly pin: string;
  readonly use: string;
}

export function wiringSvg(loaded: LoadedBoard): string {
  const { name, description } = loaded.board;
  const schematic = new Schematic(loaded, 100);
  const shapes = [
    text(MARGIN, 40, name, { size: 24, bold: true }),
    text(MARGIN, 68, description, { size: 15, fill: FAINT }),
    ...schematic.shapes,
  ];

  const rows = pinTable(loaded);
  const perColumn = Math.ceil(rows.length / 2);
  const width = (WIDTH - 3 * MARGIN) / 2;
  const top = schematic.bottom + 40;
  for (const column of [0, 1]) {
    const x = MARGIN + column * (width + MARGIN);
    shapes.push(text(x + 28, top, "Pin", { bold: true }), text(x + 110, top, "Goes to", { bold: true }));
    rows.slice(column * perColumn, (column + 1) * perColumn).forEach(({ part, pin, use }, at) => {
      const y = top + (at + 1) * LINE;
      if (at % 2 === 0) shapes.push(box(x, y - LINE / 2, width, LINE, "#f1f5f9"));
      shapes.push(dot(x + 14, y, COLOURS[part]), text(x + 28, y, pin), text(x + 110, y, use));
    });
  }

  let y = top + perColumn * LINE + 16;
  for (const note of notes(loaded)) {
    shapes.push(text(MARGIN, y + LINE, "•"));
    for (const words of note.match(/\S.{0,139}(?=\s|$)|\S{140}/gu) ?? [])
      shapes.push(text(MARGIN + 14, (y += LINE), words));
  }
  return page(`Wiring of ${name}`, WIDTH, y + MARGIN, shapes);
}

function pinTable(loaded: LoadedBoard): TableRow[] {
  const { board } = loaded;
  const rows = connectionsOf(loaded).map((it) => ({ part: it.part, pin: `GPIO ${it.pin}`, use: useOf(it, board) }));
  for (const [name, wired] of Object.entries(board.switches))
    if (board.expander && wired.expanderPin !== undefined) {
      const pin = expanderPinName(board.expander.chip, wired.expanderPin);
      rows.push({ part: "switch", pin, use: switchUse(name, wired) });
    }
  const isGpio = ({ pin }: TableRow): number => Number(pin.startsWith("GPIO"));
  return rows.sort((a, b) => isGpio(b) - isGpio(a) || a.pin.localeCompare(b.pin, "en", { numeric: true }));
}

function useOf(connection: Connection, board: Board): string {
  const { part, signal, switch: wired } = connection;
  if (wired) return switchUse(signal, wired);
  if (!isWired(connection, board)) return "nothing: the DAC drives it too";
  return `${part === "speaker" ? "amplifier" : part} ${signal}`;
}

function switchUse(name: string, { to, pull }: BoardSwitch): string {
  const [closed, open] = to === "3v3" ? ["3V3", "GND"] : ["GND", "3V3"];
  return `switch ${name}, to ${closed}${pull === "external" ? `, with a resistor to ${open}` : ""}`;
}

function notes(loaded: LoadedBoard): string[] {
  const { chords = [], builtIn = [], notes = [], expander, panel } = loaded.board;
  const all = chords.map(({ switches, control, holdMs }) => {
    return `Hold ${switches.join(" + ")}${holdMs ? ` for ${holdMs} ms` : ""}: ${control}.`;
  });
  if (builtIn.length) all.push("Dashed lines are already on the board.");
  if (!builtIn.includes("panel")) {
    if (loaded.defines.ili9341.cs_pin === undefined) all.push("Wire the panel's CS, if it has one, to GND.");
    if (loaded.defines.ili9341.rst_pin === undefined) all.push("Wire the panel's RESET to 3V3.");
    if (panel.backlightPin === undefined) all.push("Wire the panel's LED to 3V3. It cannot be dimmed.");
  }
  if (expander) {
    const straps = [0, 1, 2].map((bit) => `A${bit} to ${(expander.address >> bit) & 1 ? "3V3" : "GND"}`).join(", ");
    all.push(
      `On the expander, wire ${straps} and RESET to 3V3. SDA and SCL each need 4.7 kΩ to 3V3, if its board has none.`,
    );
  }
  return [...all, ...notes, ...checkBoard(loaded).map((it) => it.message)];
}
