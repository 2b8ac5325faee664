import { Random } from "../../core/random";
import { type Point, type Stroke, polar } from "./outline";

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
      const out = spread * (isShard ? 0.4 + 0.35 * chance() : i % 2 ? 0.35 + 0.4 * chance() : 0.8 + 0.2 * chance());
      const [x, y] = polar(out, turns);
      const spin = chance() - 0.5;
      if (!isShard) return { points: [polar(out * (0.62 + 0.38 * time), turns), [x, y]], width: 1.2, brightness };
      const [dx, dy] = polar(radius / 5.5, turns + 0.25 + 1.5 * spin * time);
      return { points: [-1, 1].map((end): Point => [x + end * dx, y + end * dy]), brightness };
    });
  };
}
