/** The rules alone, in the scene `full` with its rocks multiplied. */
import { Asteroid } from "../../../src/games/classic/asteroid";
import { CLASSIC } from "../../../src/games/classic/classic";
import { Cues } from "../../../src/kit/assets";
import { fieldFor, Game } from "../../../src/kit/game";
import { ASTEROID } from "../../../src/games/classic/kinds";
import { LEFT, THRUST } from "../../../hal/ports";
import type { GrowthJob } from "../job";
import { StagedGame } from "../stage/staged-game";
import { nothing, STAGES } from "../stage/stages";
import { Account } from "./native";
import type { World } from "../../../src/games/classic/tuning";

declare const job: GrowthJob;

// The largest crowd would not fit in a board's heap.
native.fitHeap(65536, 1 << 20, 1024);

const setup = {
  declaration: CLASSIC,
  tuning: "arcade",
  ships: 3,
  bonus: 0,
  seed: 1,
  field: fieldFor(320, 240),
} as const;
const game = new Game({ ...setup, cues: new Cues() });
game.world.stick.held = LEFT | THRUST;
while (!game.scorecard.inPlay) game.tick();

// All at once and all over the field, since all pairs of the largest crowd are too slow to wait for.
const { field, random } = game.world;
const [large, medium, small] = STAGES.full.rocks.map((count) => count * job.times);
for (let count = game.mix.count(ASTEROID); count < large + medium + small; count++) {
  const size = count < large ? 0 : count < large + medium ? 1 : 2;
  game.mix.add(new Asteroid(game.world as World, random.below(field.width), random.below(field.height), size));
}

const staged = new StagedGame({ ...STAGES.full, rocks: [large, medium, small] }, game, {
  rules: (action, receiver) => native.run(Account.rules, action, receiver),
  script: nothing,
});
for (let tick = 0; tick < job.ticks; tick++) {
  staged.prepare();
  native.run(Account.rules, game.tick, game);
  native.report("play");
}
