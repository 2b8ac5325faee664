/** A board's wiring sheet: title, schematic, connectors, notes and pin table. */
import { DEFAULT_BRIGHTNESS } from "../../hal/board/board";
import { checkBoard } from "./check";
import { isMcp } from "./chips";
import { CONNECTOR } from "./circuits";
import { COIN_WARNING, connectionsOf, controlsOf, describe, placeOfSwitch, titleOf } from "./connections";
import { sentencesOf } from "./finding";
import type { LoadedBoard } from "./parse";
import { partsOf, summaryOf } from "./parts";
import { isWired, pinName, schematicOf } from "./schematic";
import { box, FAINT, page, text } from "./svg";

const WIDTH = 900;
const MARGIN = 16;
const LINE = 24;
/** A table of pins has its name to its left. */
const TABLE_LEFT = 116;
const CELL_HEIGHT = 40;

interface Cell {
  readonly pin: string;
  readonly use: string;
  /** The builder has a wire to put there. */
  readonly isMarked?: boolean;
}

export function wiringSvg(loaded: LoadedBoard): string {
  const { name, description } = loaded.board;
  const schematic = schematicOf(loaded, 76);
  const shapes = [
    text(MARGIN, 28, description ? `${name}: ${description}` : name, { size: 18, bold: true }),
    text(MARGIN, 54, summaryOf(loaded.board), { size: 14, fill: FAINT }),
    ...schematic.shapes,
  ];
  let top = schematic.bottom + 20;

  function table(title: string, cells: readonly Cell[], perRow: number): void {
    const width = (WIDTH - MARGIN - TABLE_LEFT) / perRow;
    shapes.push(text(MARGIN, top + CELL_HEIGHT / 2, title, { bold: true }));
    for (const [at, { pin, use, isMarked }] of cells.entries()) {
      const [x, y] = [TABLE_LEFT + (at % perRow) * width, top + Math.floor(at / perRow) * CELL_HEIGHT];
      shapes.push(
        box(x, y, width, CELL_HEIGHT, isMarked ? CONNECTOR : "#f8fafc", FAINT),
        text(x + width / 2, y + 13, pin, { anchor: "middle", bold: true }),
        text(x + width / 2, y + 28, use, { anchor: "middle", size: 12 }),
      );
    }
    top += Math.ceil(cells.length / perRow) * CELL_HEIGHT + 8;
  }

  for (const { name, pins } of loaded.readyMade?.connectors ?? []) table(name, connectorCells(loaded, pins), 8);
  for (const note of notesOf(loaded)) {
    shapes.push(text(MARGIN, top + LINE / 2, "•"));
    for (const words of note.match(/\S.{0,117}(?=\s|$)|\S{118}/gu) ?? []) {
      shapes.push(text(MARGIN + 14, top + LINE / 2, words));
      top += LINE;
    }
  }
  top += MARGIN;
  table("Every pin", pinTable(loaded), 4);
  return page(`Wiring of ${name}`, WIDTH, top + 8, shapes);
}

function connectorCells(loaded: LoadedBoard, pins: readonly (number | string)[]): Cell[] {
  return pins.map((pin) => {
    if (typeof pin === "string") return { pin, use: "" };
    const user = connectionsOf(loaded).find((it) => it.pin === pin);
    const owner = loaded.readyMade?.parts?.find((it) => it.pins.includes(pin))?.name;
    const use = user && (user.kind === "dac" ? "DAC" : user.isBuiltIn ? user.part : titleOf(user.signal));
    return {
      pin: pinName(pin),
      use: use ?? owner ?? "free",
      isMarked: user && !user.isBuiltIn && isWired(user, loaded),
    };
  });
}

function pinTable(loaded: LoadedBoard): Cell[] {
  const { board } = loaded;
  const wires = connectionsOf(loaded).filter(({ part }) => part !== "switch" && part !== "stick");
  const cells = wires.map((it) => ({
    pin: pinName(it.pin),
    use: isWired(it, loaded) ? describe(it) : "the DAC, but no wire",
  }));
  for (const [name, it] of Object.entries(board.switches)) {
    const works = controlsOf(name, it).map(titleOf).join(", ");
    cells.push({ pin: placeOfSwitch(board, it), use: it.range ? `${works}, at ${it.range.join("-")}%` : works });
  }
  return cells.sort((a, b) => a.pin.localeCompare(b.pin, "en", { numeric: true }));
}

/** The current of one WS2812 at full white. */
const PIXEL_MA = 60;

/** What a builder must know that a diagram's lines do not show. */
function* notesOf(loaded: LoadedBoard): Generator<string> {
  const { board } = loaded;
  const { panel, expander, nunchuk, spinner, marquee } = board;
  const parts = partsOf(loaded);
  if (parts.length) yield `Besides the board, you need: ${parts.join("; ")}.`;
  for (const { switches, control, holdMs } of board.chords ?? [])
    yield `Hold ${switches.map(titleOf).join(" + ")}${holdMs ? ` for ${holdMs} ms` : ""}: ${titleOf(control)}.`;
  if (board.builtIn?.length) yield "Dashed lines are already on the board.";
  if (loaded.readyMade) yield "Makers change their boards, so go by the names that are printed beside each connector.";

  if (!board.builtIn?.includes("panel")) {
    if (panel.bus.cs === undefined) yield "Wire the panel's CS, if it has one, to GND.";
    if (panel.bus.reset === undefined) yield "Wire the panel's RESET to 3V3.";
    if (panel.backlightPin === undefined) yield "Wire the panel's LED to 3V3. It cannot be dimmed.";
  }

  if (Object.entries(board.switches).some(([name, it]) => controlsOf(name, it).includes("coin") && !it.pushButton))
    yield COIN_WARNING;
  if (expander) {
    const straps = [0, 1, 2].map((bit) => `A${bit} to ${(expander.address >> bit) & 1 ? "3V3" : "GND"}`).join(", ");
    yield `On the expander, wire ${straps}${isMcp(expander) ? " and RESET to 3V3" : ""}.`;
    yield "SDA and SCL each need 4.7 kΩ to 3V3, if the expander's board has none.";
  }
  if (expander && nunchuk) yield "The Nunchuk and the expander share SDA and SCL.";
  if (spinner) yield "A spinner that needs 5 V must have open-collector outputs: no GPIO may see more than 3.3 V.";
  if (spinner) yield "If the ship turns the wrong way, swap the spinner's A and B.";

  if (connectionsOf(loaded).some((it) => it.part === "load"))
    yield (
      "A GPIO cannot drive a lamp or a counter. Each transistor is good for 150 mA; use the voltage that the part " +
      "is made for, and join that supply's ground to GND."
    );
  if (marquee) {
    const mA = Math.ceil((marquee.pixels * PIXEL_MA * (marquee.brightness ?? DEFAULT_BRIGHTNESS)) / 100);
    yield `The marquee takes up to ${mA} mA${mA > 300 ? ", so give it a 5 V supply of its own" : ""}.`;
    yield "Put 330 Ω before the marquee's DIN. If it flickers, raise DIN to 5 V with a 74AHCT125.";
  }
  yield* board.notes ?? [];
  yield* checkBoard(loaded).slice(loaded.gaps.length).map(sentencesOf);
}
