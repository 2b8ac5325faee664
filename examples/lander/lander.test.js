import assert from "node:assert/strict";
import { test } from "node:test";
import { RIGHT, THRUST, seconds, units } from "rubble";
import { Table } from "rubble/testing";
import game from "./game";
import { FULL_TANK, LANDER, Lander } from "./lander";
import { GROUND, Ground, PAD, Pad } from "./moon";

const PANELS = [
  [320, 240],
  [240, 320],
  [240, 135],
  [135, 240],
  [240, 240],
];

/** Lets a lander down onto a pad from just above it, and returns the score and the lives. */
function dropped(x, speed, buttons = 0) {
  const table = new Table({ game });
  table.add(new Pad(units(400), units(528), units(600)));
  table.add(new Ground(units(528), units(600), units(592), units(420)));
  table.put(new Lander(table.world), x, 570, 0, speed);
  table.run(seconds(1), buttons);
  return [table.scorecard.score, table.scorecard.ships];
}

test("a gentle landing pays for the pad and the fuel", () => assert.deepEqual(dropped(464, 20), [200 + 560, 3]));
test("so does one that brushes the hill beside the pad", () => assert.deepEqual(dropped(515, 20), [200 + 560, 3]));
test("a fast one costs a life", () => assert.deepEqual(dropped(464, 80), [0, 2]));
test("so does a tilted one", () => assert.deepEqual(dropped(464, 20, RIGHT), [0, 2]));
test("so does one with a foot on the pad", () => assert.deepEqual(dropped(394, 20), [0, 2]));

test("the speed is green while it is slow, at any tilt, and a verdict is gone within 2 s", () => {
  const table = new Table({ game });
  const label = (words) => table.mix.things().find(({ text }) => words.test(text));
  table.start(game);
  table.until(() => table.count(LANDER));
  table.all(LANDER)[0].vx = 0;
  table.run(seconds(0.5), RIGHT);
  assert.equal(label(/Speed/).colour, "green");
  table.until(() => label(/Too fast/));
  assert.equal(label(/Speed/).colour, "red");
  assert.ok(table.until(() => !label(/Too fast/)) < seconds(1.9));
});

test("the engine burns until the tank is dry, and the lander stays on the field", () => {
  const table = new Table({ game });
  table.start(game);
  table.until(() => table.count(LANDER));
  const [lander] = table.all(LANDER);
  table.run(FULL_TANK, THRUST);
  assert.equal(lander.fuel, 0);
  assert.ok(lander.inMix && lander.y >= lander.radius);
});

for (const panel of PANELS) {
  test(`on a panel of ${panel.join(" x ")} the ground has no gap, and the demo lands three times`, () => {
    const table = new Table({ game, panel });
    table.start(game, { demo: true });
    table.run(seconds(1));
    const pieces = [...table.all(GROUND), ...table.all(PAD)];
    const length = pieces.reduce((sum, piece) => sum + 2 * piece.halfWidth, 0);
    assert.deepEqual([length, table.count(PAD)], [table.world.field.width, 2]);
    table.until(() => table.scorecard.wave === 3, seconds(120));
  });
}
