import type { FontName } from "../../hal/ports";
import { CHARACTERS, FIRST_CHARACTER } from "../../hal/sprites/atlas";
import { path, type Stroke } from "../../src/kit/art/outline";
import { drawInto, type Picture } from "./strokes";

/** Our own vector font, on a grid 4 wide and 6 high. A bar separates strokes. */
export const GLYPHS: Record<string, string> = {
  "!": "2,0 2,4|2,6",
  '"': "1,0 1,1|3,0 3,1",
  "#": "1,1 1,5|3,1 3,5|0,2 4,2|0,4 4,4",
  $: "4,1 1,1 0,2 1,3 3,3 4,4 3,5 0,5|2,0 2,6",
  "%": "0,0 1,0 1,1 0,1 0,0|4,1 0,5|3,5 4,5 4,6 3,6 3,5",
  "&": "4,6 0,2 0,1 1,0 2,0 3,1 0,4 0,5 1,6 2,6 4,4",
  "'": "2,0 2,2",
  "(": "3,0 1,2 1,4 3,6",
  ")": "1,0 3,2 3,4 1,6",
  "*": "2,1 2,5|0,2 4,4|0,4 4,2",
  "+": "2,1 2,5|0,3 4,3",
  ",": "2,4 2,5 1,6",
  "-": "0,3 4,3",
  ".": "2,6",
  "/": "4,0 0,6",
  "0": "1,0 3,0 4,1 4,5 3,6 1,6 0,5 0,1 1,0|2,3",
  "1": "1,1 2,0 2,6|1,6 3,6",
  "2": "0,1 1,0 3,0 4,1 4,2 0,6 4,6",
  "3": "0,0 3,0 4,1 4,2 3,3 4,4 4,5 3,6 0,6|1,3 3,3",
  "4": "3,6 3,0 0,3 0,4 4,4",
  "5": "4,0 0,0 0,2 3,2 4,3 4,5 3,6 0,6",
  "6": "3,0 2,0 0,2 0,5 1,6 3,6 4,5 4,4 3,3 0,3",
  "7": "0,0 4,0 4,1 2,3 2,6",
  "8": "1,3 0,2 0,1 1,0 3,0 4,1 4,2 3,3 1,3 0,4 0,5 1,6 3,6 4,5 4,4 3,3",
  "9": "1,6 2,6 4,4 4,1 3,0 1,0 0,1 0,2 1,3 4,3",
  ":": "2,2|2,5",
  ";": "2,2|2,4 2,5 1,6",
  "<": "3,0 0,3 3,6",
  "=": "0,2 4,2|0,4 4,4",
  ">": "1,0 4,3 1,6",
  "?": "0,1 1,0 3,0 4,1 4,2 2,4|2,6",
  "@": "3,6 1,6 0,5 0,1 1,0 3,0 4,1 4,4 2,4 2,2 4,2",
  A: "0,6 0,2 2,0 4,2 4,6|0,4 4,4",
  B: "3,3 4,2 4,1 3,0 0,0 0,6 3,6 4,5 4,4 3,3 0,3",
  C: "4,0 1,0 0,1 0,5 1,6 4,6",
  D: "0,0 2,0 4,2 4,4 2,6 0,6 0,0",
  E: "4,0 0,0 0,6 4,6|0,3 3,3",
  F: "4,0 0,0 0,6|0,3 3,3",
  G: "4,0 1,0 0,1 0,5 1,6 4,6 4,3 2,3",
  H: "0,0 0,6|4,0 4,6|0,3 4,3",
  I: "1,0 3,0|2,0 2,6|1,6 3,6",
  J: "4,0 4,5 3,6 1,6 0,5 0,4",
  K: "0,0 0,6|4,0 1,3 4,6|0,3 1,3",
  L: "0,0 0,6 4,6",
  M: "0,6 0,0 2,2 4,0 4,6",
  N: "0,6 0,0|0,1 4,5|4,0 4,6",
  O: "1,0 3,0 4,1 4,5 3,6 1,6 0,5 0,1 1,0",
  P: "0,6 0,0 3,0 4,1 4,2 3,3 0,3",
  Q: "1,0 3,0 4,1 4,4 2,6 1,6 0,5 0,1 1,0|2,4 4,6",
  R: "0,6 0,0 3,0 4,1 4,2 3,3 0,3|1,3 4,6",
  S: "4,0 1,0 0,1 0,2 1,3 3,3 4,4 4,5 3,6 0,6",
  T: "0,0 4,0|2,0 2,6",
  U: "0,0 0,5 1,6 3,6 4,5 4,0",
  V: "0,0 0,4 2,6 4,4 4,0",
  W: "0,0 0,6 2,4 4,6 4,0",
  X: "0,0 0,1 4,5 4,6|4,0 4,1 0,5 0,6",
  Y: "0,0 0,1 2,3 4,1 4,0|2,3 2,6",
  Z: "0,0 4,0 4,1 0,5 0,6 4,6",
  "[": "3,0 1,0 1,6 3,6",
  "\\": "0,0 4,6",
  "]": "1,0 3,0 3,6 1,6",
  "^": "2,0 4,6 2,5 0,6 2,0 2,5|2,1 3,5|2,1 1,5",
  _: "0,6 4,6",
};

/** Pixels: in one step of the glyphs' grid, across a stroke, and from one character to the next. */
type FontSize = readonly [step: number, line: number, advance: number];

/** Each set is for panels whose shorter side is at least so long. Thirty small characters fit across a 240-pixel one. */
const SIZES: readonly ({ shortSide: number } & Record<FontName, FontSize>)[] = [
  { shortSide: 320, small: [1.5, 1, 10], medium: [2, 2, 14], large: [3.5, 3, 22], title: [8, 4, 48] },
  { shortSide: 240, small: [1, 1, 7], medium: [1.5, 1, 10], large: [2.5, 2, 16], title: [6, 3, 36] },
  { shortSide: 172, small: [1, 1, 6], medium: [1.5, 1, 9], large: [2, 2, 13], title: [4.5, 2, 27] },
  { shortSide: 0, small: [1, 1, 6], medium: [1.5, 1, 9], large: [2, 2, 12], title: [3.5, 2, 21] },
];

/** At a pixel a step a character would be 7 high, which is under 1 mm on a small panel. These rows make it 9. */
const TALL_ROWS = [0, 1, 3, 4, 5, 7, 8];

/** Draws every character of a font, at its size for a panel. */
export function drawFont(name: FontName, shortSide: number): { advance: number; glyphs: Picture[] } {
  const [step, line, advance] = SIZES.filter((it) => shortSide >= it.shortSide)[0][name];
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
