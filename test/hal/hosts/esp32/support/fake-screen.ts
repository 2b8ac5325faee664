/** The panel's driver, Poco and Piu. They draw nothing, and refuse what the real ones refuse. */
import { type Size, turned } from "../../../../../hal/board/board";
import type { Modules } from "../../../../../tools/fake-sdk/sdk";

// Entries of Poco's display list and of Piu's command list, on a 32-bit processor.
const FILL_BYTES = 12;
const MASK_BYTES = 20;
const PIU_COMMAND_BYTES = 24;
const PIU_LIST_BYTES = 2048;

const [MONOCHROME, GRAY16] = [3, 4];

interface Mask extends Size {
  readonly buffer: ArrayBuffer;
  readonly offset: number;
}

/** What the panel has been told. */
export interface Lcd {
  readonly Screen: new () => Size;
  readonly modules: Modules;
  /** Piu's classes. */
  readonly globals: Modules;
  /** What script has handed to the C of the panel's and the speaker's drivers. */
  values?: Readonly<Record<string, number>>;
  screen?: Size;
  /** Every command since the start. */
  readonly commands: { command: number; data: number[] }[];
  memoryAccess: number;
  inverted: boolean;
  rectangles: number;
  /** The most bytes that Poco's display list has held. */
  fullestList: number;
  /** What Piu has left on the panel. */
  glyphs: { mask: Mask; x: number; y: number; sy: number; height: number }[];
}

export function fakeScreen({ board, resource }): Lcd {
  const resources = new Set<ArrayBuffer>();
  let screen: Screen;
  let rotation = 0;
  let piuIsDirty = false;
  let shown: Port | undefined;
  let damage: number[] | undefined;

  class Screen {
    readonly context = {
      onIdle(): void {
        if (damage) shown?.repaint(damage);
        damage = undefined;
        piuIsDirty = false;
      },
    };

    constructor() {
      screen = lcd.screen = this;
    }

    get width(): number {
      return turned(board.panel, rotation).width;
    }

    get height(): number {
      return turned(board.panel, rotation).height;
    }

    get rotation(): number {
      return rotation;
    }

    set rotation(degrees: number) {
      if (![0, 90, 180, 270].includes(degrees)) throw new RangeError("invalid rotation");
      rotation = degrees;
      lcd.memoryAccess = 0x48 ^ [0x00, 0x60, 0xc0, 0xa0][degrees / 90];
    }

    command(command: number, buffer = new ArrayBuffer(0)): void {
      const data = [...new Uint8Array(buffer)];
      lcd.commands.push({ command, data });
      if (command === 0x36) lcd.memoryAccess = data[0];
      else if (command === 0x20 || command === 0x21) lcd.inverted = command === 0x21;
    }
  }

  function Resource(name: string): ArrayBuffer {
    const buffer = resource(name);
    resources.add(buffer);
    return buffer;
  }

  Resource.prototype.slice = function (this: ArrayBuffer, start: number, end: number, isCopy = true): ArrayBuffer {
    const piece = this.slice(start, end);
    if (!isCopy) resources.add(piece);
    return piece;
  };

  function Bitmap(width: number, height: number, format: number, buffer: ArrayBuffer, offset: number): Mask {
    if (!resources.has(buffer)) throw new Error("Poco would collect garbage after every rectangle");
    const rowBytes = Math.ceil(width / (format === GRAY16 ? 2 : 8));
    if (!(offset + rowBytes * height <= buffer.byteLength)) throw new RangeError("invalid");
    return { width, height, buffer, offset };
  }

  class Poco {
    readonly width: number;
    readonly height: number;
    private readonly listBytes: number;
    private madeForWidth = screen.width;
    private used = 0;

    constructor({ width, height }: Screen, { displayListLength = 1024 }) {
      this.width = width;
      this.height = height;
      this.listBytes = displayListLength;
    }

    close(): void {
      this.madeForWidth = 0;
    }

    begin(x: number, y: number, width: number, height: number): void {
      if (piuIsDirty) throw new Error("Piu will paint over this when it is next asked to");
      if (this.madeForWidth !== screen.width) throw new Error("this Poco is closed, or was made for another rotation");
      if (x < 0 || y < 0 || width < 1 || height < 1 || x + width > this.width || y + height > this.height)
        throw new Error(`${[x, y, width, height]} is not on the panel`);
      this.used = 0;
    }

    fillRectangle(): void {
      this.used += FILL_BYTES;
    }

    drawGray({ width, height }: Mask, ...[, , , sx = 0, sy = 0, sw = width, sh = height]: number[]): void {
      if (sx < 0 || sy < 0 || sx >= width || sy >= height || sx + sw > width || sy + sh > height)
        throw new RangeError("invalid src");
      this.used += MASK_BYTES;
    }

    end(): void {
      if (this.used > this.listBytes) throw new Error("display list overflow");
      lcd.fullestList = Math.max(lcd.fullestList, this.used);
      lcd.rectangles++;
    }
  }

  /** Any change to it leaves Piu with something to paint. */
  function Application(_: null, dictionary: object): object {
    piuIsDirty = true;
    const hold = (port?: Port): void => {
      [piuIsDirty, shown, damage, lcd.glyphs] = [true, port, [0, screen.height], []];
    };
    const set = (content: object, name: string, value: unknown): boolean =>
      (piuIsDirty = Reflect.set(name === "rotation" ? screen : content, name, value));
    return new Proxy({ ...dictionary, add: hold, remove: () => hold() }, { set });
  }

  /** Draws only while Piu asks it to, and within the length of Piu's list. */
  class Port {
    behavior?: { onDraw(port: Port): void };
    private used: number | undefined;

    invalidate(_x: number, y: number, _width: number, height: number): void {
      [piuIsDirty, damage] = [true, [y, y + height]];
    }

    repaint([top, bottom]: number[]): void {
      lcd.glyphs = lcd.glyphs.filter(({ y }) => y < top || y >= bottom);
      this.used = 0;
      this.behavior?.onDraw(this);
      if (this.used > PIU_LIST_BYTES) throw new Error("command list overflowed");
      this.used = undefined;
    }

    fillColor(): void {
      if (this.used === undefined) throw new Error("out of sequence");
      this.used += PIU_COMMAND_BYTES;
    }

    drawTexture(mask: Mask, ...[, x, y, , sy, , height]: number[]): void {
      this.fillColor();
      lcd.glyphs.push({ mask, x, y, sy, height });
    }
  }

  function Texture(_: null, mask: Mask): Mask {
    return mask;
  }

  const lcd: Lcd = {
    Screen,
    memoryAccess: 0x48,
    inverted: false,
    rectangles: 0,
    fullestList: 0,
    glyphs: [],
    commands: [],
    globals: { Application, Port, Skin: Object, Texture },
    modules: {
      Resource,
      "board-values": (values: Lcd["values"]) => void (lcd.values = { ...lcd.values, ...values }),
      "commodetto/Bitmap": Object.assign(Bitmap, { Monochrome: MONOCHROME, Gray16: GRAY16 }),
      "commodetto/Poco": Poco,
    },
  };
  return lcd;
}
