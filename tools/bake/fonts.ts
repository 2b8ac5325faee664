import type { FontName } from "../../hal/ports";
import { CHARACTERS, FIRST_CHARACTER } from "../../hal/sprites/atlas";
import { GLYPHS } from "./glyphs";
import { drawInto, path, type Picture, type Stroke } from "./strokes";

/** Pixels: in one step of the glyphs' grid, across a stroke, and from one character to the next. */
type Style = readonly [step: number, line: number, advance: number];

/** Each set is for panels whose shorter side is at least so long. Thirty small characters fit across a 240-pixel one. */
const STYLES: readonly ({ shortSide: number } & Record<FontName, Style>)[] = [
  { shortSide: 320, small: [1.5, 1, 10], medium: [2, 2, 14], large: [3.5, 3, 22], title: [8, 4, 48] },
  { shortSide: 240, small: [1, 1, 7], medium: [1.5, 1, 10], large: [2.5, 2, 16], title: [6, 3, 36] },
  { shortSide: 172, small: [1, 1, 6], medium: [1.5, 1, 9], large: [2, 2, 13], title: [4.5, 2, 27] },
  { shortSide: 0, small: [1, 1, 6], medium: [1.5, 1, 9], large: [2, 2, 12], title: [3.5, 2, 21] },
];

/** At a pixel a step a character would be 7 high, which is under 1 mm on a small panel. These rows make it 9. */
const TALL_ROWS = [0, 1, 3, 4, 5, 7, 8];

/** Draws every character of a font, at its size for a panel. */
export function drawFont(name: FontName, shortSide: number): { advance: number; glyphs: Picture[] } {
  const [step, line, advance] = STYLES.filter((it) => shortSide >= it.shortSide)[0][name];
  // Corners land on whole pixels, alike on both sides of the middle, so that upright and level strokes are crisp.
  const snap = (steps: number): number =>
    (steps > 2 ? Math.floor(steps * step) : Math.ceil(steps * step)) + (line - 1) / 2;
  const row = (steps: number): number => (step === 1 ? TALL_ROWS[steps] : snap(steps));
  const glyphs = Array.from({ length: CHARACTERS }, (_, index) => {
    const strokes = (GLYPHS[String.fromCharCode(FIRST_CHARACTER + index)]?.split("|") ?? []).map((it): Stroke => ({
      points: path(it).map(([x, y]) => [snap(x), row(y)]),
      width: line,
    }));
    return drawInto(strokes, 0, 0, 4 * step + line, row(6) + (line + 1) / 2);
  });
  return { advance, glyphs };
}
