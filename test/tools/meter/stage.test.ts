import { expect, test } from "vitest";
import { rigFor, sightings } from "../../../hal/hosts/virtual/replay";
import { FIRE, LEFT, RIGHT, THRUST } from "../../../hal/ports";
import { SHIELD } from "../../../src/games/deluxe/shield-ring";
import { SATELLITE } from "../../../src/games/deluxe/satellite-piece";
import { SCENES } from "../../../tools/meter/scenes";
import { StagedGame } from "../../../tools/meter/stage/staged-game";
import { STAGES } from "../../../tools/meter/stage/stages";

const free = (action, receiver) => action.call(receiver);

/** What each tick starts with, once the scene has had two seconds to set. */
function ticksOf(name: keyof typeof STAGES) {
  const { recording } = SCENES.find((it) => it.name === name);
  const rig = rigFor(recording);
  const { status } = rig.firmware.cabinet;
  const ticks = [];
  let staged;
  for (; rig.nextFrameAt < recording.end; rig.step()) {
    if (status.screen !== "play") continue;
    const { game } = status;
    (staged ??= new StagedGame(STAGES[name], game, { rules: free, script: free })).prepare();
    const seen = sightings(game);
    const count = (kind: string) => seen.filter((it) => it.kind === kind).length;
    const rocks = seen.filter((it) => it.kind === "asteroid");
    const census = (kind) => game.mix.count(kind);
    ticks.push({
      count,
      rocks,
      sizes: [48, 24, 12].map((radius) => rocks.filter((it) => it.radius === radius).length),
      held: game.world.stick.held & ~FIRE,
      score: game.scorecard.score,
      hunters: census(SATELLITE),
      shields: census(SHIELD),
    });
  }
  expect(ticks.length).toBeGreaterThan(1790);
  return ticks.slice(120);
}

const share = (ticks, holds) => ticks.filter(holds).length / ticks.length;
const steps = (ticks, figure) => ticks.slice(1).map((tick, index) => figure(tick) - figure(ticks[index]));

test("full holds 27 mixed rocks, a turning and thrusting ship, a saucer, 6 missiles and 4 splats, and scores", () => {
  const ticks = ticksOf("full");
  for (const { count, held } of ticks) {
    expect(["asteroid", "ship", "saucer"].map(count)).toEqual([27, 1, 1]);
    expect(count("missile")).toBe(6);
    expect(count("splat")).toBeGreaterThanOrEqual(4);
    expect(held & THRUST).toBe(THRUST);
  }
  const mean = (size: number) => ticks.reduce((sum, it) => sum + it.sizes[size], 0) / ticks.length;
  [3, 8, 16].forEach((count, size) => expect(Math.abs(mean(size) - count)).toBeLessThan(1));
  expect(share(ticks, (it) => [THRUST | LEFT, THRUST | RIGHT].includes(it.held))).toBeGreaterThan(0.95);
  expect(
    share(
      steps(ticks, (it) => it.score),
      (gain) => gain > 0,
    ),
  ).toBeGreaterThan(1 / 60);
});

test.each([
  ["large", [11, 0, 0]],
  ["medium", [0, 22, 0]],
  ["cluster", [3, 8, 16]],
] as const)("%s holds its rocks, with a ship and a saucer", (name, sizes) => {
  for (const tick of ticksOf(name))
    expect([tick.sizes, tick.count("ship"), tick.count("saucer")]).toEqual([sizes, 1, 1]);
});

test("in edges every rock lies across an edge, and mostly one or more across the corner", () => {
  const crossings = ticksOf("edges").map(({ rocks }) =>
    rocks.map(({ x, y, radius }) => +(Math.min(x, 1024 - x) < radius) + +(Math.min(y, 768 - y) < radius)),
  );
  expect(crossings.every((tick) => tick.length === 11 && !tick.includes(0))).toBe(true);
  expect(share(crossings, (tick) => tick.includes(2))).toBeGreaterThan(0.5);
});

test("in cluster most rocks overlap another", () => {
  for (const { rocks } of ticksOf("cluster")) {
    const overlaps = (a) => rocks.some((b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius);
    expect(share(rocks, overlaps)).toBeGreaterThan(0.33);
  }
});

test("in wave, 11 large rocks are born at once, again and again", () => {
  expect(steps(ticksOf("wave"), (it) => it.sizes[0]).filter((born) => born >= 10).length).toBeGreaterThan(5);
});

test("in splits, four large rocks break in one tick, again and again", () => {
  expect(steps(ticksOf("splits"), (it) => it.sizes[1]).filter((born) => born >= 8).length).toBeGreaterThan(5);
});

test("deluxe holds six hunters among its rocks, and has the shield up half the time", () => {
  const ticks = ticksOf("deluxe");
  for (const { hunters, rocks } of ticks) expect([hunters, rocks.length >= 12]).toEqual([6, true]);
  expect(share(ticks, (it) => it.shields > 0)).toBeCloseTo(0.5, 1);
});
