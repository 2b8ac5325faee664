/** Turns strokes into pixels. Here a stroke is measured in pixels, from the middle of the centre pixel. */
import type { Point, Stroke } from "../../src/kit/art/outline";

/** Ink from 0 to 15, row by row, and where its first pixel is. */
export interface Picture {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly ink: Uint8Array;
}

/** Half the light takes well over half the panel's signal. Without this, slanting lines look dim and ropy. */
const GAMMA = 0.72;
/** Fainter ink than this is dropped: it would widen the rectangle and hardly show. */
const FAINTEST = 3;

export function drawInto(
  strokes: readonly Stroke[],
  left: number,
  top: number,
  width: number,
  height: number,
): Picture {
  const ink = new Uint8Array(width * height);
  for (const { points, width: thickness = 1, brightness = 1 } of strokes) {
    const margin = thickness / 2 + 0.5;
    points.forEach((to, index) => {
      const from = points[Math.max(index - 1, 0)];
      const span = (axis: 0 | 1, origin: number, size: number): [number, number] => [
        Math.max(Math.ceil(Math.min(from[axis], to[axis]) - margin - origin), 0),
        Math.min(Math.floor(Math.max(from[axis], to[axis]) + margin - origin), size - 1),
      ];
      const [firstColumn, lastColumn] = span(0, left, width);
      const [firstRow, lastRow] = span(1, top, height);
      for (let row = firstRow; row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          const cover = Math.min(Math.max(margin - distance([left + column, top + row], from, to), 0), 1);
          const level = Math.round(15 * brightness * cover ** GAMMA);
          if (level >= FAINTEST && level > ink[row * width + column]) ink[row * width + column] = level;
        }
      }
    });
  }
  return { left, top, width, height, ink };
}

/** Draws the strokes and keeps only the rows and columns that have ink. */
export function drawTrimmed(strokes: readonly Stroke[]): Picture {
  const reach = Math.ceil(Math.max(...strokes.flatMap(({ points }) => points.flat().map(Math.abs)))) + 2;
  const side = 2 * reach + 1;
  let [left, top, right, bottom] = [side, side, 0, 0];
  drawInto(strokes, -reach, -reach, side, side).ink.forEach((level, i) => {
    if (level === 0) return;
    const [column, row] = [i % side, Math.floor(i / side)];
    [left, top, right, bottom] = [Math.min(left, column), Math.min(top, row), Math.max(right, column), row];
  });
  if (left > right) throw new Error("A shape has no ink");
  return drawInto(strokes, left - reach, top - reach, right - left + 1, bottom - top + 1);
}

function distance([x, y]: Point, [x0, y0]: Point, [x1, y1]: Point): number {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.min(Math.max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
}
