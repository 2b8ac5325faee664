import config from "mc/config";
import { memoryOf, type BoardPanel } from "../../board-panel";
import type { Placement } from "./placement";

/** The SDK's ILI9341 driver, as far as Rubble uses it. It drives the other controllers too. */
interface SdkDriver {
  begin(x: number, y: number, width: number, height: number): void;
  command(id: number, data?: ArrayBuffer): void;
}

const SdkDriver: new (options: object) => SdkDriver = config.Screen;

const MEMORY_ACCESS = 0x36;

/** The SDK's driver adds the board's offsets unchanged, however the picture is turned. This makes up the difference. */
export class PanelDriver extends SdkDriver {
  private shiftX = 0;
  private shiftY = 0;

  constructor(private readonly panel: BoardPanel) {
    super({});
    const memory = memoryOf(panel);
    // Given `c_dispatch`, Poco and Piu go straight to the driver's C, past `begin`. Glass that fills the memory never shifts.
    if (memory.width > panel.width || memory.height > panel.height)
      Object.defineProperties(this, { c_dispatch: { value: undefined }, adaptInvalid: { value: undefined } });
  }

  /** Call after a change of `rotation`, which sets the same register. */
  place({ access, left, top }: Placement): void {
    this.command(MEMORY_ACCESS, Uint8Array.of(access).buffer);
    this.shiftX = left - this.panel.columnOffset;
    this.shiftY = top - this.panel.rowOffset;
  }

  override begin(x: number, y: number, width: number, height: number): void {
    super.begin(x + this.shiftX, y + this.shiftY, width, height);
  }
}
