/** The shapes that a look is drawn with. */
import { Random } from "../../core/random";

/** In field units from a body's centre. x is to the right, which is the way that it faces, and y is down. */
export type Point = readonly [x: number, y: number];

/** A run of straight lines. One point alone is a dot. */
export interface Stroke {
  readonly points: readonly Point[];
  /** 1 is the width of a rock's line. With 0, a filled stroke has no line round it. */
  readonly width?: number;
  /** From 0 to 1. */
  readonly brightness?: number;
  /** Inks all that it encloses. */
  readonly filled?: boolean;
}

export type Style = Omit<Stroke, "points">;

/** Reads "x,y x,y ..." */
export function path(text: string): Point[] {
  return text
    .trim()
    .split(/\s+(?![\s,])(?<!,\s*)/)
    .map((pair) => {
      const point = pair.split(",").map((part) => (part.trim() ? Number(part) : NaN));
      if (point.length !== 2 || !point.every(Number.isFinite)) throw new Error(`"${pair}" is not a point. Write x,y.`);
      return [point[0], point[1]];
    });
}

/** An open run of lines through points, or through those of a text such as "0,0 10,5 20,0". */
export function line(points: string | readonly Point[], style?: Style): Stroke {
  return { points: typeof points === "string" ? path(points) : points, ...style };
}

/** As `line`, and back to the first point. */
export function polygon(corners: string | readonly Point[], style?: Style): Stroke {
  const { points } = line(corners);
  return { points: [...points, points[0]], ...style };
}

/** `turns` is clockwise from the right, and 1 is all the way round. */
export function polar(radius: number, turns: number): Point {
  return [radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns)];
}

/** A regular polygon. With the usual number of sides it looks like a circle. */
export function ring(radius: number, sides = 24, style?: Style): Stroke {
  return polygon(
    Array.from({ length: sides }, (_, i) => polar(radius, i / sides)),
    style,
  );
}

/** The strokes at so many times their size, and turned clockwise about the centre. */
export function transform(strokes: readonly Stroke[], size: number, turns = 0): Stroke[] {
  const [cos, sin] = polar(size, turns);
  return strokes.map((stroke) => ({
    ...stroke,
    points: stroke.points.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]),
  }));
}

/** A whole `draw` for a gauge: a frame, which the poses fill from the left. Use it with `crisp`. */
export function bar(width: number, height: number): (pose: number, poses: number) => Stroke[] {
  const [x, y] = [width / 2, height / 2];
  const upTo = (end: number, style: Style): Stroke => polygon(`${-x},${-y} ${end},${-y} ${end},${y} ${-x},${y}`, style);
  const frame = upTo(x, { brightness: 0.5 });
  return (pose, poses) => (pose === 0 ? [frame] : [frame, upTo((width * pose) / (poses - 1) - x, { filled: true })]);
}

/**
 * A picture from rows of text, in which each character but "." and a space is a square of ink. A square is `size`
 * units across: unless told, one pixel of a 320 x 240 panel. The middle square lies on the centre.
 */
export function pixels(rows: readonly string[], size = 3.2, style?: Style): Stroke[] {
  const columns = Math.max(...rows.map((it) => it.length));
  const edge = (at: number, count: number): number => (at - Math.floor(count / 2) - 0.5) * size;
  return rows.flatMap((row, y) =>
    [...row.matchAll(/[^. ]+/g)].map(({ index, 0: run }) => {
      const [left, right] = [edge(index, columns), edge(index + run.length, columns)];
      const [top, bottom] = [edge(y, rows.length), edge(y + 1, rows.length)];
      const corners = `${left},${top} ${right},${top} ${right},${bottom} ${left},${bottom}`;
      return polygon(corners, { filled: true, width: 0, ...style });
    }),
  );
}

/** Draws a splat: `count` sparks that fly out to `radius` units, slow and fade, and some tumbling lines among them. */
export function sparks(radius: number, count: number, shards = 0): (pose: number, poses: number) => Stroke[] {
  return (pose, poses) => {
    const time = (pose + 1) / poses;
    const spread = radius * (1 - (1 - time) ** 2);
    const brightness = 1 - 0.7 * time ** 2;
    const random = new Random(Math.round(radius * count));
    const chance = (): number => random.below(1000) / 1000;
    return Array.from({ length: count + shards }, (_, i): Stroke => {
      const isShard = i >= count;
      const turns = (i + 0.8 * chance()) / (isShard ? shards : count);
      // Every other spark flies to the rim.
      const [least, range] = isShard ? [0.4, 0.35] : i % 2 ? [0.35, 0.4] : [0.8, 0.2];
      const out = spread * (least + range * chance());
      const [x, y] = polar(out, turns);
      const spin = chance() - 0.5;
      if (!isShard) return { points: [polar(out * (0.62 + 0.38 * time), turns), [x, y]], width: 1.2, brightness };
      const [dx, dy] = polar(radius / 5.5, turns + 0.25 + 1.5 * spin * time);
      return { points: [-1, 1].map((end): Point => [x + end * dx, y + end * dy]), brightness };
    });
  };
}
