import { Timbre, normalise, together, tone } from "../../kit/art";
import { type Fixed, HYPERSPACE, MISSILE, Nature, SHIP, SOLID, STRIKER, Ship, type Solid } from "../../library";
import { type Transaction, type World, bearing, clamp, cosine, perSecond, scale, seconds, sine } from "../../library";
import { sound, touches } from "../../library";
import { ShieldRing } from "./shield-ring";

/** Charge is counted in ticks of use. */
export const FULL_CHARGE = seconds(16);
const MISSILE_COST = FULL_CHARGE >> 3;
const ROCK_COST = seconds(16 / 3); // eslint-disable-line rubble/no-floats -- worked out as the module loads
/** The least speed at which it leaves what it bounced off, so that it does get clear. */
const LEAST_REBOUND = perSecond(60);

/** Two notes that beat against each other once a loop. */
const HUM = sound({
  name: "shield",
  ms: 250,
  lasting: true,
  priority: 40,
  peak: 10,
  make: (length) => together(tone(length, 220, Timbre.soft), normalise(tone(length, 224, Timbre.bell), 0.4)),
});

/** A list of the solids that a shield has touched in one tick. */
interface Bump {
  readonly solid: Solid;
  readonly next: Bump | undefined;
}

/** A ship whose hyperspace button holds up a shield. */
export class ShieldedShip extends Ship {
  static override nature = new Nature<ShieldedShip>(
    [SHIP, STRIKER, SOLID],
    touches(MISSILE, (ship, _missile, transaction) =>
      ship.shielded ? ship.drain(MISSILE_COST) : ship.destroy(transaction),
    ),
    touches(SOLID, (ship, solid, transaction) => (ship.shielded ? ship.bump(solid) : ship.destroy(transaction))),
  );
  /** The shield is up. It changes only in an update, so all who touch the ship in one tick see the same. */
  shielded = false;
  charge = FULL_CHARGE;
  /** The bounce to take in the next update. */
  private kickX: Fixed = 0;
  private kickY: Fixed = 0;
  /** What it has bumped in this tick, and in the last. Staying in touch with a solid is one bump. */
  private bumps: Bump | undefined = undefined;
  private lastBumps: Bump | undefined = undefined;
  private readonly ring = new ShieldRing(this);

  constructor(world: World) {
    super(world);
  }

  override launch(x: Fixed, y: Fixed, transaction: Transaction): void {
    this.charge = FULL_CHARGE;
    this.shielded = false;
    this.kickX = this.kickY = 0;
    this.bumps = undefined;
    super.launch(x, y, transaction);
  }

  override update(transaction: Transaction): void {
    this.lastBumps = this.bumps;
    this.bumps = undefined;
    const up = (this.world.stick.held & HYPERSPACE) !== 0;
    // A shield that a bump has emptied holds until the ship is clear, or the last third would save nobody.
    this.shielded = up && (this.charge > 0 || (this.shielded && this.lastBumps !== undefined));
    if (this.shielded) {
      this.drain(1);
      this.world.cues.play(HUM);
      if (!this.ring.inMix) this.ring.raise(transaction);
    }
    if (this.kickX | this.kickY) {
      this.vx += this.kickX;
      this.vy += this.kickY;
      this.kickX = this.kickY = 0;
      this.limitSpeed();
    }
    super.update(transaction);
  }

  override fire(transaction: Transaction): void {
    if (!this.shielded) super.fire(transaction);
  }

  override enterHyperspace(): void {}

  private drain(cost: number): void {
    this.charge = clamp(this.charge - cost, 0, FULL_CHARGE);
  }

  /** Bounces as a ball does off a wall that moves. */
  private bump(solid: Solid): void {
    const away = bearing(solid, this);
    const across = cosine(away);
    const down = sine(away);
    const parting = scale(this.vx - solid.vx, across) + scale(this.vy - solid.vy, down);
    let before = this.lastBumps;
    while (before && before.solid !== solid) before = before.next;
    if (parting < 0 && !before) this.drain(ROCK_COST);
    this.bumps = { solid, next: this.bumps };
    if (parting >= LEAST_REBOUND) return;
    const kick = (parting + LEAST_REBOUND < 0 ? 0 - parting : LEAST_REBOUND) - parting;
    this.kickX += scale(kick, across);
    this.kickY += scale(kick, down);
  }
}
