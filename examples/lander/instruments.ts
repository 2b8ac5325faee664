import { FRACTION_BITS, Gauge, Label, type World, look, units } from "rubble";
import { bar } from "rubble/art";
import { FULL_TANK, type Lander, SAFE_SPEED } from "./lander";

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

/** Shows the lander's fuel, and its speed in green while that is slow enough to land. */
export class Instruments extends Label {
  readonly fuel = new Gauge(this.x, GAUGE_Y, FUEL, FULL_TANK);

  constructor(
    { field }: World,
    private readonly lander: Lander,
  ) {
    super(field.width >> 1, SPEED_Y, "Speed ");
  }

  override update(): number {
    this.fuel.show(this.lander.fuel);
    this.number = (this.lander.speed * 60) >> FRACTION_BITS;
    this.colour = this.lander.speed <= SAFE_SPEED ? "green" : "red";
    return READ_EVERY;
  }
}
