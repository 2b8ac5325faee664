import {
  Box,
  type Fixed,
  HALF_TURN,
  LEFT,
  Nature,
  RIGHT,
  type World,
  clamp,
  kind,
  look,
  perSecond,
  units,
} from "rubble";
import { line, polygon, ring } from "rubble/art";

export const BAT = kind<Bat>("bat");

const WIDTH = units(128);
const HEIGHT = units(16);
const ABOVE_FLOOR = units(100);
const BUTTON_SPEED = perSecond(720);
const TOP_SPEED = perSecond(1200);
/** Half a turn of the spinner moves it 1,024 units. */
const PER_SPIN: Fixed = units(2048) >> 16;

const BODY = [polygon("-58,-7 58,-7 64,0 58,7 -58,7 -64,0"), line("-40,0 40,0", { brightness: 0.5 })];
const HELD_BALL = ring(5, 12, { width: 3 }).points.map(([x, y]) => [x, y - 20] as const);
const LOOK = look({
  name: "bat",
  poses: 2,
  draw: (pose) => (pose ? [...BODY, line(HELD_BALL, { width: 3 })] : BODY),
});

/** Follows the spinner, or left and right. */
export class Bat extends Box {
  static override nature = new Nature<Bat>([BAT]);
  holdsBall = false;
  /** Where the player has put it. After a hard spin it takes some ticks to get there. */
  private aim = this.x;

  constructor(private readonly world: World) {
    super(world.field.width >> 1, world.field.height - ABOVE_FLOOR, WIDTH, HEIGHT, LOOK.pose(0));
  }

  override update(): void {
    const { stick, field } = this.world;
    const step = (stick.held & RIGHT ? BUTTON_SPEED : 0) - (stick.held & LEFT ? BUTTON_SPEED : 0);
    const spun = clamp(stick.spin, 0 - HALF_TURN, HALF_TURN) * PER_SPIN;
    this.aim = clamp(this.aim + step + spun, this.halfWidth, field.width - this.halfWidth);
    this.vx = clamp(this.aim - this.x, 0 - TOP_SPEED, TOP_SPEED);
    this.look = LOOK.pose(this.holdsBall ? 1 : 0);
  }
}
