/** A board's wiring sheet: title, schematic, pin table and notes. */
import { type Board, type BoardSwitch, DEFAULT_BRIGHTNESS } from "../../hal/board/board";
import { checkBoard } from "./check";
import { connectionsOf, controlsOf, describe, expanderPinName, isMcp, type Connection } from "./connections";
import { wordsOf } from "./finding";
import type { LoadedBoard } from "./parse";
import { partsOf } from "./parts";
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
  const { name, description = "" } = loaded.board;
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
  for (const note of notesOf(loaded)) {
    shapes.push(text(MARGIN, y + LINE, "•"));
    for (const words of note.match(/\S.{0,139}(?=\s|$)|\S{140}/gu) ?? [])
      shapes.push(text(MARGIN + 14, (y += LINE), words));
  }
  return page(`Wiring of ${name}`, WIDTH, y + MARGIN, shapes);
}

function pinTable(loaded: LoadedBoard): TableRow[] {
  const { switches, expander } = loaded.board;
  const rows = connectionsOf(loaded).map((it) => ({ part: it.part, pin: `GPIO ${it.pin}`, use: useOf(it, loaded) }));
  for (const [name, wired] of Object.entries(switches)) {
    if (expander && wired.expanderPin !== undefined)
      rows.push({
        part: "switch",
        pin: expanderPinName(expander.chip, wired.expanderPin),
        use: switchUse(name, wired),
      });
    const use = controlsOf(name, wired).join(", ");
    if (wired.nunchuk)
      rows.push({ part: "nunchuk", pin: "Nunchuk", use: `${wired.nunchuk.toUpperCase()} works ${use}` });
  }
  const isGpio = ({ pin }: TableRow): number => Number(pin.startsWith("GPIO"));
  return rows.sort((a, b) => isGpio(b) - isGpio(a) || a.pin.localeCompare(b.pin, "en", { numeric: true }));
}

function useOf(connection: Connection, loaded: LoadedBoard): string {
  const { part, signal, pin, switch: wired } = connection;
  if (wired) return switchUse(signal, wired);
  if (part === "stick")
    return Object.entries(loaded.board.switches)
      .flatMap(([name, it]) =>
        it.analogPin === pin ? `${controlsOf(name, it).join(", ")} at ${it.range?.join("-")}%` : [],
      )
      .join("; ");
  if (connection.kind === "dac") return isWired(connection, loaded) ? "amplifier IN" : "nothing: the DAC drives it too";
  return describe(connection).replace(/^the |'s/g, "");
}

function switchUse(name: string, { to, pull }: BoardSwitch): string {
  const [closed, open] = to === "3v3" ? ["3V3", "GND"] : ["GND", "3V3"];
  return `switch ${name}, to ${closed}${pull === "external" ? `, with a resistor to ${open}` : ""}`;
}

/** The current of one WS2812 at full white. */
const PIXEL_MA = 60;

/** What a builder must know that a diagram's lines do not show. */
function* notesOf(loaded: LoadedBoard): Generator<string> {
  const { board } = loaded;
  const parts = partsOf(board);
  if (parts.length) yield `Besides the board, you need: ${parts.join("; ")}.`;
  for (const { switches, control, holdMs } of board.chords ?? [])
    yield `Hold ${switches.join(" + ")}${holdMs ? ` for ${holdMs} ms` : ""}: ${control}.`;
  if (board.builtIn?.length) yield "Dashed lines are already on the board.";
  if (!board.builtIn?.includes("panel")) yield* panelNotes(board.panel);
  yield* inputNotes(board);
  yield* outputNotes(loaded);
  yield* board.notes ?? [];
  yield* checkBoard(loaded).map((it) => wordsOf(it, "file"));
}

function* panelNotes({ bus, backlightPin }: Board["panel"]): Generator<string> {
  if (bus.cs === undefined) yield "Wire the panel's CS, if it has one, to GND.";
  if (bus.reset === undefined) yield "Wire the panel's RESET to 3V3.";
  if (backlightPin === undefined) yield "Wire the panel's LED to 3V3. It cannot be dimmed.";
}

function* inputNotes({ expander, nunchuk, spinner }: Board): Generator<string> {
  if (expander) {
    const straps = [0, 1, 2].map((bit) => `A${bit} to ${(expander.address >> bit) & 1 ? "3V3" : "GND"}`).join(", ");
    yield (
      `On the expander, wire ${straps}${isMcp(expander) ? " and RESET to 3V3" : ""}. ` +
      "SDA and SCL each need 4.7 kΩ to 3V3, if its board has none."
    );
  }
  if (expander && nunchuk) yield "The Nunchuk and the expander share SDA and SCL.";
  if (spinner)
    yield (
      "A spinner that needs 5 V must have open-collector outputs: no GPIO may see more than 3.3 V. " +
      "If the ship turns the wrong way, swap A and B."
    );
}

function* outputNotes(loaded: LoadedBoard): Generator<string> {
  const { marquee } = loaded.board;
  if (connectionsOf(loaded).some((it) => it.part === "load"))
    yield (
      "A GPIO cannot drive a lamp or a counter. Each transistor is good for 150 mA; use the voltage that the part " +
      "is made for, and join that supply's ground to GND."
    );
  if (marquee) {
    const mA = Math.ceil((marquee.pixels * PIXEL_MA * (marquee.brightness ?? DEFAULT_BRIGHTNESS)) / 100);
    yield (
      `The marquee takes up to ${mA} mA at its capped brightness` +
      `${mA > 300 ? ", so give it a 5 V supply of its own" : ""}. Put 330 Ω before its DIN, and if it flickers, raise DIN to 5 V with a 74AHCT125.`
    );
  }
}
