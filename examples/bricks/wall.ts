import { Box, EIGHTH_TURN, type Fixed, Nature, STEADY, Score, Splat, Thing, type Transaction } from "rubble";
import { type World, counts, divide, look, prize, seconds, sound, touches, units } from "rubble";
import { Timbre, fade, line, polygon, sparks, tone } from "rubble/art";
import { Ball } from "./ball";
import { BALL, BRICK } from "./kinds";

const ROWS = 5;
const WIDTH = units(96);
const HEIGHT = units(32);
const MARGIN = units(32);
const TOP = units(152);
/** One brick in so many holds a ball. */
const BALL_EVERY = 25;
const PAUSE = seconds(1.5);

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
    touches(BALL, (brick, _ball, transaction) => transaction.remove(brick)),
  );

  constructor(
    private readonly world: World,
    x: Fixed,
    private readonly row: number,
    private readonly holdsBall: boolean,
  ) {
    super(x, TOP + row * HEIGHT, WIDTH, HEIGHT, LOOK.pose(holdsBall ? ROWS : row));
  }

  override finalize(transaction: Transaction): void {
    const { world } = this;
    const prize = BRICK_PRIZES[this.row];
    transaction.add(new Score(prize.points));
    transaction.add(new Splat(this, prize.splat));
    world.cues.play(prize.sound);
    if (this.holdsBall) transaction.add(new Ball(world, this.x, this.y, world.random.sign() * EIGHTH_TURN));
  }
}

/** Builds a wall, a brick in each tick, and another when that one is gone. */
export class Mason extends Thing {
  static override nature = new Nature<Mason>(
    [],
    counts(BRICK, (mason, count) => count === 0 && mason.startWall()),
  );
  /** As many as fit across the field. */
  private readonly columns: number;
  private toLay = 0;
  private startsAt = 0;
  private firstBall = 0;

  constructor(private readonly world: World) {
    super();
    this.columns = divide(world.field.width - MARGIN, WIDTH);
  }

  private startWall(): void {
    this.startsAt = this.age + (this.world.scorecard.wave++ === 0 ? 0 : PAUSE);
    this.toLay = ROWS * this.columns;
    this.firstBall = this.world.random.below(BALL_EVERY);
  }

  override update(transaction: Transaction): void {
    if (this.toLay === 0 || this.age < this.startsAt) return;
    const { world, columns } = this;
    const row = divide(--this.toLay, columns);
    const x = (world.field.width + (2 * (this.toLay % columns) + 1 - columns) * WIDTH) >> 1;
    transaction.add(new Brick(world, x, row, this.toLay % BALL_EVERY === this.firstBall));
  }
}
