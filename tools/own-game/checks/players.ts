/** The players of a trial: one mashes the buttons, and one cheats. */
import { STICK } from "../../../hal/ports";
import { wrap } from "../../../src/core/field";
import { Random } from "../../../src/core/random";
import { type Solid, Thing } from "../../../src/core/thing";
import type { Transaction } from "../../../src/core/transaction";
import { SOLID } from "../../../src/games/classic/kinds";
import { Missile } from "../../../src/games/classic/missile";
import { fliesShip, shipOf } from "../../../src/games/classic/quarter";
import type { World } from "../../../src/games/classic/tuning";
import type { Game } from "../../../src/kit/game";

const TICKS_A_SHOT = 5;
const SHOTS_A_VISIT = 16;
/** Each new solid is left alone for so many ticks, to show what it does. */
const GRACE = 30;
/** The most that the masher turns a spinner in a tick: two turns a second. */
const MOST_SPIN = 2048;

/** Returns what to call before each tick, to work every person's buttons and spinner at random. */
export function masher(game: Game, seed: number): () => void {
  const random = new Random(seed);
  const sticks = game.world.players.filter(({ isPerson }) => isPerson).map(({ stick }) => stick);
  return () => {
    for (const stick of sticks) {
      const changes = random.below(12) === 0;
      stick.hold(changes ? random.next() & STICK : stick.held);
      if (changes) stick.spin = random.below(3) === 0 ? random.below(2 * MOST_SPIN) - MOST_SPIN : 0;
    }
  };
}

/** Gets through many waves in little time: it shoots things from close by, and puts the ship on pickups. */
export class Cheat extends Thing {
  private readonly random = new Random(1);
  private shots = 0;

  constructor(private readonly game: Game) {
    super();
  }

  override update(transaction: Transaction): number {
    if (!fliesShip(this.game)) return TICKS_A_SHOT;
    const ship = shipOf(this.game);
    const world = this.game.world as World;
    const visiting = ++this.shots % SHOTS_A_VISIT === 0;
    const target = ship.inMix && this.pick((solid) => solid !== ship && solid.nature.is(SOLID) !== visiting);
    if (!target) return TICKS_A_SHOT;
    target.catchUp();
    const [x, y] = [wrap(target.x, world.field.width), wrap(target.y, world.field.height)];
    if (visiting) {
      transaction.remove(ship);
      ship.emerge(x, y, transaction);
    } else transaction.add(Object.assign(new Missile(world, ship, this.random.angle()), { x, y }));
    return TICKS_A_SHOT;
  }

  private pick(fits: (solid: Solid) => boolean): Solid | undefined {
    const solids = this.mix.things().flatMap(({ solid }) => (solid && solid.age > GRACE && fits(solid) ? solid : []));
    return solids[this.random.below(solids.length)];
  }
}
