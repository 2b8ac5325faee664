import { ASTEROID, Nature, SHIP, type Ship, Thing, type Transaction, type World, counts, meets } from "rubble";
import { seconds, wrap } from "rubble";
import { BOSS, Boss } from "./boss";

/** She comes when this few rocks are left, or else this long into a wave. */
const FEW_ROCKS = 3;
const PATIENCE = seconds(15);

/** Sends one boss in each wave, once the last is gone, on the far side from the ship. */
export class BossMaker extends Thing {
  static override nature = new Nature<BossMaker>(
    [],
    counts(ASTEROID, (maker, count) => (maker.rocks = count)),
    counts(BOSS, (maker, count) => (maker.bosses = count)),
    meets(SHIP, (maker, ship, transaction) => maker.bosses === 0 && maker.consider(ship, transaction)),
  );
  private bosses = 0;
  private rocks = 0;
  private lastWave = 0;
  private waited = 0;

  constructor(private readonly world: World) {
    super();
  }

  private consider(ship: Ship, transaction: Transaction): void {
    const { field, scorecard } = this.world;
    if (scorecard.wave === this.lastWave || (++this.waited < PATIENCE && this.rocks > FEW_ROCKS)) return;
    this.lastWave = scorecard.wave;
    this.waited = 0;
    transaction.add(new Boss(this.world, wrap(ship.x + (field.width >> 1), field.width), field.height >> 3));
  }
}
