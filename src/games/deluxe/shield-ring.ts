import { line, polar } from "../../kit/art";
import { Nature, Solid, type Transaction, kind, look, units } from "../../library";
import type { ShieldedShip } from "./shielded-ship";

export const SHIELD = kind<ShieldRing>("shield");

const RADIUS = units(32);

/** Its poses run from empty to full. It is as bright when nearly empty, but its gaps widen and it turns amber, then red. */
const LOOK = look({
  name: "shield",
  poses: 8,
  colour: (pose) => (pose < 1 ? "red" : pose < 3 ? "amber" : "cyan"),
  draw: (pose) =>
    Array.from({ length: 8 }, (_, dash) => {
      const reach = (0.42 + (0.58 * pose) / 7) / 2;
      const points = [0 - reach, 0, reach].map((along) => polar(30, (dash + along) / 8));
      return line(points, { width: 1.3 });
    }),
});

/** Shows round the ship while its shield is up, and breaks up as that drains. */
export class ShieldRing extends Solid {
  static override nature = new Nature<ShieldRing>([SHIELD]);

  constructor(private readonly ship: ShieldedShip) {
    super(0, 0, 0, 0, RADIUS, LOOK.first);
  }

  /** The same one comes back each time the shield goes up. */
  raise(transaction: Transaction): void {
    this.x = this.ship.x;
    this.y = this.ship.y;
    transaction.add(this);
  }

  /** It is younger than the ship, so the ship's velocity for this tick is settled. */
  override update(): void {
    this.vx = this.ship.vx;
    this.vy = this.ship.vy;
  }

  override afterInteractions(transaction: Transaction): void {
    const ship = this.ship;
    if (!ship.shielded || !ship.inMix) transaction.remove(this);
    this.look = LOOK.first + (ship.charge >> 7);
  }
}
