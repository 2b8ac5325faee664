import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRE, LEFT, degrees, seconds, units } from "rubble";
import { Table } from "rubble/testing";
import { BALL, Ball } from "./ball";
import { BAT } from "./bat";
import game from "./game";
import { BRICK } from "./wall";

const PANELS = [
  [320, 240],
  [240, 320],
  [240, 135],
  [135, 240],
  [240, 240],
];

function started(options, how) {
  const table = new Table({ game, ...options });
  table.start(game, how);
  table.run(seconds(1));
  return table;
}

test("the bat follows the spinner, and stops at the wall", () => {
  const table = started();
  const [bat] = table.all(BAT);
  table.run(4, 0, { spin: degrees(11.25) });
  table.run(20);
  assert.equal(bat.x, units(512 + 256));
  table.run(seconds(2), LEFT);
  assert.equal(bat.x, bat.halfWidth);
});

test("a served ball breaks a brick of the bottom row, and comes back", () => {
  const table = started();
  table.run(1, FIRE);
  table.until(() => table.scorecard.score > 0);
  assert.equal(table.scorecard.score, 10);
  assert.ok(table.all(BALL)[0].vy > 0);
});

test("a cleared wall gets a word, costs no life, and is followed by another", () => {
  const table = started();
  table.run(1, FIRE);
  for (const { x, y } of table.all(BRICK)) table.add(new Ball(table.world, x, y, 0));
  table.run(5);
  assert.ok(table.mix.things().some(({ text }) => text === "Wall cleared!"));
  table.until(() => table.count(BRICK) === 50);
  assert.deepEqual([table.scorecard.wave, table.scorecard.ships, table.count(BALL)], [2, 3, 0]);
});

test("a game that nobody plays serves itself, and ends", () => {
  const table = started();
  table.until(() => table.over, seconds(120));
  assert.equal(table.scorecard.ships, 0);
});

for (const panel of PANELS) {
  test(`on a panel of ${panel.join(" x ")} the wall fits, and the demo clears it`, () => {
    const table = started({ panel, ships: 5 }, { demo: true });
    const { width } = table.world.field;
    assert.ok(table.count(BRICK) >= 25);
    assert.ok(table.all(BRICK).every(({ x, halfWidth }) => x >= halfWidth && x + halfWidth <= width));
    table.until(() => table.scorecard.wave === 2, seconds(300));
  });
}
