import { type Family, POSES } from "../../src/game/looks";
import type { Font, Mask } from "../../src/view/mask";
import { GLYPHS } from "./glyphs";
import { SHAPES } from "./shapes";
import { HALF_INK, Sheets } from "./sheets";
import { type Stroke, drawInto, drawTrimmed, path } from "./strokes";

/** `size` is the pixels in one step of the glyphs' grid. */
const FONT_STYLES = {
  small: { size: 1, line: 1, advance: 7 },
  medium: { size: 1.5, line: 1, advance: 10 },
  large: { size: 2.5, line: 2, advance: 16 },
  title: { size: 6, line: 3, advance: 36 },
};

function bakeFont({ size, line, advance }: (typeof FONT_STYLES)["small"], stacks: Sheets): Font {
  const [width, height] = [4 * size + line, 6 * size + line];
  // Corners land on whole pixels, alike on both sides of the middle, so that upright and level strokes are crisp.
  const snap = (step: number, middle: number): number =>
    (step > middle ? Math.floor(step * size) : Math.ceil(step * size)) + (line - 1) / 2;
  const places = Array.from({ length: 64 }, (_, index) => {
    const strokes = (GLYPHS[String.fromCharCode(32 + index)]?.split("|") ?? []).map((it): Stroke => ({
      points: path(it).map(([x, y]) => [snap(x, 2), snap(y, 2)]),
      width: line,
    }));
    return stacks.add(drawInto(strokes, 0, 0, width, height), 4);
  });
  return { advance, width, height, ...places[0] };
}

/** The pixels, and the source of the module that says where each picture is among them. */
export function bakeMasks(): { bytes: Uint8Array; source: string } {
  const stacks = new Sheets();
  const masks = (Object.keys(POSES) as Family[]).flatMap((family) => {
    const { colour, margin = 0, draw } = SHAPES[family];
    return Array.from({ length: POSES[family] }, (_, pose): Mask => {
      const picture = margin > 0 ? drawTrimmed(draw(pose), HALF_INK, margin) : drawTrimmed(draw(pose));
      const { left, top, width, height } = picture;
      return { left, top, width, height, colour, margin, ...stacks.add(picture, margin > 0 ? 1 : 4) };
    });
  });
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
