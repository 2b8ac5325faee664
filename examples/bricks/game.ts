import { Quarter, ScoreKeeper, Scenery, type Transaction, type World, game } from "rubble";
import { BALL_LOOK } from "./ball";
import { Bat } from "./bat";
import { Demo } from "./demo";
import { Server } from "./server";
import { BRICK_PRIZES, Mason } from "./wall";

class BricksQuarter extends Quarter {
  constructor(world: World) {
    super(world);
  }

  protected override dropIn(transaction: Transaction): void {
    const { world } = this;
    const { width, height } = world.field;
    const bat = new Bat(world);
    transaction.add(new Scenery([0, height, 0, 0, width, 0, width, height], "grey"));
    transaction.add(new ScoreKeeper(world));
    transaction.add(bat);
    transaction.add(new Server(world, bat));
    // Behind the title there are no lives, and a wall would crowd the words.
    if (world.scorecard.ships > 0) transaction.add(new Mason(world));
  }
}

export default game({
  name: "bricks",
  title: "Bricks",
  quarter: BricksQuarter,
  walls: true,
  controls: ["left", "right", "fire"],
  buttons: { fire: "Serve" },
  instructions: ["Steer the ball with the ends of the bat.", "A white brick holds another ball."],
  targets: BRICK_PRIZES,
  lifeIcon: BALL_LOOK,
  waiting: "Serve when ready",
  demo: Demo,
});
