import { type Angle, Body, type Fixed, LARGE_EXPLOSION, LEFT, Message, Nature, QUARTER_TURN, RIGHT } from "rubble";
import { Score, Solid, Splat, THRUST, type Transaction, type World, absolute, clamp, cosine, degrees } from "rubble";
import { degreesPerSecond, kind, look, perSecond, perSecondSquared, scale, seconds, sine, sound } from "rubble";
import { divide, meets, touches, units } from "rubble";
import { Timbre, fade, line, noise, polygon, sparks, tone } from "rubble/art";
import { GROUND, PAD, type Pad } from "./moon";

export const LANDER = kind<Lander>("lander");

export const FULL_TANK = seconds(14);
const FUEL_FOR_TEN_POINTS = seconds(0.25);
export const SAFE_SPEED = perSecond(60);
const SAFE_TILT = degrees(15);
const RADIUS = units(22);
const START_Y = units(170);
const START_DRIFT = perSecond(70);
const TOP_SPEED = perSecond(600);
const TURN_RATE = degreesPerSecond(120);
const ENGINE = perSecondSquared(130);
/** It grows with each landing, until the engine can no longer hold the lander up. */
const GRAVITY = perSecondSquared(36);
const GRAVITY_A_WAVE = perSecondSquared(7);

const HULL = [
  polygon("-6,-22 6,-22 13,-14 13,-4 -13,-4 -13,-14"),
  polygon("-16,-4 16,-4 16,7 -16,7"),
  line("-14,7 -21,21 -26,21"),
  line("14,7 21,21 26,21"),
];
/** Poses 1 and 2 have a flame. */
const LOOK = look({
  name: "lander",
  poses: 3,
  headings: 64,
  draw: (pose) => (pose ? [...HULL, line(`-7,9 0,${26 + 12 * pose} 7,9`, { brightness: 0.8 })] : HULL),
});
export const ICON = look({
  name: "landerIcon",
  crisp: true,
  draw: () => [polygon("-3,-13 3,-13 6,-10 6,-3 -6,-3 -6,-10"), line("-13,10 -10,0 10,0 13,10"), line("-3,3 3,3")],
});
const WRECK = look({ name: "landerWreck", poses: 12, colour: "amber", draw: sparks(80, 24, 6) });
/** Three rising notes, and a fourth that is held. */
const TUNE = (progress: number): number => [523, 659, 784][Math.floor(progress * 6)] ?? 1047;
const FANFARE = sound({ name: "landed", ms: 600, make: (length) => fade(tone(length, TUNE, Timbre.bell), 1) });
const ROAR = sound({ name: "landerEngine", ms: 400, lasting: true, make: (length) => noise(length, 150, 700) });

/** Falls, turns and burns fuel, until it comes down on something. */
export class Lander extends Solid {
  static override nature = new Nature<Lander>(
    [LANDER],
    meets(PAD, (lander, pad) => lander.isOver(pad) && (lander.pad = pad)),
    touches(PAD, (lander, _pad, transaction) => transaction.remove(lander)),
    // Over a pad it may brush the hill beside it.
    touches(GROUND, (lander, _ground, transaction) => !lander.isOver(lander.pad) && transaction.remove(lander)),
  );
  /** Clockwise from upright. */
  tilt: Angle = 0;
  /** In ticks of thrust. */
  fuel = FULL_TANK;
  /** The last pad that it was over. */
  private pad: Pad | undefined = undefined;
  private readonly gravity: Fixed;

  constructor(private readonly world: World) {
    super(world.field.width >> 1, START_Y, world.random.within(START_DRIFT), 0, RADIUS, LOOK.pose(0));
    this.gravity = GRAVITY + GRAVITY_A_WAVE * world.scorecard.wave;
  }

  /** The faster of its speeds across and down. */
  get speed(): Fixed {
    return absolute(this.vx) > absolute(this.vy) ? absolute(this.vx) : absolute(this.vy);
  }

  override update(): void {
    const { held, spin } = this.world.stick;
    const turn = spin + (held & RIGHT ? TURN_RATE : 0) - (held & LEFT ? TURN_RATE : 0);
    this.tilt = clamp(this.tilt + turn, 0 - QUARTER_TURN, QUARTER_TURN);
    const push = held & THRUST && this.fuel > 0 ? ENGINE : 0;
    this.vx = clamp(this.vx + scale(push, sine(this.tilt)), 0 - TOP_SPEED, TOP_SPEED);
    this.vy = clamp(this.vy + this.gravity - scale(push, cosine(this.tilt)), 0 - TOP_SPEED, TOP_SPEED);
    this.look = LOOK.facing(this.tilt, push ? 1 + ((this.age >> 1) & 1) : 0);
    if (!push) return;
    this.fuel--;
    this.world.cues.play(ROAR);
  }

  override finalize(transaction: Transaction): void {
    const { world, fault } = this;
    const pad = fault ? undefined : this.pad;
    const points = pad ? pad.prize + 10 * divide(this.fuel, FUEL_FOR_TEN_POINTS) : 0;
    transaction.add(new Message(world, fault ?? `Landed! +${points}`, pad ? "green" : "red"));
    transaction.add(pad ? new Body(this.x, pad.y - RADIUS, 0, LOOK.pose(0)) : new Splat(this, WRECK));
    transaction.add(new Score(points, pad ? 0 : -1));
    world.cues.play(pad ? FANFARE : LARGE_EXPLOSION);
    if (pad) world.scorecard.wave++;
  }

  private get fault(): string | undefined {
    if (this.speed > SAFE_SPEED) return this.fuel > 0 ? "Too fast" : "Out of fuel";
    if (absolute(this.tilt) > SAFE_TILT) return "Not upright";
    return this.isOver(this.pad) ? undefined : "Off the pad";
  }

  private isOver(pad: Pad | undefined): boolean {
    return pad !== undefined && absolute(this.x - pad.x) <= pad.halfWidth;
  }
}
