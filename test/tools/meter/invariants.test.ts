import { expect, test } from "vitest";
import { rigFor } from "../../../hal/hosts/virtual/replay";
import { parseRecording } from "../../../hal/hosts/virtual/recording/text";
import { Asteroid } from "../../../src/games/classic/asteroid";
import { CreditChecker, GameChecker } from "../../../tools/meter/xs/invariants";
import { shipOf } from "../../../src/games/classic/quarter";

const COIN_THEN_START = "200 coin down\n260 coin up\n600 start1 down\n660 start1 up\n9000 end";

function gameInPlay() {
  const rig = rigFor(parseRecording(COIN_THEN_START));
  while (rig.nextFrameAt < 2000) rig.step();
  const gameChecker = new GameChecker();
  const { game } = rig.firmware.cabinet.status;
  gameChecker.check(game, true);
  return { game, check: () => gameChecker.check(game, true) };
}

test("the soak notices too many rocks", () => {
  const { game, check } = gameInPlay();
  for (let i = 0; i < 24; i++) game.mix.add(new Asteroid(game.world, 0, 0));
  expect(check).toThrow("asteroid is out of range: 28");
});

test.each([-1, 0.5, NaN, 1024 << 16])("the soak notices a ship at x = %d", (x) => {
  const { game, check } = gameInPlay();
  shipOf(game).x = x;
  expect(check).toThrow(/off the field/);
});

test("the soak notices a ship that never comes", () => {
  const { game, check } = gameInPlay();
  game.scorecard.endTurn();
  expect(() => Array.from({ length: 3600 }, check)).toThrow(/wait for a ship/);
});

test("the soak notices a credit that no coin paid for", () => {
  const rig = rigFor(parseRecording(COIN_THEN_START));
  const creditChecker = new CreditChecker(rig.firmware.cabinet.status);
  expect(() => {
    for (; rig.nextFrameAt < 500; creditChecker.check(0)) rig.step();
  }).toThrow("the credits differ from the count by: 1");
});
