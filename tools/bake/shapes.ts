/** Our own vector shapes, in pixels. Everything that has a heading points right. */
import { Random } from "../../src/core/random";
import { type Family, POSES } from "../../src/game/looks";
import { Colour } from "../../src/view/colours";
import { type Point, type Stroke, closed, path, polar, transform } from "./strokes";

export interface Shape {
  readonly colour: number;
  draw(pose: number): Stroke[];
}

/** A little wider than a rock's, so that the eye finds the ship. */
const SHIP_LINE = 1.4;
const HULL: Stroke = { points: closed(path("7.3,0 -5.3,4.4 -3,0 -5.3,-4.4")), width: SHIP_LINE };
const FLAMES: Stroke[][] = [
  [],
  [{ points: path("-4.4,1.7 -8,0 -4.4,-1.7"), width: SHIP_LINE }],
  [{ points: path("-4.4,2 -10,0 -4.4,-2"), width: SHIP_LINE }],
];

/** Large, medium and small. Corners are on whole pixels, and the smaller the rock the fewer, so that they still read. */
const ROCKS = [
  "-5,-14 2,-11 8,-12 14,-4 10,1 13,7 4,14 -7,13 -14,5 -13,-6",
  "-8,-12 4,-14 13,-7 7,-2 14,4 7,13 -1,10 -7,13 -14,4 -10,-2 -13,-7",
  "-2,-14 9,-12 9,-6 14,-1 11,9 2,14 -1,8 -8,12 -14,1 -11,-9",
  "-9,-11 -2,-9 3,-14 12,-8 14,3 8,6 6,13 -5,14 -12,7 -9,1 -14,-4",
  "-3,-7 4,-7 7,-2 4,1 6,5 0,7 -6,4 -7,-3",
  "-5,-5 -1,-4 2,-7 7,-3 6,4 1,7 -5,6 -7,0",
  "-1,-7 6,-5 7,2 3,7 0,4 -4,6 -7,1 -6,-5",
  "-4,-6 3,-7 7,0 5,6 -2,7 -7,3 -4,0 -7,-2",
  "-1,-4 3,-3 4,1 1,4 -3,3 -4,-1",
  "-3,-3 2,-4 4,0 2,3 -1,2 -3,3 -4,0",
  "0,-4 4,-2 3,3 -2,4 -4,0",
  "-2,-4 0,-2 3,-3 4,2 -1,4 -4,1",
].map((outline) => closed(path(outline)));

const SAUCERS: Stroke[][] = [
  ["-7,1 -4,-2 4,-2 7,1 4,4 -4,4 -7,1 7,1", "-3,-2 -1,-5 1,-5 3,-2"],
  ["-4,1 -2,-1 2,-1 4,1 2,3 -2,3 -4,1 4,1", "-1,-1 -1,-3 1,-3 1,-1"],
].map((paths) => paths.map((it) => ({ points: path(it) })));

const DART: Stroke = { points: closed(path("1,0 -0.35,0.72 -0.9,0 -0.35,-0.72")) };
const SLIVER: Stroke = { points: closed(path("1.1,0 -0.8,0.7 -0.8,-0.7")) };

function ship(flame: number, size: number, turns: number): Stroke[] {
  return transform([HULL, ...FLAMES[flame]], size, turns);
}

function ring(radius: number, sides: number, turns = 0): Point[] {
  return closed(Array.from({ length: sides }, (_, i) => polar(radius, turns + i / sides)));
}

/** Sparks that fly out, slow and fade. `shards` of them are tumbling lines. */
function splat(family: Family, colour: number, radius: number, sparks: number, shards = 0): Shape {
  return {
    colour,
    draw(pose) {
      const time = (pose + 1) / POSES[family];
      const spread = radius * (1 - (1 - time) ** 2);
      const brightness = 1 - 0.7 * time ** 2;
      const random = new Random(radius * sparks);
      const chance = (): number => random.below(1000) / 1000;
      return Array.from({ length: sparks + shards }, (_, i): Stroke => {
        const isShard = i >= sparks;
        const turns = (i + 0.8 * chance()) / (isShard ? shards : sparks);
        const out = spread * (isShard ? 0.4 + 0.35 * chance() : i % 2 ? 0.35 + 0.4 * chance() : 0.8 + 0.2 * chance());
        const [x, y] = polar(out, turns);
        const spin = chance() - 0.5;
        if (!isShard) return { points: [polar(out * (0.62 + 0.38 * time), turns), [x, y]], width: 1.2, brightness };
        const [dx, dy] = polar(radius / 5.5, turns + 0.25 + 1.5 * spin * time);
        return { points: path(`${x - dx},${y - dy} ${x + dx},${y + dy}`), brightness };
      });
    },
  };
}

export const SHAPES: Record<Family, Shape> = {
  ship: { colour: Colour.white, draw: (pose) => ship(pose >> 6, 1, pose / 64) },
  arrivingShip: { colour: Colour.white, draw: (pose) => ship((pose >> 5) & 1, 3 - (pose >> 6) / 4, pose / 32) },
  asteroid: { colour: Colour.white, draw: (pose) => [{ points: ROCKS[pose] }] },
  saucer: { colour: Colour.green, draw: (pose) => SAUCERS[pose] },
  shipMissile: { colour: Colour.white, draw: () => [{ points: closed(path("-1,-1 0,-1 0,0 -1,0")) }] },
  saucerMissile: {
    colour: Colour.red,
    draw: () => [{ points: closed(path("-1,-1 1,-1 1,1 -1,1")) }, { points: path("0,0") }],
  },
  shipSplat: splat("shipSplat", Colour.white, 20, 12, 5),
  largeRockSplat: splat("largeRockSplat", Colour.white, 17, 18),
  mediumRockSplat: splat("mediumRockSplat", Colour.white, 13, 14),
  smallRockSplat: splat("smallRockSplat", Colour.white, 9, 10),
  saucerSplat: splat("saucerSplat", Colour.green, 16, 12, 4),
  shipMissileSplat: splat("shipMissileSplat", Colour.white, 4, 7),
  saucerMissileSplat: splat("saucerMissileSplat", Colour.red, 4, 7),
  shield: { colour: Colour.cyan, draw: (pose) => [{ points: ring(9.5, 12), brightness: 0.3 + pose / 10 }] },
  satellite: {
    colour: Colour.violet,
    draw(pose) {
      const turns = pose / 24;
      const spokes = [0, 1, 2].map((i): Stroke => ({ points: [[0, 0], polar(10, turns + i / 3)] }));
      return [{ points: ring(10, 6, turns) }, ...spokes];
    },
  },
  satellitePiece: {
    colour: Colour.violet,
    draw: (pose) => (pose < 32 ? transform([DART], 6.4, pose / 32) : transform([SLIVER], 4, pose / 32)),
  },
  satelliteSplat: splat("satelliteSplat", Colour.violet, 12, 12),
};
