import assert from "node:assert/strict";
import { test } from "node:test";
import { RIGHT, seconds } from "rubble";
import { Table } from "rubble/testing";
import game from "./game";
import { PLAYER } from "./player";

test("the player comes when the game starts, and moves right", () => {
  const table = new Table({ game });
  table.start(game);
  table.until(() => table.count(PLAYER) === 1, seconds(3));
  const [player] = table.all(PLAYER);
  const start = player.x;
  table.run(10, RIGHT);
  assert.ok(player.x > start);
});
