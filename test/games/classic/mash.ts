import fc from "fast-check";
import { Random } from "../../../src/core/random";
import { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST } from "../../../hal/ports";

export const anyGame = fc.record({
  variant: fc.constantFrom("classic", "deluxe"),
  tuning: fc.constantFrom("arcade", "gentle"),
  upright: fc.boolean(),
  ships: fc.constant(12),
  seed: fc.integer(),
  hands: fc.integer(),
});

/** Plays as a child would, and yields after each tick. */
export function* mash(game, seed, ticks) {
  const { stick } = game.world;
  const random = new Random(seed);
  const flip = (control, oneIn) => (random.below(oneIn) === 0 ? control : 0);
  for (let tick = 0; tick < ticks; tick++) {
    const changed = flip(LEFT, 30) | flip(RIGHT, 30) | flip(THRUST, 25) | flip(FIRE, 4) | flip(HYPERSPACE, 200);
    stick.held ^= changed;
    stick.pressed = stick.held & changed;
    game.tick();
    yield tick;
  }
}
