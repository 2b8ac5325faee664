import type { Size } from "../../../../hal/board-panel";
import "../native";

const { begin, fillRectangle, drawGray, end } = native;

/** The SDK's driver, for a panel of this size. */
export function screenOf(glass: Size): new () => Size {
  return class {
    rotation = 0;

    get width(): number {
      return this.rotation % 180 ? glass.height : glass.width;
    }

    get height(): number {
      return this.rotation % 180 ? glass.width : glass.height;
    }

    get c_dispatch(): boolean {
      return true;
    }

    command(): void {}
  };
}

const POCO = { begin, fillRectangle, drawGray, end, close(): void {} };

/** Without `c_dispatch`, Poco calls the driver through its script. */
export function Poco(
  { width, height, c_dispatch }: Size & { c_dispatch?: boolean },
  { displayListLength, pixels }: { displayListLength: number; pixels: number },
): object {
  return native.handle(POCO, width, height, displayListLength, pixels >> 1, c_dispatch ? 0 : 1);
}

export function Bitmap(width: number, height: number, _format: number, buffer: unknown): object {
  return Object.assign(native.handle(Bitmap.prototype, width, height), { buffer });
}

/** Piu is C that the meter does not have, so the service screens are not drawn. */
export class PiuServiceScreen {
  show(): void {}

  hide(): void {}

  paint(): void {}

  turnScreen(rotation: number): void {
    Object.assign(screen, { rotation });
  }
}
