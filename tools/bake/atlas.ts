import { FONT_NAMES, OFFSET_BITS } from "../../hal/sprites/atlas";
import { drawFont } from "./fonts";
import { pixelsOf, Sheets } from "./sheets";
import { drawTrimmed, type Stroke } from "./strokes";

/** One look. Its strokes are in the pixels of a panel whose longer side is DRAWN_FOR. */
export interface Drawing {
  /** RGB565. */
  readonly colour: number;
  readonly strokes: readonly Stroke[];
}

export interface PanelSize {
  readonly width: number;
  readonly height: number;
}

export const DRAWN_FOR = 320;

/** Every look, by its number, and the fonts, for a panel either way up. hal/sprites/atlas.ts gives the format. */
export function bakeAtlas(drawings: readonly Drawing[], { width, height }: PanelSize): Uint8Array<ArrayBuffer> {
  const sheets = new Sheets();
  const fonts = FONT_NAMES.flatMap((name) => {
    const { advance, glyphs } = drawFont(name, Math.min(width, height));
    return [advance, glyphs[0].width, glyphs[0].height, ...sheets.add(...glyphs)];
  });
  const looks = drawings.flatMap(({ colour, strokes }) => {
    const picture = drawTrimmed(enlarged(strokes, Math.max(width, height) / DRAWN_FOR));
    return [picture.left, picture.top, picture.width, picture.height, ...sheets.add(picture), colour];
  });

  const head = [sheets.all.length, drawings.length, ...fonts];
  const pixels = sheets.all.map(pixelsOf);
  // Poco reads whole words.
  const table = new Int16Array(2 * Math.ceil((head.length + 4 * sheets.all.length + looks.length) / 2));
  let offset = table.byteLength;
  const places = sheets.all.flatMap((sheet, index) => {
    const start = offset;
    offset += pixels[index].length;
    return [sheet.width, sheet.height, start % (1 << OFFSET_BITS), start >> OFFSET_BITS];
  });
  table.set([...head, ...places, ...looks]);
  return new Uint8Array(Buffer.concat([new Uint8Array(table.buffer), ...pixels]));
}

/** Lines thicken more slowly than shapes grow, and never thin: under a pixel they would only look dim. */
function enlarged(strokes: readonly Stroke[], size: number): Stroke[] {
  return strokes.map((stroke) => ({
    ...stroke,
    points: stroke.points.map(([x, y]) => [x * size, y * size]),
    width: (stroke.width ?? 1) * Math.sqrt(Math.max(size, 1)),
  }));
}
