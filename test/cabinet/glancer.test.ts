import { expect, it } from "vitest";
import { Glancer } from "../../src/cabinet/glancer";
import { mash } from "../games/classic/mash";
import { newGame, times } from "../games/classic/table";

it("outlasts the Quarter, looks twice in every tick, and changes nothing in the game", () => {
  const [game, plain] = [newGame(), newGame()];
  let looks = 0;
  game.mix.add(new Glancer(() => looks++));
  const follow = (it) => Array.from(mash(it, 3, 900), () => [it.score, it.ships, it.ship.x]);
  expect(follow(game)).toEqual(follow(plain));
  looks = 0;
  times(10, () => game.tick());
  expect(looks).toBe(20);
});
