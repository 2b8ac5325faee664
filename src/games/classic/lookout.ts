import type { Field } from "../../core/field";
import { type Fixed, absolute } from "../../core/fixed";
import { Nature, counts, meets } from "../../core/nature";
import type { Solid } from "../../core/solid";
import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { SAUCER, SOLID } from "./kinds";
import type { ShipMaker } from "./ship-maker";
import { Survey, spotsOn } from "./survey";
import { seconds, units } from "../../kit/units";

const SAFE_DISTANCE = units(128);
/** Lengths are compared in 64ths of a unit, so that their squares fit in an int32. */
const COARSE = 10;
const PATIENCE = seconds(10);

/** Watches for a ship's home to be safe. If it stays blocked, settles for the safest place. */
export class Lookout extends Thing {
  static override readonly nature: Nature = new Nature<Lookout>(
    [],
    counts(SAUCER, (lookout, count) => (lookout.saucers = count)),
    meets(SOLID, (lookout, solid) => lookout.notice(solid)),
  );
  private blocked = false;
  private saucers = 0;
  private survey: Survey | undefined = undefined;

  constructor(
    private readonly field: Field,
    private readonly maker: ShipMaker,
    private readonly homeX: Fixed,
  ) {
    super();
  }

  override beforeInteractions(): void {
    this.blocked = false;
  }

  override afterInteractions(transaction: Transaction): void {
    const { field, survey } = this;
    if (!this.blocked && this.saucers === 0) this.finish(this.homeX, field.height >> 1, transaction);
    else if (survey?.moveOn()) this.finish(survey.bestX, survey.bestY, transaction);
    else if (this.age === PATIENCE - spotsOn(field)) this.survey = new Survey(field);
  }

  private notice(solid: Solid): void {
    this.survey?.notice(solid);
    if (this.blocked) return;
    const x = absolute(solid.x - this.homeX) >> COARSE;
    const safe = SAFE_DISTANCE >> COARSE;
    if (x > safe) return;
    const y = absolute(solid.y - (this.field.height >> 1)) >> COARSE;
    this.blocked = y <= safe && x * x + y * y <= safe * safe;
  }

  private finish(x: Fixed, y: Fixed, transaction: Transaction): void {
    transaction.remove(this);
    this.maker.launch(x, y, transaction);
  }
}
