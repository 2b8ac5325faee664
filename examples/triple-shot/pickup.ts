import { Nature, SHIP, type Ship, Solid, Splat, Thing, type Transaction, type World } from "rubble";
import { PLAIN_GUN, cosine, kind, look, meets, scale, sine, sound, touches, wrap } from "rubble";
import { degrees, perSecond, seconds, units } from "rubble";
import { Timbre, fade, line, polar, ring, tone, transform } from "rubble/art";
import { TripleGun } from "./triple-gun";

export const PICKUP = kind<Pickup>("pickup");

const RADIUS = units(24);
const SPEED = perSecond(55);
const RANGE = units(260);
const WIDE = degrees(20);
export const LIFE = seconds(12);
const WARNING = seconds(3);
const FIRST_AFTER = seconds(2);
const GAP = seconds(14);

const TURNING_POSES = 8;
const DIM = TURNING_POSES;

/** Three shots in a turning hexagon, and a dim pose to blink with. */
const LOOK = look({
  name: "pickup",
  colour: "amber",
  poses: TURNING_POSES + 1,
  draw: (pose) => [
    ...transform([ring(24, 6, { width: 1.3, brightness: pose === DIM ? 0.3 : 1 })], 1, pose / TURNING_POSES / 6),
    ...[-1, 0, 1].map((side) => line(`${side * 3},10 ${side * 11},${side ? -8 : -13}`)),
  ],
});
const FLASH = look({
  name: "pickupFlash",
  colour: "amber",
  poses: 5,
  draw: (pose) =>
    Array.from({ length: 12 }, (_, ray) =>
      line([polar(26 + 12 * pose, ray / 12), polar(40 + 10 * pose, ray / 12)], { brightness: 1 - pose / 7 }),
    ),
});
export const FANFARE = sound({
  name: "pickup",
  ms: 400,
  priority: 85,
  make: (length) =>
    fade(
      tone(length, (at) => [523, 659, 784, 1047][Math.floor(at * 4)], Timbre.hollow),
      0.4,
    ),
});

/** Drifts for a while. It is not a SOLID, so it harms nothing and nothing harms it. */
export class Pickup extends Solid {
  static override nature = new Nature<Pickup>(
    [PICKUP],
    touches(SHIP, (pickup, ship, transaction) => pickup.arm(ship, transaction)),
  );

  /** It appears some way off, and drifts roughly towards where the ship is now. */
  constructor(
    private readonly world: World,
    ship: Ship,
  ) {
    const { field, random } = world;
    const inwards = random.angle();
    const course = inwards + random.within(WIDE);
    super(
      wrap(ship.x - scale(RANGE, cosine(inwards)), field.width),
      wrap(ship.y - scale(RANGE, sine(inwards)), field.height),
      scale(SPEED, cosine(course)),
      scale(SPEED, sine(course)),
      RADIUS,
      LOOK.pose(0),
    );
  }

  override update(transaction: Transaction): number {
    const { age } = this;
    if (age > LIFE) transaction.remove(this);
    this.look = LOOK.pose(age > LIFE - WARNING && age & 8 ? DIM : (age >> 2) % TURNING_POSES);
    return 4;
  }

  private arm(ship: Ship, transaction: Transaction): void {
    const gun = new TripleGun(ship);
    ship.gun = gun;
    transaction.add(gun);
    transaction.swap(this, new Splat(this, FLASH));
    this.world.cues.play(FANFARE);
  }
}

/** Sends a pickup after the ship has flown for some time with its plain gun. */
export class PickupMaker extends Thing {
  static override nature = new Nature<PickupMaker>(
    [],
    meets(SHIP, (maker, ship, transaction) => ship.gun === PLAIN_GUN && maker.countDown(ship, transaction)),
  );
  private wait = FIRST_AFTER;

  constructor(private readonly world: World) {
    super();
  }

  private countDown(ship: Ship, transaction: Transaction): void {
    if (--this.wait > 0) return;
    this.wait = GAP;
    transaction.add(new Pickup(this.world, ship));
  }
}
