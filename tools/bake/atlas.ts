/** Bakes looks and fonts into masks for one panel. Nothing here needs Node, or runs a game's code. */
import type { Size } from "../../hal/board/board";
import { FONT_NAMES, OFFSET_BITS, SLOPES, wayOf } from "../../hal/sprites/atlas";
import { line, type Stroke, transform } from "../../src/kit/art/outline";
import { drawFont } from "./fonts";
import { drawInto, drawTrimmed, type Picture } from "./strokes";

export interface Drawing {
  /** RGB565. */
  readonly colour: number;
  readonly strokes: readonly Stroke[];
}

/** A look once its `draw` has run. It is plain data, and suits any panel. */
export interface DrawnLook {
  readonly headings: number;
  readonly crisp: boolean;
  /** Facing right, with their strokes in the field's units. */
  readonly poses: readonly Drawing[];
}

export const FIELD_UNITS = 1024;
/** Lines are a pixel wide on a panel whose longer side is this. */
const DRAWN_FOR = 320;

/** The atlas of each heading of each pose of these looks. */
export function bakeLooks(looks: readonly DrawnLook[], panel: Size): Uint8Array<ArrayBuffer> {
  const pixel = FIELD_UNITS / Math.max(panel.width, panel.height);
  const drawings = looks.flatMap(({ headings, crisp, poses }) =>
    poses.flatMap(({ colour, strokes }) =>
      Array.from({ length: headings }, (_, step) => {
        const turned = transform(strokes, 1, step / headings);
        return { colour, strokes: transform(crisp ? snapped(turned, pixel) : turned, DRAWN_FOR / FIELD_UNITS) };
      }),
    ),
  );
  return bakeAtlas(drawings, panel);
}

function snapped(strokes: readonly Stroke[], pixel: number): Stroke[] {
  const snap = (length: number): number => Math.sign(length) * Math.round(Math.abs(length) / pixel) * pixel;
  // The edge of a bare fill belongs between pixels, and is left where it is.
  return strokes.map((it) => (it.width === 0 ? it : { ...it, points: it.points.map(([x, y]) => [snap(x), snap(y)]) }));
}

/**
 * Every picture, by its number, and the fonts, for a panel either way up. The strokes are in the pixels of a panel whose
 * longer side is DRAWN_FOR. hal/sprites/atlas.ts gives the format.
 */
export function bakeAtlas(drawings: readonly Drawing[], { width, height }: Size): Uint8Array<ArrayBuffer> {
  const sheets = new Sheets();
  const fonts = FONT_NAMES.flatMap((name) => {
    const { advance, glyphs } = drawFont(name, Math.min(width, height));
    return [advance, glyphs[0].width, glyphs[0].height, ...sheets.add(...glyphs)];
  });
  // Pictures that differ only in colour share a mask.
  const placed = new Map<Picture, number[]>();
  const looks = drawings.flatMap(({ colour, strokes }) => {
    const picture = drawOnce(strokes, Math.max(width, height) / DRAWN_FOR);
    const place = placed.get(picture) ?? sheets.add(picture);
    placed.set(picture, place);
    return [picture.left, picture.top, picture.width, picture.height, ...place, colour];
  });
  const slopes = Array.from({ length: SLOPES }, (_, slope) => {
    const [dx, dy] = wayOf(slope);
    const top = Math.min(dy, 0);
    const [sheet, row] = sheets.add(drawInto([line(`0,0 ${dx},${dy}`)], 0, top, dx + 1, Math.abs(dy) + 1));
    return [sheet, row - top];
  }).flat();

  const head = [sheets.all.length, drawings.length, ...fonts];
  const pixels = sheets.all.map(pixelsOf);
  // Poco reads whole words.
  const table = new Int16Array(2 * Math.ceil((head.length + 4 * sheets.all.length + slopes.length + looks.length) / 2));
  let offset = table.byteLength;
  const places = sheets.all.flatMap((sheet, index) => {
    const start = offset;
    offset += pixels[index].length;
    return [sheet.width, sheet.height, start % (1 << OFFSET_BITS), start >> OFFSET_BITS];
  });
  table.set([...head, ...places, ...slopes, ...looks]);
  const atlas = new Uint8Array(offset);
  let at = 0;
  for (const piece of [new Uint8Array(table.buffer), ...pixels]) {
    atlas.set(piece, at);
    at += piece.length;
  }
  return atlas;
}

const pictures = new Map<string, Picture>();

/** A save changes few of a game's pictures or none, and drawing them all again was half the wait for a reload. */
function drawOnce(strokes: readonly Stroke[], size: number): Picture {
  const key = JSON.stringify([size, strokes]);
  const picture = pictures.get(key) ?? drawTrimmed(enlarged(strokes, size));
  pictures.set(key, picture);
  return picture;
}

/** Lines thicken more slowly than shapes grow, and never thin: under a pixel they would only look dim. */
function enlarged(strokes: readonly Stroke[], size: number): Stroke[] {
  return transform(strokes, size).map((it) => ({ ...it, width: (it.width ?? 1) * Math.sqrt(Math.max(size, 1)) }));
}

/** Each sheet costs a Bitmap in RAM, so pictures of nearly one width share a sheet. */
const WIDTH_STEP = 8;
/** The atlas's table holds rows in 16 bits with a sign. */
const MOST_ROWS = 0x7fff;

interface Sheet {
  readonly width: number;
  height: number;
  readonly pictures: Picture[];
}

/** Stacks pictures on sheets, so that each is one run of bytes in flash. */
class Sheets {
  readonly all: Sheet[] = [];

  /** Puts pictures of one width one below another, and says where the first is. */
  add(...pictures: Picture[]): [sheet: number, row: number] {
    const width = Math.ceil(pictures[0].width / WIDTH_STEP) * WIDTH_STEP;
    const rows = pictures.reduce((sum, { height }) => sum + height, 0);
    let index = this.all.findIndex((it) => it.width === width && it.height + rows <= MOST_ROWS);
    if (index < 0) index = this.all.push({ width, height: 0, pictures: [] }) - 1;
    const sheet = this.all[index];
    sheet.pictures.push(...pictures);
    sheet.height += rows;
    return [index, sheet.height - rows];
  }
}

/** Poco's Gray16: the left pixel is a byte's high half, 0 is solid ink and 15 is none. Each row is whole words. */
function pixelsOf(sheet: Sheet): Uint8Array {
  const bytes = new Uint8Array((sheet.width * sheet.height) / 2).fill(0xff);
  let top = 0;
  for (const { width, height, ink } of sheet.pictures) {
    for (let at = 0; at < ink.length; at++) {
      const pixel = (top + Math.floor(at / width)) * sheet.width + (at % width);
      bytes[pixel >> 1] -= pixel & 1 ? ink[at] : ink[at] << 4;
    }
    top += height;
  }
  return bytes;
}
