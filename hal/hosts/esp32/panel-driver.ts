import config from "mc/config";
import Timer from "timer";
import { WAIT } from "../../board/pack";
import { memoryOf, type BoardPanel } from "../../board/panel";
import type { Placement } from "./placement";

/** The SDK's ILI9341 driver, as far as Rubble uses it. It drives the other controllers too. */
interface SdkDriver {
  begin(x: number, y: number, width: number, height: number): void;
  command(id: number, data?: ArrayBuffer): void;
}

const SdkDriver: new (options: object) => SdkDriver = config.Screen;

const MEMORY_ACCESS = 0x36;

/** The SDK's driver would add the same offsets however the picture is turned. So it is built with none, and this adds them. */
export class PanelDriver extends SdkDriver {
  readonly fillsMemory: boolean;
  placement: Placement = { access: 0, left: 0, top: 0 };

  constructor(panel: BoardPanel, startUp: Uint8Array) {
    super({});
    this.sendList(startUp);
    const { width, height } = memoryOf(panel);
    this.fillsMemory = width === panel.width && height === panel.height;
    // Given `c_dispatch`, Piu goes straight to the driver's C, past `begin`.
    if (!this.fillsMemory)
      Object.defineProperties(this, { c_dispatch: { value: undefined }, adaptInvalid: { value: undefined } });
  }

  /** Call after a change of `rotation`, which sets the same register. */
  place(placement: Placement): void {
    this.placement = placement;
    this.command(MEMORY_ACCESS, Uint8Array.of(placement.access).buffer);
  }

  override begin(x: number, y: number, width: number, height: number): void {
    super.begin(x + this.placement.left, y + this.placement.top, width, height);
  }

  /** `command` overwrites its buffer, so each is given a copy. */
  private sendList(list: Uint8Array): void {
    for (let at = 0; at < list.length;) {
      const [first, count] = [list[at++], list[at++]];
      if (count === WAIT) Timer.delay(first);
      else this.command(first, list.slice(at, (at += count)).buffer);
    }
  }
}
