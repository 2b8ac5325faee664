import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRE, PLAIN_GUN, SHIP_MISSILE, seconds } from "rubble";
import { Table } from "rubble/testing";
import game from "./game";
import { FANFARE, LIFE, PICKUP, Pickup } from "./pickup";
import { VOLLEYS } from "./triple-gun";

function armed() {
  const table = new Table();
  const ship = table.ship(300, 300);
  table.put(new Pickup(table.world, ship), 400, 300, -200, 0);
  table.until(() => table.heard(FANFARE));
  return { table, ship };
}

test("a pickup comes early, and leaves if nobody takes it", () => {
  const table = new Table({ ships: 9 });
  table.start(game);
  table.until(() => table.count(PICKUP) === 1, seconds(3));
  const alone = new Table();
  alone.add(new Pickup(alone.world, { x: 0, y: 0 }));
  assert.ok(alone.until(() => alone.count(PICKUP) === 0) > LIFE);
});

test("it does no harm, and a press then fires three missiles that clear each other", () => {
  const { table } = armed();
  table.run(30, FIRE);
  assert.deepEqual([table.count(SHIP_MISSILE), table.count(PICKUP), table.scorecard.ships], [3, 0, 3]);
});

test("the plain gun is back after the last volley", () => {
  const { table, ship } = armed();
  let volleys = 0;
  for (; ship.gun !== PLAIN_GUN && volleys < 100; volleys++) table.run(seconds(1.5), FIRE);
  assert.equal(volleys, VOLLEYS);
});
