import { ASTEROID, EIGHTH_TURN, HALF_TURN, Nature, SHIP, type Ship, Thing, type Transaction } from "../../library";
import { type World, counts, meets, wrap } from "../../library";
import { Satellite } from "./satellite";
import { SATELLITE } from "./satellite-piece";

/** A satellite comes at so many rocks. The second wave starts with more. */
const FEW_ROCKS = 4;

/** From wave 2, sends one satellite a wave, when few rocks remain and the last satellite is all gone. */
export class SatelliteMaker extends Thing {
  static override nature = new Nature<SatelliteMaker>(
    [],
    counts(ASTEROID, (maker, count) => (maker.fewRocks = count > 0 && count <= FEW_ROCKS)),
    counts(SATELLITE, (maker, count) => (maker.noneOut = count === 0)),
    meets(SHIP, (maker, ship, transaction) => maker.fewRocks && maker.noneOut && maker.send(ship, transaction)),
  );
  private fewRocks = false;
  private noneOut = false;
  private lastWave = 1;

  constructor(private readonly world: World) {
    super();
  }

  private send(ship: Ship, transaction: Transaction): void {
    const { field, random, scorecard } = this.world;
    if (scorecard.wave <= this.lastWave) return;
    this.lastWave = scorecard.wave;
    const farFromShip = wrap(ship.y + (field.height >> 1), field.height);
    const course = (random.sign() > 0 ? 0 : HALF_TURN) + random.within(EIGHTH_TURN);
    transaction.add(new Satellite(this.world, 0, farFromShip, course));
  }
}
