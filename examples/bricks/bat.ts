import { Box, type Fixed, HALF_TURN, LEFT, Nature, RIGHT, type World } from "rubble";
import { clamp, kind, look, perSecond, units } from "rubble";
import { line, polygon } from "rubble/art";

export const BAT = kind<Bat>("bat");

const WIDTH = units(128);
const HEIGHT = units(16);
const ABOVE_FLOOR = units(100);
const BUTTON_SPEED = perSecond(720);
const TOP_SPEED = perSecond(1200);
/** Half a turn of the spinner moves it 1,024 units. */
const PER_SPIN: Fixed = units(2048) >> 16;

const BODY = [polygon("-58,-7 58,-7 64,0 58,7 -58,7 -64,0"), line("-40,0 40,0", { brightness: 0.5 })];
const HELD_BALL = line("0,-20", { width: 6 });
const LOOK = look({ name: "bat", poses: 2, draw: (pose) => (pose ? [...BODY, HELD_BALL] : BODY) });

/** Follows the spinner, or left and right. It holds the ball until that is served. */
export class Bat extends Box {
  static override nature = new Nature<Bat>([BAT]);
  /** Where the player has put it. After a hard spin it takes some ticks to get there. */
  private aim = this.x;

  constructor(private readonly world: World) {
    super(world.field.width >> 1, world.field.height - ABOVE_FLOOR, WIDTH, HEIGHT, LOOK.pose(0));
  }

  override update(): void {
    const { stick, field, scorecard } = this.world;
    const step = (stick.held & RIGHT ? BUTTON_SPEED : 0) - (stick.held & LEFT ? BUTTON_SPEED : 0);
    const spun = clamp(stick.spin, 0 - HALF_TURN, HALF_TURN) * PER_SPIN;
    this.aim = clamp(this.aim + step + spun, this.halfWidth, field.width - this.halfWidth);
    this.vx = clamp(this.aim - this.x, 0 - TOP_SPEED, TOP_SPEED);
    this.look = LOOK.pose(scorecard.ships > 0 && !scorecard.inPlay ? 1 : 0);
  }
}
