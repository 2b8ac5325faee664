import { Demo, FIRE, type Fixed, LEFT, Nature, RIGHT, meets, seconds, units } from "rubble";
import { BALL, type Ball } from "./ball";
import { BAT, type Bat } from "./bat";

const SERVES_EVERY = seconds(2);
const NEAR_ENOUGH = units(10);
const MOST_SLICE = units(44);
/** It goes for where the ball will be in so many ticks. */
const LEAD = 3;

/** Follows the lowest falling ball, and takes it off centre so that the returns vary. */
export class BricksDemo extends Demo {
  static override nature = new Nature<BricksDemo>(
    [],
    meets(BALL, (demo, ball) => demo.notice(ball)),
    meets(BAT, (demo, bat) => demo.steer(bat)),
  );
  private ball: Ball | undefined = undefined;
  private slice: Fixed = 0;

  private notice(ball: Ball): void {
    if (!this.ball || (ball.vy > 0 && (this.ball.vy < 0 || ball.y > this.ball.y))) this.ball = ball;
  }

  private steer(bat: Bat): void {
    const { ball } = this;
    const isDue = this.age % SERVES_EVERY === 0;
    if (isDue) this.slice = this.world.random.within(MOST_SLICE);
    const way = ball ? ball.x + ball.vx * LEAD + this.slice - bat.x : 0;
    this.player.stick.hold((way > NEAR_ENOUGH ? RIGHT : way + NEAR_ENOUGH < 0 ? LEFT : 0) | (isDue ? FIRE : 0));
    this.ball = undefined;
  }
}
