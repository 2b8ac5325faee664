import { PNG } from "pngjs";
import { GLYPHS } from "./glyphs";
import { drawInto, path, type Picture, type Stroke } from "./strokes";

/** Thirty characters fit across an upright panel. */
export const ADVANCE = 7;
const WIDTH = 5;
/** The row of pixels for each row of the glyphs' grid: taller than the game's small font, and as crisp. */
const ROWS = [0, 1, 3, 4, 5, 7, 8];
const HEIGHT = 9;
const CELL = 8;

/** Printable ASCII. */
const CODES = Array.from({ length: 95 }, (_, index) => 32 + index);

export function drawGlyph(character: string): Picture {
  const strokes = (GLYPHS[character.toUpperCase()]?.split("|") ?? []).map((it): Stroke => ({
    points: path(it).map(([x, y]) => [x, ROWS[Math.round(y)]]),
    width: 1,
  }));
  return drawInto(strokes, 0, 0, WIDTH, HEIGHT);
}

/** The game's lettering as Piu takes a font: a picture of the glyphs, and a binary BMFont file that indexes it. */
export function bakeServiceFont(): { png: Buffer; fnt: Buffer } {
  const png = new PNG({ width: CELL * CODES.length, height: HEIGHT });
  CODES.forEach((code, index) => {
    drawGlyph(String.fromCharCode(code)).ink.forEach((ink, at) => {
      const pixel = Math.floor(at / WIDTH) * png.width + index * CELL + (at % WIDTH);
      png.data.set([255, 255, 255, ink * 17], 4 * pixel);
    });
  });

  // Each character: code (32 bits), x, y, width, height, x offset, y offset, advance, then page 0 and all channels.
  const characters = CODES.map((code, index) => words(code, 0, index * CELL, 0, WIDTH, HEIGHT, 1, 0, ADVANCE, 15 << 8));
  const blocks = [
    Buffer.concat([words(HEIGHT, 0, 100, 0, 0, 0, 0), Buffer.from("service\0")]),
    // Line height, baseline, the picture's size, one page.
    Buffer.concat([words(HEIGHT, HEIGHT, png.width, png.height, 1), Buffer.alloc(5)]),
    Buffer.from("service.png\0"),
    Buffer.concat(characters),
  ].flatMap((block, index) => [Buffer.of(index + 1), words(block.length, 0), block]);
  return { png: PNG.sync.write(png), fnt: Buffer.concat([Buffer.from("BMF\x03"), ...blocks]) };
}

function words(...values: number[]): Buffer {
  return Buffer.from(Uint16Array.from(values).buffer);
}
