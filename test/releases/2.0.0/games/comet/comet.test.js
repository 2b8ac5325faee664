import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRE, seconds } from "rubble";
import { Table } from "rubble/testing";
import { COMET, COMET_PRIZE, Comet } from "./comet";
import game from "./game";

test("a comet comes early in the first wave", () => {
  const table = new Table();
  table.start(game);
  table.until(() => table.count(COMET) === 1, seconds(3));
  assert.equal(table.scorecard.wave, 1);
});

test("a comet that is shot pays its prize", () => {
  const table = new Table();
  table.ship(100, 300);
  table.put(new Comet(table.world), 300, 300);
  table.run(seconds(1), FIRE);
  assert.equal(table.count(COMET), 0);
  assert.equal(table.scorecard.score, COMET_PRIZE.points);
  assert.ok(table.heard(COMET_PRIZE.sound));
});
