import type { Fixed } from "./fixed";
import { Thing } from "./thing";

/** A thing that has a place and can be seen. */
export abstract class Body extends Thing {
  declare x: Fixed;
  declare y: Fixed;
  /** Which picture shows it now. No rule depends on it. */
  declare look: number;
  declare readonly radius: Fixed;

  constructor(x: Fixed, y: Fixed, radius: Fixed, look: number) {
    super();
    this.x = x;
    this.y = y;
    this.look = look;
    this.radius = radius;
  }

  override get body(): Body {
    return this;
  }
}
