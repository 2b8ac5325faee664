import { Nature, QUARTER_TURN, Solid, Splat, type Transaction, type Wall, type World } from "rubble";
import { type Angle, FRACTION_BITS, type Fixed, clamp, cosine, scale, sine } from "rubble";
import { counts, degrees, look, perSecond, sound, touches, units } from "rubble";
import { Timbre, fade, ring, sparks, tone } from "rubble/art";
import { BAT, type Bat } from "./bat";
import { BALL, BRICK } from "./kinds";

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

/** Bounces off bricks and walls, and gains speed each time that the bat returns it. */
export class Ball extends Solid {
  static override nature = new Nature<Ball>(
    [BALL],
    touches(BRICK, (ball, brick, transaction) => transaction.bounce(ball, brick)),
    touches(BAT, (ball, bat) => (ball.bat = bat)),
    counts(BRICK, (ball, count, transaction) => count === 0 && transaction.swap(ball, new Splat(ball, SPLAT))),
  );
  /** Set while it is touching the bat. */
  private bat: Bat | undefined = undefined;
  private speed: Fixed;

  constructor(
    private readonly world: World,
    x: Fixed,
    y: Fixed,
    slant: Angle,
  ) {
    super(x, y, 0, 0, RADIUS, BALL_LOOK.pose(0));
    this.speed = FIRST_SPEED + GAIN_A_WAVE * clamp(world.scorecard.wave - 1, 0, 8);
    this.sendUp(slant);
  }

  override update(): void {
    if (this.bat && this.vy > 0) {
      this.speed = clamp(this.speed + GAIN_A_RETURN, 0, TOP_SPEED);
      this.sendUp(clamp(((this.x - this.bat.x) >> FRACTION_BITS) * SLANT, 0 - MOST_SLANT, MOST_SLANT));
      this.world.cues.play(RETURN);
    }
    this.bat = undefined;
  }

  override hitWall(wall: Wall, transaction: Transaction): void {
    if (wall === "bottom") transaction.swap(this, new Splat(this, SPLAT));
    else this.world.cues.play(KNOCK);
  }

  private sendUp(slant: Angle): void {
    this.vx = scale(this.speed, cosine(slant - QUARTER_TURN));
    this.vy = scale(this.speed, sine(slant - QUARTER_TURN));
  }
}
