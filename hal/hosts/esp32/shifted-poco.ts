import Poco from "commodetto/Poco";
import type { PocoOptions } from "../moddable/display";
import type { Placement } from "./placement";

/**
 * Draws on glass that starts some way into the controller's memory, and still sends through the driver's C. Through the
 * driver's script, as Piu goes, each send waits for the bus, and a full field takes a third longer.
 */
export class ShiftedPoco extends Poco {
  private readonly left: number;
  private readonly top: number;

  constructor({ left, top }: Placement, options: PocoOptions) {
    const { width, height, pixelFormat } = screen;
    const memory = { width: left + width, height: top + height, pixelFormat, async: true, c_dispatch: screen };
    super(memory as unknown as typeof screen, options);
    this.left = left;
    this.top = top;
  }

  // @ts-expect-error Of Poco's ways to give a rectangle, the sprite layer uses only this.
  override begin(x: number, y: number, width: number, height: number): void {
    const { left, top } = this;
    super.begin(x + left, y + top, width, height);
    super.origin(left, top);
  }

  override end(): void {
    super.origin();
    super.end();
  }
}
