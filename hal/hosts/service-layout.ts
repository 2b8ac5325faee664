import { divide } from "../../src/core/fixed";
import { isShort } from "../../src/view/column";
import { columnsIn, wrap, wrapEvenly } from "../../src/view/text";
import type { Size } from "../board/panel";
import type { Font, ServicePage, ServiceRow, SpriteLayer } from "../ports";
import { type Band, MARGIN } from "./service-band";

/** With fewer, too many rows would take two lines, so the smaller font is used. */
const FEWEST_COLUMNS = 27;
/** Pixels from one line of text to the next: the least, and the most. */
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
  const add = (height: number, style: Band["style"], font: Font, { label, value, swatch }: ServiceRow): void => {
    if (height > 0) bands.push({ top, height, style, font, label, value, swatch, border: page.border });
    top += height;
  };
  add(titleHeight, "title", font, plain(leaves.length > 1 ? `${page.title} ${leaf + 1}/${leaves.length}` : page.title));
  const chosen = page.editing ? "editing" : "selected";
  for (const line of leaves[leaf]) add(pitch, line.row === page.selected ? chosen : "row", font, line);
  add(titleHeight + room - top, "row", font, plain(""));
  hints.forEach((lines, index) => {
    for (const line of lines) add(hintHeight, index === 0 && page.warns ? "warning" : "hint", small, plain(line));
  });
  add(foot, "row", font, plain(""));
  return bands;
}

function plain(label: string): ServiceRow {
  return { label, value: "" };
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
