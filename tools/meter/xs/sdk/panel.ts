import type { Size } from "../../../../hal/board/panel";
import "../native";

const { begin, fillRectangle, drawGray, origin, end } = native;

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

    command(): void {}
  };
}

export function Poco(
  { width, height }: Size,
  { displayListLength, pixels }: { displayListLength: number; pixels: number },
): object {
  return native.handle(new.target.prototype, width, height, displayListLength, pixels >> 1);
}

Object.assign(Poco.prototype, { begin, fillRectangle, drawGray, origin, end, close(): void {} });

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
