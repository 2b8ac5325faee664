import { type Field, shorterWay } from "../../core/field";
import { absolute, type Fixed, FRACTION_BITS } from "../../core/fixed";
import { counts, meets, Nature } from "../../core/nature";
import { type Solid, Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import { seconds, units } from "../../kit/units";
import { SAUCER, SOLID } from "./kinds";
import type { ShipMaker } from "./ship-maker";

const SAFE_DISTANCE = units(128);
/** Lengths are compared in 64ths of a unit, so that their squares fit in an int32. */
const LENGTH_SHIFT = 10;
const PATIENCE = seconds(10);

/** Watches for a ship's home to be safe. If it stays blocked, settles for the safest place. */
export class Lookout extends Thing {
  static override nature = new Nature<Lookout>(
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
    const x = absolute(solid.x - this.homeX) >> LENGTH_SHIFT;
    const safe = SAFE_DISTANCE >> LENGTH_SHIFT;
    if (x > safe) return;
    const y = absolute(solid.y - (this.field.height >> 1)) >> LENGTH_SHIFT;
    this.blocked = y <= safe && x * x + y * y <= safe * safe;
  }

  private finish(x: Fixed, y: Fixed, transaction: Transaction): void {
    transaction.remove(this);
    this.maker.launch(x, y, transaction);
  }
}

const SPACING_BITS = FRACTION_BITS + 7;
const SPACING: Fixed = 1 << SPACING_BITS;
const FAR = 1 << 30;

/** How many places a survey tries. They are 128 units apart, and as far from the edges. */
function spotsOn(field: Field): number {
  return ((field.width >> SPACING_BITS) - 1) * ((field.height >> SPACING_BITS) - 1);
}

/** Finds the place with the most room. It tries one a tick, to spread the cost, against where things will end up. */
class Survey {
  private x = SPACING;
  private y = SPACING;
  private ticksLeft: number;
  /** A squared distance in whole units, less the squared radius, so that a large rock counts as nearer. */
  private room = FAR;
  private bestRoom = 0 - FAR;
  bestX: Fixed = SPACING;
  bestY: Fixed = SPACING;

  constructor(private readonly field: Field) {
    this.ticksLeft = spotsOn(field) - 1;
  }

  notice(solid: Solid): void {
    const { field, ticksLeft } = this;
    const x = shorterWay(solid.x + solid.vx * ticksLeft - this.x, field.width) >> FRACTION_BITS;
    const y = shorterWay(solid.y + solid.vy * ticksLeft - this.y, field.height) >> FRACTION_BITS;
    const radius = solid.radius >> FRACTION_BITS;
    const room = x * x + y * y - radius * radius;
    if (room < this.room) this.room = room;
  }

  /** Returns whether every place has now been tried. */
  moveOn(): boolean {
    if (this.room > this.bestRoom) {
      this.bestRoom = this.room;
      this.bestX = this.x;
      this.bestY = this.y;
    }
    this.room = FAR;
    this.x += SPACING;
    if (this.x + SPACING > this.field.width) {
      this.x = SPACING;
      this.y += SPACING;
    }
    return this.ticksLeft-- === 0;
  }
}
