/** Lays a page of the service menu out as bands, and paints a band. Every host that shows the menu uses both. */
import { divide } from "../../src/core/fixed";
import { Colour } from "../../src/view/colours";
import { columnsIn, isShort, wrap, wrapEvenly } from "../../src/view/layout";
import type { Size } from "../board/board";
import { BLACK, type Font, type ServicePage, type ServiceRow, type SpriteLayer, textWidth } from "../ports";
import { type Atlas, type Brush, drawText } from "../sprites/atlas";

/** Pixels between the text and the panel's sides. */
export const MARGIN = 5;

/** A strip of a service page from side to side, with a line of text. A page's bands cover the panel. */
export interface Band {
  readonly top: number;
  readonly height: number;
  readonly style: keyof typeof STYLES;
  readonly font: Font;
  readonly label: string;
  readonly value: string;
  readonly swatch: number | undefined;
  readonly border: boolean;
}

/** With fewer columns, too many rows would take two lines, so the smaller font is used. */
const FEWEST_COLUMNS = 27;
/** Pixels between two lines of text: the least, and the most. */
const TIGHT = 2;
const LOOSE = 7;

/** One line of a row. A row that is too wide for the panel has several. */
interface Line extends ServiceRow {
  readonly row: number;
}

/** Lays a page out for a panel of any size, as bands from the top to the bottom. */
export function layOut(page: ServicePage, panel: Size, { small, medium }: SpriteLayer["fonts"]): Band[] {
  const inside = panel.width - 2 * MARGIN;
  const font = columnsIn(inside, medium) >= FEWEST_COLUMNS ? medium : small;
  const short = isShort(panel);
  const titleHeight = font.height + (short ? 7 : 14);
  const hintHeight = small.height + TIGHT + (short ? 0 : 1);
  const foot = short ? 2 : 5;
  const rows = page.rows.map((row, index) => linesOf(row, index, columnsIn(inside, font)));

  const fit = (texts: readonly string[]): { hints: string[][]; room: number; leaves: Line[][] } => {
    const hints = texts.map((text) => wrapEvenly(text, columnsIn(inside, small)));
    const room = panel.height - titleHeight - hints.flat().length * hintHeight - foot;
    return { hints, room, leaves: leavesOf(rows, page.pinned ?? 0, divide(room, font.height + TIGHT)) };
  };
  // On a page whose leaves can be turned, the first hint says how. It is left out if one leaf is enough.
  let fitted = fit(page.hints.slice(page.leavesTurned === undefined ? 0 : 1));
  if (fitted.leaves.length > 1) fitted = fit(page.hints);
  const { hints, room, leaves } = fitted;
  const leaf = leafToShow(page, leaves);
  const pitch = Math.min(font.height + LOOSE, divide(room, Math.max(1, ...leaves.map((it) => it.length))));

  const bands: Band[] = [];
  let top = 0;
  const add = (height: number, style: Band["style"], font: Font, row: Partial<ServiceRow> = {}): void => {
    const { label = "", value = "", swatch } = row;
    if (height > 0) bands.push({ top, height, style, font, label, value, swatch, border: page.border });
    top += height;
  };
  const count = leaves.length > 1 ? ` ${leaf + 1}/${leaves.length}` : "";
  add(titleHeight, "title", font, { label: page.title + count });
  const chosen = page.editing ? "editing" : "selected";
  for (const line of leaves[leaf]) add(pitch, line.row === page.selected ? chosen : "row", font, line);
  add(titleHeight + room - top, "row", font);
  hints.forEach((lines, index) => {
    for (const label of lines) add(hintHeight, index === 0 && page.warns ? "warning" : "hint", small, { label });
  });
  add(foot, "row", font);
  return bands;
}

/** The value goes beside the end of the label, or else under it. */
function linesOf({ label, value, swatch }: ServiceRow, row: number, columns: number): Line[] {
  const lines = wrap(label, columns).map((text) => ({ row, label: text, value: "", swatch }));
  const last = lines[lines.length - 1];
  if (last.label.length + value.length < columns) last.value = value;
  else if (value) lines.push(...wrap(value, columns).map((text) => ({ row, label: "", value: text, swatch })));
  return lines;
}

/** Shares the rows out in order, and never parts the lines of one. Rows stay pinned only if others have room too. */
function leavesOf(rows: readonly Line[][], pinned: number, capacity: number): Line[][] {
  const head = rows.slice(0, pinned).flat();
  if (head.length > 0 && head.length > capacity - 2) return leavesOf(rows, 0, capacity);
  const leaves = [[...head]];
  for (const lines of rows.slice(pinned)) {
    if (leaves[leaves.length - 1].length + lines.length > capacity) leaves.push([...head]);
    leaves[leaves.length - 1].push(...lines);
  }
  return leaves;
}

function leafToShow({ selected, focus = selected, leavesTurned }: ServicePage, leaves: readonly Line[][]): number {
  if (leavesTurned !== undefined) return ((leavesTurned % leaves.length) + leaves.length) % leaves.length;
  const found = leaves.findIndex((lines) => lines.some((line) => line.row === focus));
  return Math.max(found, 0);
}

const NAVY = 0x21ad;

const STYLES = Object.freeze({
  title: Object.freeze({ paper: BLACK, label: Colour.amber, value: Colour.grey }),
  row: Object.freeze({ paper: BLACK, label: Colour.white, value: Colour.cyan }),
  selected: Object.freeze({ paper: NAVY, label: Colour.white, value: Colour.cyan }),
  editing: Object.freeze({ paper: Colour.amber, label: BLACK, value: BLACK }),
  hint: Object.freeze({ paper: BLACK, label: Colour.grey, value: BLACK }),
  warning: Object.freeze({ paper: BLACK, label: Colour.red, value: BLACK }),
});

export function paintBand(brush: Brush, atlas: Atlas, band: Band, panel: Size): void {
  const { top, height, style, font, label, value, swatch } = band;
  const { width } = panel;
  const colours = STYLES[style];
  const y = top + ((height - font.height) >> 1);
  const centred = style === "title" || style === "hint" || style === "warning";
  const x = centred && !value ? (width - textWidth(label, font)) >> 1 : MARGIN;

  brush.fillRectangle(colours.paper, 0, top, width, height);
  if (style === "title") brush.fillRectangle(Colour.amber, MARGIN, top + height - 2, width - 2 * MARGIN, 1);
  if (swatch !== undefined) brush.fillRectangle(swatch, width >> 1, top + 1, (width >> 1) - MARGIN, height - 2);
  drawText(brush, atlas, { text: label, font, colour: colours.label, x, y });
  drawText(brush, atlas, { text: value, font, colour: colours.value, x: width - MARGIN - textWidth(value, font), y });
  if (!band.border) return;
  brush.fillRectangle(Colour.white, 0, top, 1, height);
  brush.fillRectangle(Colour.white, width - 1, top, 1, height);
  if (top === 0) brush.fillRectangle(Colour.white, 0, 0, width, 1);
  if (top + height === panel.height) brush.fillRectangle(Colour.white, 0, panel.height - 1, width, 1);
}
