import { FIRE, type Fixed, LEFT, Nature, type Player, RIGHT, Thing, type World, meets, seconds, units } from "rubble";
import type { Ball } from "./ball";
import { BAT } from "./bat";
import { BALL } from "./kinds";

const SERVES_EVERY = seconds(2);
const NEAR_ENOUGH = units(10);
const MOST_SLICE = units(44);
/** It goes for where the ball will be in so many ticks. */
const LEAD = 3;

/** Follows the lowest falling ball, and takes it off centre so that the returns vary. */
export class Demo extends Thing {
  static override nature = new Nature<Demo>(
    [],
    meets(BAT, (demo, bat) => (demo.batX = bat.x)),
    meets(BALL, (demo, ball) => demo.notice(ball)),
  );
  private ball: Ball | undefined = undefined;
  private batX: Fixed = 0;
  private slice: Fixed = 0;

  constructor(
    private readonly world: World,
    private readonly player: Player,
  ) {
    super();
  }

  private notice(ball: Ball): void {
    if (!this.ball || (ball.vy > 0 && (this.ball.vy < 0 || ball.y > this.ball.y))) this.ball = ball;
  }

  override afterInteractions(): void {
    const { ball } = this;
    const isDue = this.age % SERVES_EVERY === 0;
    if (isDue) this.slice = this.world.random.within(MOST_SLICE);
    const way = ball ? ball.x + ball.vx * LEAD + this.slice - this.batX : 0;
    this.player.stick.hold((way > NEAR_ENOUGH ? RIGHT : way + NEAR_ENOUGH < 0 ? LEFT : 0) | (isDue ? FIRE : 0));
    this.ball = undefined;
  }
}
