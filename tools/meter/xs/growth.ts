/** The rules alone, as the rocks of `full` are multiplied. None breaks, or the crowd would not last. */
import { FIRE, LEFT, THRUST } from "../../../src/cabinet/buttons";
import { Cues } from "../../../src/game/cues";
import { Game } from "../../../src/game/game";
import { Stick } from "../../../src/game/stick";
import type { GrowthJob } from "../job";
import { nothing } from "../stage/books";
import { Stagehand } from "../stage/stagehand";
import { STAGES } from "../stage/stages";
import { Account } from "./native";

declare const job: GrowthJob;

const TICKS_A_SHOT = 10;
/** Time for the game's own first wave to be taken away, and for the rocks to spread from the edges. */
const SETTLING_TICKS = 180;

// The largest crowd would not fit in a board's heap.
native.fitHeap(65536, 1 << 20, 1024);

const stick = new Stick();
const setup = { variant: "classic", tuning: "arcade", ships: 3, bonus: 0, seed: 1, upright: false } as const;
const game = new Game({ ...setup, stick, cues: new Cues() });
const [large, medium, small] = STAGES.full.rocks.map((count) => count * job.times);
const stagehand = new Stagehand({ rocks: [large, medium, small], breakage: "solid" }, game, {
  rules: (action, receiver) => action.call(receiver),
  script: nothing,
});

const warmUp = SETTLING_TICKS + large + medium + small;
for (let tick = 0; tick < warmUp + job.ticks; tick++) {
  stick.pressed = tick % TICKS_A_SHOT === 0 ? FIRE : 0;
  stick.held = LEFT | THRUST | stick.pressed;
  stagehand.prepare();
  native.run(Account.rules, game.tick, game);
  native.report(tick < warmUp ? "warmUp" : "play");
}
