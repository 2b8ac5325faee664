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

type Visit = (x: number, y: number, at: number) => void;

/** Half the light takes well over half the panel's signal. Without this, slanting lines look dim and ropy. */
const GAMMA = 0.72;
/** Fainter ink than this is dropped: it would widen the rectangle and hardly show. */
const FAINTEST = 3;
/** A fill is tested at these places across a pixel, and at the same places down it. */
const SAMPLES = [-0.375, -0.125, 0.125, 0.375];

export function drawInto(
  strokes: readonly Stroke[],
  left: number,
  top: number,
  width: number,
  height: number,
): Picture {
  const ink = new Uint8Array(width * height);
  const put = (at: number, level: number): void => {
    if (level >= FAINTEST && level > ink[at]) ink[at] = level;
  };
  /** Visits each pixel of the box round some points, and of a margin. */
  const around = (points: readonly Point[], margin: number, visit: Visit): void => {
    const span = (axis: 0 | 1, origin: number, size: number): [number, number] => [
      Math.max(Math.ceil(Math.min(...points.map((it) => it[axis])) - margin - origin), 0),
      Math.min(Math.floor(Math.max(...points.map((it) => it[axis])) + margin - origin), size - 1),
    ];
    const [firstColumn, lastColumn] = span(0, left, width);
    const [firstRow, lastRow] = span(1, top, height);
    for (let row = firstRow; row <= lastRow; row++)
      for (let column = firstColumn; column <= lastColumn; column++)
        visit(left + column, top + row, row * width + column);
  };

  // Fills that share a pixel add up, so that no seam shows where two meet.
  const filled = new Float32Array(ink.length);
  for (const { points, brightness = 1 } of strokes.filter((it) => it.filled)) {
    around(points, 0.5, (x, y, at) => {
      const inside = SAMPLES.flatMap((dx) => SAMPLES.filter((dy) => encloses(points, x + dx, y + dy)));
      filled[at] += (brightness * inside.length) / SAMPLES.length ** 2;
      put(at, Math.round(15 * Math.min(filled[at], 1)));
    });
  }
  for (const { points, width: thickness = 1, brightness = 1 } of strokes.filter((it) => it.width !== 0)) {
    const margin = thickness / 2 + 0.5;
    points.forEach((to, index) => {
      const from = points[Math.max(index - 1, 0)];
      around([from, to], margin, (x, y, at) => {
        const cover = Math.min(margin - distance(x - from[0], y - from[1], to[0] - from[0], to[1] - from[1]), 1);
        if (cover > 0) put(at, Math.round(15 * brightness * cover ** GAMMA));
      });
    });
  }
  return { left, top, width, height, ink };
}

/** A place is inside if an odd number of sides lie to its right. */
function encloses(corners: readonly Point[], x: number, y: number): boolean {
  const sides = corners.filter(([x1, y1], index) => {
    const [x0, y0] = corners.at(index - 1) as Point;
    return y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
  });
  return sides.length % 2 === 1;
}

/** Draws the strokes and keeps only the rows and columns that have ink. */
export function drawTrimmed(strokes: readonly Stroke[]): Picture {
  const reach = Math.ceil(Math.max(...strokes.flatMap(({ points }) => points.flat().map(Math.abs)))) + 2;
  const side = 2 * reach + 1;
  let [left, top, right, bottom] = [side, side, 0, 0];
  const whole = drawInto(strokes, -reach, -reach, side, side).ink;
  for (let at = 0; at < whole.length; at++) {
    if (whole[at] === 0) continue;
    const [column, row] = [at % side, Math.floor(at / side)];
    [left, top, right, bottom] = [Math.min(left, column), Math.min(top, row), Math.max(right, column), row];
  }
  if (left > right) throw new Error("A shape has no ink");
  const [width, height] = [right - left + 1, bottom - top + 1];
  const ink = new Uint8Array(width * height);
  for (let at = 0; at < ink.length; at++) ink[at] = whole[(top + Math.floor(at / width)) * side + left + (at % width)];
  return { left: left - reach, top: top - reach, width, height, ink };
}

/** From a place to the line that runs from 0, 0 to `dx`, `dy`. */
function distance(x: number, y: number, dx: number, dy: number): number {
  const along = Math.min(Math.max((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2);
}
