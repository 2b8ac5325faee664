import { type Family, POSES } from "../../src/game/looks";
import type { Font, Mask, Sheet } from "../../src/view/mask";
import { GLYPHS } from "./glyphs";
import { SHAPES } from "./shapes";
import { type Picture, type Stroke, drawInto, drawTrimmed, path } from "./strokes";

/** `size` is the pixels in one step of the glyphs' grid. */
const FONT_STYLES = {
  small: { size: 1, line: 1, advance: 7 },
  medium: { size: 1.5, line: 1, advance: 10 },
  large: { size: 2.5, line: 2, advance: 16 },
  title: { size: 6, line: 3, advance: 36 },
};

/** Stacks pictures of one width on a sheet. A sheet's width is even, since Poco's rows start on a byte. */
class Stacks {
  private readonly stacks = new Map<number, { index: number; height: number; pictures: Picture[] }>();

  add(picture: Picture): { sheet: number; row: number } {
    const width = (picture.width + 1) & ~1;
    const stack = this.stacks.get(width) ?? { index: this.stacks.size, height: 0, pictures: [] };
    this.stacks.set(width, stack);
    stack.pictures.push(picture);
    stack.height += picture.height;
    return { sheet: stack.index, row: stack.height - picture.height };
  }

  /** Poco's 4-bit grey: two pixels a byte, the left one high, where 0 is solid ink. */
  pack(): { bytes: Uint8Array; sheets: Sheet[] } {
    const bytes: number[] = [];
    const sheets = [...this.stacks].map(([width, { height, pictures }]) => {
      const offset = bytes.length;
      for (const picture of pictures) {
        const inkAt = (x: number, y: number): number => (x < picture.width ? picture.ink[y * picture.width + x] : 0);
        for (let y = 0; y < picture.height; y++) {
          for (let x = 0; x < width; x += 2) bytes.push(255 - ((inkAt(x, y) << 4) | inkAt(x + 1, y)));
        }
      }
      // Poco reads whole words.
      while (bytes.length % 4 !== 0) bytes.push(255);
      return { offset, width, height };
    });
    return { bytes: Uint8Array.from(bytes), sheets };
  }
}

function bakeFont({ size, line, advance }: (typeof FONT_STYLES)["small"], stacks: Stacks): Font {
  const [width, height] = [4 * size + line, 6 * size + line];
  // Corners land on whole pixels, alike on both sides of the middle, so that upright and level strokes are crisp.
  const snap = (step: number, middle: number): number =>
    (step > middle ? Math.floor(step * size) : Math.ceil(step * size)) + (line - 1) / 2;
  const places = Array.from({ length: 64 }, (_, index) => {
    const strokes = (GLYPHS[String.fromCharCode(32 + index)]?.split("|") ?? []).map((it): Stroke => ({
      points: path(it).map(([x, y]) => [snap(x, 2), snap(y, 2)]),
      width: line,
    }));
    return stacks.add(drawInto(strokes, 0, 0, width, height));
  });
  return { advance, width, height, ...places[0] };
}

/** The pixels, and the source of the module that says where each picture is among them. */
export function bakeMasks(): { bytes: Uint8Array; source: string } {
  const stacks = new Stacks();
  const masks = (Object.keys(POSES) as Family[]).flatMap((family) =>
    Array.from({ length: POSES[family] }, (_, pose): Mask => {
      const picture = drawTrimmed(SHAPES[family].draw(pose));
      const { left, top, width, height } = picture;
      const { row, sheet } = stacks.add(picture);
      return { left, top, width, height, row, colour: SHAPES[family].colour, sheet };
    }),
  );
  const fonts = Object.entries(FONT_STYLES).map(([name, style]) => `${name}: ${frozen(bakeFont(style, stacks))}`);
  const { bytes, sheets } = stacks.pack();
  const source = `// Written by tools/bake/masks.ts.
import type { Mask, Sheet } from "./mask";
export const SHEETS: readonly Sheet[] = Object.freeze([\n${sheets.map(frozen).join(",\n")}]);
export const MASKS: readonly Mask[] = Object.freeze([\n${masks.map(frozen).join(",\n")}]);
export const FONTS = Object.freeze({\n${fonts.join(",\n")}});
`;
  return { bytes, source };
}

function frozen(value: object): string {
  return `Object.freeze(${JSON.stringify(value)})`;
}
