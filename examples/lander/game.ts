import { Referee, game } from "rubble";
import { LanderDemo } from "./demo";
import { Instruments } from "./instruments";
import { ICON, LANDER, Lander } from "./lander";
import { moon } from "./moon";

/** Each flight is over a new landscape. Behind the title, where there are no lives, there is only a landscape. */
class LanderReferee extends Referee {
  override life = LANDER;

  override dropIn(): void {
    if (this.world.scorecard.ships === 0) this.lay(moon(this.world));
  }

  override nextLife(): void {
    const lander = new Lander(this.world);
    const instruments = new Instruments(this.world, lander);
    this.sweep();
    this.lay(moon(this.world));
    this.lay([instruments, instruments.fuel, lander]);
  }

  /** A landing costs no life, so the lander takes one itself when it crashes. */
  override endLife(): void {}
}

export default game({
  name: "lander",
  title: "Lander",
  referee: LanderReferee,
  walls: true,
  controls: ["left", "right", "thrust"],
  buttons: { left: "Tilt", right: "Tilt" },
  instructions: ["Land upright on a pad while the speed is green.", "Fuel that is left pays a bonus."],
  lifeIcon: ICON,
  demo: LanderDemo,
});
