import { Nature, Solid, Splat, type Transaction, type Wall, type World } from "rubble";
import { type Angle, FRACTION_BITS, type Fixed, clamp, cosine, scale, sine } from "rubble";
import { degrees, kind, look, perSecond, sound, touches, units } from "rubble";
import { Timbre, fade, glide, ring, sparks, tone } from "rubble/art";
import { BAT, type Bat } from "./bat";

export const BALL = kind<Ball>("ball");

const RADIUS = units(9);
const FIRST_SPEED = perSecond(380);
const GAIN_A_WAVE = perSecond(50);
const GAIN_A_RETURN = perSecond(12);
const TOP_SPEED = perSecond(900);
/** How far from straight up it leaves the bat: for each unit from the bat's middle, and at most. */
const SLANT = degrees(0.9);
const MOST_SLANT = degrees(60);

export const BALL_LOOK = look({ name: "ball", draw: () => [ring(5, 12, { width: 3 })] });
const SPLAT = look({ name: "ballSplat", poses: 6, draw: sparks(40, 12) });
const RETURN = sound({ name: "batHit", ms: 90, make: (length) => fade(tone(length, 440, Timbre.hollow), 2) });
const KNOCK = sound({ name: "wallHit", ms: 50, make: (length) => fade(tone(length, 294, Timbre.hollow), 2) });
const LOST = sound({ name: "lost", ms: 600, make: (length) => fade(tone(length, glide(500, 120), Timbre.deep), 1) });

/** Bounces off bricks and walls, and gains speed each time that the bat returns it. */
export class Ball extends Solid {
  static override nature = new Nature<Ball>(
    [BALL],
    touches(BAT, (ball, bat, transaction) => ball.vy > 0 && ball.comeOff(bat, transaction)),
  );
  private speed: Fixed;

  constructor(
    private readonly world: World,
    x: Fixed,
    y: Fixed,
    slant: Angle,
  ) {
    const speed = FIRST_SPEED + GAIN_A_WAVE * clamp(world.scorecard.wave - 1, 0, 8);
    super(x, y, scale(speed, sine(slant)), 0 - scale(speed, cosine(slant)), RADIUS, BALL_LOOK.pose(0));
    this.speed = speed;
  }

  override hitWall(wall: Wall, transaction: Transaction): void {
    if (wall !== "bottom") return this.world.cues.play(KNOCK);
    if (this.mix.count(BALL) === 1) this.world.cues.play(LOST);
    transaction.remove(this);
  }

  override finalize(transaction: Transaction): void {
    transaction.add(new Splat(this, SPLAT));
  }

  private comeOff(bat: Bat, transaction: Transaction): void {
    const slant = clamp(((this.x - bat.x) >> FRACTION_BITS) * SLANT, 0 - MOST_SLANT, MOST_SLANT);
    this.speed = clamp(this.speed + GAIN_A_RETURN, 0, TOP_SPEED);
    transaction.push(this, scale(this.speed, sine(slant)) - this.vx, 0 - scale(this.speed, cosine(slant)) - this.vy);
    this.world.cues.play(RETURN);
  }
}
