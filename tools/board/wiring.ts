/** A board's wiring sheet: title, schematic, connectors, notes and pin table. */
import { type Board, type BoardSwitch, DEFAULT_BRIGHTNESS } from "../../hal/board/board";
import { checkBoard } from "./check";
import { CONNECTOR } from "./circuits";
import {
  COIN_WARNING,
  connectionsOf,
  controlsOf,
  describe,
  expanderPinName,
  isMcp,
  titleOf,
  type Connection,
} from "./connections";
import { wordsOf } from "./finding";
import type { LoadedBoard } from "./parse";
import { partsOf, summaryOf } from "./parts";
import { COLOURS, isWired, pinName, Schematic } from "./schematic";
import { box, dot, FAINT, page, text } from "./svg";

const WIDTH = 900;
const MARGIN = 16;
const LINE = 24;
/** One pin of a connector, of which so many fit in a row. */
const CELL = { width: 96, height: 40, perRow: 8 };

interface TableRow {
  readonly part: Connection["part"];
  readonly pin: string;
  readonly use: string;
}

export function wiringSvg(loaded: LoadedBoard): string {
  const { name, description } = loaded.board;
  const schematic = new Schematic(loaded, 76);
  const shapes = [
    text(MARGIN, 28, description ? `${name}: ${description}` : name, { size: 18, bold: true }),
    text(MARGIN, 54, summaryOf(loaded.board), { size: 14, fill: FAINT }),
    ...schematic.shapes,
  ];

  let y = drawConnectors(loaded, schematic.bottom + 20, shapes) - 8;
  for (const note of notesOf(loaded)) {
    shapes.push(text(MARGIN, y + LINE, "•"));
    for (const words of note.match(/\S.{0,117}(?=\s|$)|\S{118}/gu) ?? [])
      shapes.push(text(MARGIN + 14, (y += LINE), words));
  }

  const rows = pinTable(loaded);
  const perColumn = Math.ceil(rows.length / 2);
  const width = (WIDTH - 3 * MARGIN) / 2;
  const top = y + 40;
  for (const column of [0, 1]) {
    const x = MARGIN + column * (width + MARGIN);
    shapes.push(text(x + 28, top, "Pin", { bold: true }), text(x + 110, top, "Goes to", { bold: true }));
    rows.slice(column * perColumn, (column + 1) * perColumn).forEach(({ part, pin, use }, at) => {
      const y = top + (at + 1) * LINE;
      if (at % 2 === 0) shapes.push(box(x, y - LINE / 2, width, LINE, "#f1f5f9"));
      shapes.push(dot(x + 14, y, COLOURS[part]), text(x + 28, y, pin), text(x + 110, y, use));
    });
  }
  return page(`Wiring of ${name}`, WIDTH, top + (perColumn + 1) * LINE, shapes);
}

/** Draws each connector as a row of pins, with what is on each. Returns the y below them. */
function drawConnectors(loaded: LoadedBoard, top: number, shapes: string[]): number {
  const { connectors = [], parts = [] } = loaded.readyMade ?? {};
  const connections = connectionsOf(loaded);
  for (const { name, pins } of connectors) {
    shapes.push(text(MARGIN, top + CELL.height / 2, name, { bold: true }));
    pins.forEach((pin, at) => {
      const x = WIDTH - MARGIN - (CELL.perRow - (at % CELL.perRow)) * CELL.width;
      const y = top + Math.floor(at / CELL.perRow) * CELL.height;
      const user = connections.find((it) => it.pin === pin);
      const owner = parts.find((it) => it.pins.includes(Number(pin)))?.name;
      const use = user && (user.kind === "dac" ? "DAC" : user.isBuiltIn ? user.part : titleOf(user.signal));
      const isWanted = user && !user.isBuiltIn && isWired(user, loaded);
      shapes.push(
        box(x, y, CELL.width, CELL.height, isWanted ? CONNECTOR : "#f8fafc", FAINT),
        text(x + CELL.width / 2, y + 13, pinName(pin), { anchor: "middle", bold: true }),
        text(x + CELL.width / 2, y + 28, use ?? owner ?? (typeof pin === "number" ? "free" : ""), {
          anchor: "middle",
          size: 12,
        }),
      );
    });
    top += Math.ceil(pins.length / CELL.perRow) * CELL.height + 8;
  }
  return top;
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
    const use = controlsOf(name, wired).map(titleOf).join(", ");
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
        it.analogPin === pin ? `${controlsOf(name, it).map(titleOf).join(", ")} at ${it.range?.join("-")}%` : [],
      )
      .join("; ");
  if (connection.kind === "dac") return isWired(connection, loaded) ? "amplifier IN" : "nothing: the DAC drives it too";
  return describe(connection).replace(/^the |'s/g, "");
}

function switchUse(name: string, { to, pull }: BoardSwitch): string {
  const [closed, open] = to === "3v3" ? ["3V3", "GND"] : ["GND", "3V3"];
  return `${titleOf(name)} switch, to ${closed}${pull === "external" ? `, with 10 kΩ to ${open}` : ""}`;
}

/** The current of one WS2812 at full white. */
const PIXEL_MA = 60;

/** What a builder must know that a diagram's lines do not show. */
function* notesOf(loaded: LoadedBoard): Generator<string> {
  const { board } = loaded;
  const parts = partsOf(loaded);
  if (parts.length) yield `Besides the board, you need: ${parts.join("; ")}.`;
  for (const { switches, control, holdMs } of board.chords ?? [])
    yield `Hold ${switches.map(titleOf).join(" + ")}${holdMs ? ` for ${holdMs} ms` : ""}: ${titleOf(control)}.`;
  if (board.builtIn?.length) yield "Dashed lines are already on the board.";
  if (loaded.readyMade) yield "Makers change their boards, so go by the names that are printed beside each connector.";
  if (!board.builtIn?.includes("panel")) yield* panelNotes(board.panel);
  yield* inputNotes(board);
  yield* outputNotes(loaded);
  yield* board.notes ?? [];
  // A cure with two wordings is about the file or the form, and not about the wires.
  for (const it of checkBoard(loaded).slice(loaded.gaps.length))
    yield wordsOf(typeof it.cure === "string" ? it : { ...it, cure: "" }, "form");
}

function* panelNotes({ bus, backlightPin }: Board["panel"]): Generator<string> {
  if (bus.cs === undefined) yield "Wire the panel's CS, if it has one, to GND.";
  if (bus.reset === undefined) yield "Wire the panel's RESET to 3V3.";
  if (backlightPin === undefined) yield "Wire the panel's LED to 3V3. It cannot be dimmed.";
}

function* inputNotes({ switches, expander, nunchuk, spinner }: Board): Generator<string> {
  if (Object.entries(switches).some(([name, it]) => controlsOf(name, it).includes("coin") && !it.pushButton))
    yield COIN_WARNING;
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
