import { Nature, SHIP, SHIP_MISSILE, SOLID, Score, type Ship, type Striker, Splat, Target } from "rubble";
import { type Fixed, type Transaction, type World, aim, degrees, degreesPerSecond, scale, sine } from "rubble";
import { kind, look, meets, perSecond, prize, seconds, sound, touches, units } from "rubble";
import { Timbre, fade, glide, line, noise, polygon, ring, sparks, together, tone, triangle } from "rubble/art";
import { BOLT_SPEED, Bolt } from "./bolt";

export const BOSS = kind<Boss>("boss");

export const HITS = 8;
export const POINTS_A_HIT = 100;
const RADIUS = units(44);
const SPEED = perSecond(55);
const WEAVE = perSecond(80);
const WEAVE_RATE = degreesPerSecond(70);
const FAN = degrees(24);
const FLASH_TICKS = 6;
/** She glows for this long before she fires. */
const GLOW = seconds(0.5);
/** Her reloading gets shorter by a step with each hit. */
const QUICKEST = seconds(1.3);
const RELOAD_STEP = seconds(0.2);

// Each mood has a pose for each number of lights, from one up.
const CALM = 0;
const GLOWING = HITS;
const HURT = 2 * HITS;

const LOOK = look({
  name: "boss",
  poses: 3 * HITS,
  colour: (pose) => (pose >= HURT ? "white" : pose >= GLOWING ? "red" : "violet"),
  draw: (pose) => [
    polygon("-62,0 -46,-14 46,-14 62,0 46,14 -46,14", { width: 1.4 }),
    line("-30,-14 -24,-30 -10,-38 10,-38 24,-30 30,-14", { width: 1.4 }),
    line("-10,-26 10,-26", { width: 2, brightness: 0.7 }),
    line("-34,14 -22,28 22,28 34,14"),
    ...["-18,28 -24,40", "0,28 0,42", "18,28 24,40"].map((barrel) => line(barrel, { width: 1.4 })),
    ...Array.from({ length: (pose % HITS) + 1 }, (_, light) => line([[12.8 * light - 44.8, 0]], { width: 2.6 })),
  ],
});
const CHIP = look({ name: "bossChip", colour: "violet", poses: 4, draw: sparks(26, 8) });
const WRECK = look({
  name: "bossSplat",
  colour: (pose) => (pose < 2 ? "white" : "violet"),
  poses: 14,
  draw: (pose, poses) => [
    ...sparks(80, 30, 8)(pose, poses),
    ...(pose < 6 ? [ring(40 + 10 * pose, 32, { width: 2.2 - pose / 4, brightness: 1 - pose / 8 })] : []),
  ],
});

const DRONE = sound({
  name: "bossDrone",
  ms: 600,
  lasting: true,
  priority: 45,
  peak: 10,
  make: (length) => tone(length, triangle(110, 150), Timbre.deep),
});
const CLANG = sound({
  name: "bossHit",
  ms: 250,
  make: (length) => fade(together(tone(length, 410, Timbre.bell), tone(length, 633, Timbre.bell)), 3),
});
const VOLLEY = sound({
  name: "bossFire",
  ms: 350,
  priority: 25,
  peak: 14,
  make: (length) => fade(tone(length, glide(200, 520), Timbre.hollow), 1),
});
const BOOM = sound({
  name: "bossExplosion",
  ms: 2000,
  priority: 80,
  peak: 36,
  make: (length) => fade(together(noise(length, 90, glide(2500, 200)), tone(length, glide(400, 50), Timbre.deep)), 1.5),
});

export const BOSS_PRIZE = prize({ points: 3000, look: LOOK, pose: HITS - 1, splat: WRECK, sound: BOOM });

/** Weaves across the field and fires fans of bolts. Each of the ship's missiles puts out one of her lights. */
export class Boss extends Target {
  static override nature = new Nature<Boss>(
    [BOSS, SOLID],
    touches(SHIP_MISSILE, (boss, missile, transaction) => boss.takeHit(missile, transaction)),
    meets(SHIP, (boss, ship, transaction) => --boss.reloading === 0 && boss.fire(ship, transaction)),
  );
  private lights = HITS;
  private reloading = QUICKEST + HITS * RELOAD_STEP;
  private flashing = 0;

  constructor(
    private readonly world: World,
    x: Fixed,
    y: Fixed,
  ) {
    super(x, y, world.random.sign() * SPEED, 0, RADIUS, LOOK.pose(HITS - 1));
  }

  override update(): void {
    this.vy = scale(WEAVE, sine(this.age * WEAVE_RATE));
    if (this.flashing > 0) this.flashing--;
    this.look = LOOK.pose((this.flashing > 0 ? HURT : this.reloading < GLOW ? GLOWING : CALM) + this.lights - 1);
    this.world.cues.play(DRONE);
  }

  override finalize(transaction: Transaction): void {
    this.payOut(this.world, BOSS_PRIZE, transaction);
  }

  private takeHit(missile: Striker, transaction: Transaction): void {
    if (this.lights === 1) return this.hitBy(missile, transaction);
    this.lights--;
    this.flashing = FLASH_TICKS;
    transaction.add(new Score(POINTS_A_HIT));
    transaction.add(new Splat(missile, CHIP));
    this.world.cues.play(CLANG);
  }

  private fire(ship: Ship, transaction: Transaction): void {
    const way = aim(this, ship, BOLT_SPEED);
    for (let side = -1; side <= 1; side++) transaction.add(new Bolt(this.world, this, way + side * FAN));
    this.world.cues.play(VOLLEY);
    this.reloading = QUICKEST + this.lights * RELOAD_STEP;
  }
}
