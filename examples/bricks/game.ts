import { FIRE, Message, Referee, Scenery, type Transaction, degrees, game, units } from "rubble";
import { BALL, BALL_LOOK, Ball } from "./ball";
import { Bat } from "./bat";
import { BricksDemo } from "./demo";
import { BRICK, BRICK_PRIZES, wall } from "./wall";

const ABOVE_BAT = units(20);
const SLANT = degrees(25);

/** Lays each wall, and serves each ball from the bat. */
class BricksReferee extends Referee {
  override life = BALL;
  override level = BRICK;
  override serve = FIRE;
  private readonly bat = new Bat(this.world);

  override dropIn(transaction: Transaction): void {
    const { width, height } = this.world.field;
    transaction.add(new Scenery([0, height, 0, 0, width, 0, width, height], "grey"));
    transaction.add(this.bat);
  }

  override nextLevel(): void {
    this.lay(wall(this.world));
  }

  override endLevel(transaction: Transaction): void {
    transaction.add(new Message(this.world, "Wall cleared!", "green"));
    this.sweep(BALL);
  }

  override nextLife(transaction: Transaction): void {
    transaction.add(new Ball(this.world, this.bat.x, this.bat.y - ABOVE_BAT, this.world.random.sign() * SLANT));
  }
}

export default game({
  name: "bricks",
  title: "Bricks",
  referee: BricksReferee,
  walls: true,
  controls: ["left", "right", "fire"],
  buttons: { fire: "Serve" },
  instructions: ["Steer the ball with the ends of the bat.", "A white brick holds another ball."],
  targets: BRICK_PRIZES,
  lifeIcon: BALL_LOOK,
  waiting: "Serve when ready",
  demo: BricksDemo,
});
