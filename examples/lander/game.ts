import { Nature, Quarter, ScoreKeeper, Thing, type Transaction, type World } from "rubble";
import { counts, game, seconds } from "rubble";
import { Demo } from "./demo";
import { Instruments } from "./instruments";
import { ICON, LANDER, Lander } from "./lander";
import { Moon } from "./moon";

const PAUSE = seconds(2);

/** One flight over a new landscape. Behind the title, where there are no lives, it is only the landscape. */
class Flight extends Quarter {
  constructor(world: World) {
    super(world);
  }

  protected override dropIn(transaction: Transaction): void {
    const { world } = this;
    const moon = new Moon(world);
    transaction.add(moon);
    if (world.scorecard.ships === 0) return;
    const lander = new Lander(world);
    transaction.add(lander);
    transaction.add(new Instruments(world, lander));
    transaction.add(new ScoreKeeper(world));
    transaction.add(new FlightChecker(new Sweeper(world, moon)));
    world.scorecard.startLife();
  }
}

/** Misses the lander, and swaps itself for the sweeper. */
class FlightChecker extends Thing {
  static override nature = new Nature<FlightChecker>(
    [],
    counts(LANDER, (checker, count, transaction) => count === 0 && transaction.swap(checker, checker.sweeper)),
  );

  constructor(private readonly sweeper: Sweeper) {
    super();
  }
}

/** After a pause, takes the landscape away a piece in each tick, and starts the next flight. */
class Sweeper extends Thing {
  constructor(
    private readonly world: World,
    private readonly moon: Moon,
  ) {
    super();
  }

  override update(transaction: Transaction): number {
    if (this.age === 1 || this.world.scorecard.ships === 0) return PAUSE;
    const piece = this.moon.pieces.pop();
    if (piece) transaction.remove(piece);
    else transaction.add(new Flight(this.world));
    return 1;
  }
}

export default game({
  name: "lander",
  title: "Lander",
  quarter: Flight,
  walls: true,
  controls: ["left", "right", "thrust"],
  instructions: ["Land upright on a pad while the speed is green.", "Fuel that is left pays a bonus."],
  lifeIcon: ICON,
  demo: Demo,
});
