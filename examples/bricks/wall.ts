import { Box, EIGHTH_TURN, type Fixed, Nature, STEADY, type Transaction, type World } from "rubble";
import { divide, kind, look, prize, sound, touches, units } from "rubble";
import { Timbre, fade, line, polygon, sparks, tone } from "rubble/art";
import { BALL, Ball } from "./ball";

export const BRICK = kind<Brick>("brick");

const ROWS = 5;
const WIDTH = units(96);
const HEIGHT = units(32);
const MARGIN = units(32);
const TOP = units(152);
/** One brick in so many holds a ball. */
const BALL_EVERY = 25;

/** A pose for each row from the top, and then the brick that holds a ball. */
const COLOURS = ["red", "amber", "green", "cyan", "violet", "white"] as const;
const LOOK = look({
  name: "brick",
  poses: ROWS + 1,
  crisp: true,
  colour: (pose) => COLOURS[pose],
  draw: (pose) => [
    polygon("-42,-11 42,-11 42,11 -42,11"),
    pose === ROWS ? line("0,0", { width: 4 }) : line("-33,0 33,0", { width: 3, brightness: 0.35 }),
  ],
});
const SPLAT = look({ name: "brickSplat", poses: 5, draw: sparks(44, 10) });

/** The higher the row, the more it pays and the higher it rings. */
export const BRICK_PRIZES = [1319, 1047, 880, 784, 659].map((hz, row) =>
  prize({
    points: 10 * (ROWS - row),
    look: LOOK,
    pose: row,
    splat: SPLAT,
    sound: sound({ name: `brick${row + 1}`, ms: 160, make: (length) => fade(tone(length, hz, Timbre.bell), 2) }),
  }),
);

/** Stands still until a ball breaks it. */
export class Brick extends Box {
  static override nature = new Nature<Brick>(
    [BRICK, STEADY],
    touches(BALL, (brick, ball, transaction) => brick.hitBy(ball, transaction)),
  );

  constructor(
    private readonly world: World,
    x: Fixed,
    private readonly row: number,
    private readonly holdsBall: boolean,
  ) {
    super(x, TOP + row * HEIGHT, WIDTH, HEIGHT, LOOK.pose(holdsBall ? ROWS : row));
  }

  private hitBy(ball: Ball, transaction: Transaction): void {
    transaction.bounce(ball, this);
    if (!BRICK_PRIZES[this.row].pay(this.world, this, transaction) || !this.holdsBall) return;
    transaction.add(new Ball(this.world, this.x, this.y, this.world.random.sign() * EIGHTH_TURN));
  }
}

/** The bricks of a wall, from the bottom up, with as many in a row as fit across the field. */
export function* wall(world: World): Generator<Brick> {
  const columns = divide(world.field.width - MARGIN, WIDTH);
  const firstBall = world.random.below(BALL_EVERY);
  for (let at = ROWS * columns - 1; at >= 0; at--) {
    const x = (world.field.width + (2 * (at % columns) + 1 - columns) * WIDTH) >> 1;
    yield new Brick(world, x, divide(at, columns), at % BALL_EVERY === firstBall);
  }
}
