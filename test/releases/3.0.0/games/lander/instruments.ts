import { FRACTION_BITS, Gauge, Label, Thing, type Transaction, type World, look, units } from "rubble";
import { bar } from "rubble/art";
import { FULL_TANK, type Lander } from "./lander";

const GAUGE_Y = units(72);
const SPEED_Y = units(108);
/** In ticks. Digits that change in every frame are a blur. */
const READ_EVERY = 6;

const FUEL = look({
  name: "fuel",
  poses: 29,
  crisp: true,
  colour: (pose) => (pose > 7 ? "amber" : "red"),
  draw: bar(180, 12),
});

/** Shows the lander's fuel, and its speed in green while a landing would be safe. */
export class Instruments extends Thing {
  private readonly fuel: Gauge;
  private readonly speed: Label;

  constructor(
    { field }: World,
    private readonly lander: Lander,
  ) {
    super();
    this.fuel = new Gauge(field.width >> 1, GAUGE_Y, FUEL, FULL_TANK);
    this.speed = new Label(field.width >> 1, SPEED_Y, "Speed ");
  }

  override update(transaction: Transaction): number {
    const { lander, fuel, speed } = this;
    if (this.age === 1) {
      transaction.add(fuel);
      transaction.add(speed);
    }
    fuel.show(lander.fuel);
    speed.number = (lander.speed * 60) >> FRACTION_BITS;
    speed.colour = lander.isSafe ? "green" : "red";
    return READ_EVERY;
  }
}
