import { type Angle, Nature, SOLID, STEADY, STRIKER, Solid, Splat, type Transaction, type World } from "rubble";
import { cosine, kind, look, perSecond, scale, seconds, sine, touches, units, wrap } from "rubble";
import { line, polygon, sparks } from "rubble/art";

export const BOLT = kind<Bolt>("bolt");

export const BOLT_SPEED = perSecond(150);
const RADIUS = units(8);
const LIFE = seconds(2.5);

const LOOK = look({
  name: "bolt",
  colour: "red",
  headings: 16,
  draw: () => [polygon("11,0 0,7 -11,0 0,-7", { width: 1.4 }), line("-4,0 4,0", { width: 2 })],
});
const FIZZLE = look({ name: "boltSplat", colour: "red", poses: 3, draw: sparks(16, 7) });

/** Slow enough to dodge or to shoot. It flies straight and keeps its look, so it is STEADY, which is cheap. */
export class Bolt extends Solid {
  static override nature = new Nature<Bolt>(
    [BOLT, SOLID, STEADY],
    touches(STRIKER, (bolt, _striker, transaction) => transaction.remove(bolt)),
  );

  constructor({ field }: World, shooter: Solid, way: Angle) {
    super(
      wrap(shooter.x + scale(shooter.radius, cosine(way)), field.width),
      wrap(shooter.y + scale(shooter.radius, sine(way)), field.height),
      shooter.vx + scale(BOLT_SPEED, cosine(way)),
      shooter.vy + scale(BOLT_SPEED, sine(way)),
      RADIUS,
      LOOK.facing(way),
    );
  }

  override update(transaction: Transaction): number {
    if (this.age > LIFE) transaction.remove(this);
    return LIFE;
  }

  override finalize(transaction: Transaction): void {
    transaction.add(new Splat(this, FIZZLE));
  }
}
