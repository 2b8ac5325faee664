import {
  FIRE,
  Nature,
  Score,
  Thing,
  type Transaction,
  type World,
  counts,
  degrees,
  seconds,
  sound,
  units,
} from "rubble";
import { Timbre, fade, glide, tone } from "rubble/art";
import { Ball } from "./ball";
import type { Bat } from "./bat";
import { BALL, BRICK } from "./kinds";

/** So that a late stab at the button serves no ball. */
const SHORTEST_WAIT = seconds(0.5);
const LONGEST_WAIT = seconds(6);
const ABOVE_BAT = units(20);
const SLANT = degrees(25);

const LOST = sound({ name: "lost", ms: 600, make: (length) => fade(tone(length, glide(500, 120), Timbre.deep), 1) });

/** Serves when the player asks, or has waited too long. It takes a life when the last ball gets past the bat. */
export class Server extends Thing {
  static override nature = new Nature<Server>(
    [],
    counts(BRICK, (server, count) => (server.bricks = count)),
    counts(BALL, (server, count, transaction) => server.notice(count, transaction)),
  );
  private bricks = 0;
  private balls = 0;
  private waited = 0;

  constructor(
    private readonly world: World,
    private readonly bat: Bat,
  ) {
    super();
  }

  private notice(balls: number, transaction: Transaction): void {
    if (balls === 0 && this.balls > 0 && this.bricks > 0) {
      transaction.add(new Score(0, -1));
      this.world.cues.play(LOST);
    }
    this.balls = balls;
  }

  override afterInteractions(transaction: Transaction): void {
    const { world, bat } = this;
    bat.holdsBall = this.balls === 0 && this.bricks > 0 && world.scorecard.ships > 0;
    this.waited = bat.holdsBall ? this.waited + 1 : 0;
    if (this.waited < LONGEST_WAIT && !(this.waited > SHORTEST_WAIT && world.stick.pressed & FIRE)) return;
    world.scorecard.startLife();
    transaction.add(new Ball(world, bat.x, bat.y - ABOVE_BAT, world.random.sign() * SLANT));
  }
}
