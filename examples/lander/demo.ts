import { Demo, type Fixed, LEFT, Nature, RIGHT, THRUST } from "rubble";
import { absolute, clamp, degrees, meets, perSecond, units } from "rubble";
import { LANDER, type Lander } from "./lander";
import { PAD, type Pad } from "./moon";

const CRUISE = perSecond(90);
const TOUCHDOWN = perSecond(35);
const FASTEST_FALL = perSecond(120);
const MOST_TILT = degrees(40);
const NEAR_TILT = degrees(2);
/** It stays this far above the pad, and so clear of the hills, until it is over the pad. */
const CLEARANCE = units(220);

/** Flies to the nearer pad, and then lets the lander down. */
export class LanderDemo extends Demo {
  static override nature = new Nature<LanderDemo>(
    [],
    meets(PAD, (demo, pad) => demo.consider(pad)),
    meets(LANDER, (demo, lander) => demo.fly(lander)),
  );
  private pad: Pad | undefined = undefined;

  private consider(pad: Pad): void {
    const middle = this.world.field.width >> 1;
    if (!this.pad?.inMix || absolute(pad.x - middle) < absolute(this.pad.x - middle)) this.pad = pad;
  }

  private fly(lander: Lander): void {
    const { pad } = this;
    if (!pad?.inMix) return this.player.stick.hold(0);
    const across: Fixed = pad.x - lander.x;
    const height = pad.y - lander.y - (absolute(across) < pad.halfWidth >> 1 ? 0 : CLEARANCE);
    const tooSlow = clamp(across >> 7, 0 - CRUISE, CRUISE) - lander.vx;
    const turn = clamp(tooSlow >> 2, 0 - MOST_TILT, MOST_TILT) - lander.tilt;
    const burns =
      lander.vy > clamp(height >> 7, height > 0 ? TOUCHDOWN : 0, FASTEST_FALL) || absolute(tooSlow) > CRUISE >> 1;
    this.player.stick.hold((turn > NEAR_TILT ? RIGHT : turn + NEAR_TILT < 0 ? LEFT : 0) | (burns ? THRUST : 0));
  }
}
