import assert from "node:assert/strict";
import { test } from "node:test";
import { Missile, SHIP, seconds, units } from "rubble";
import { Table } from "rubble/testing";
import { BOLT } from "./bolt";
import { BOSS, BOSS_PRIZE, Boss, HITS, POINTS_A_HIT } from "./boss";
import { BossMaker } from "./boss-maker";

function duel() {
  const table = new Table();
  return { table, ship: table.ship(200, 400), boss: table.add(new Boss(table.world, units(500), units(400))) };
}

function hit({ table, ship, boss }, missiles = 1) {
  for (let at = 0; at < missiles; at++)
    table.put(new Missile(table.world, ship, 0), boss.x / units(1), boss.y / units(1) + 20 * at);
  table.run(3);
}

test("she takes several hits, each of which pays", () => {
  const fight = duel();
  for (let hits = 1; hits < HITS; hits++) hit(fight);
  assert.deepEqual([fight.table.count(BOSS), fight.table.scorecard.score], [1, (HITS - 1) * POINTS_A_HIT]);
});

test("she pays her prize once, though two missiles finish her together", () => {
  const fight = duel();
  for (let hits = 1; hits < HITS; hits++) hit(fight);
  hit(fight, 2);
  assert.equal(fight.table.count(BOSS), 0);
  assert.equal(fight.table.scorecard.score, (HITS - 1) * POINTS_A_HIT + BOSS_PRIZE.points);
});

test("her fan of bolts destroys a ship that sits still", () => {
  const { table } = duel();
  table.until(() => table.count(BOLT) === 3, seconds(4));
  table.until(() => table.count(SHIP) === 0, seconds(10));
});

test("she comes when few rocks are left, or else after a wait", () => {
  const waits = [3, 4].map((rocks) => {
    const table = new Table();
    table.scorecard.wave = 1;
    table.ship(500, 400);
    table.add(new BossMaker(table.world));
    for (let at = 0; at < rocks; at++) table.rock(100 * at, 700);
    return table.until(() => table.count(BOSS) === 1);
  });
  assert.deepEqual(waits, [1, seconds(15)]);
});
