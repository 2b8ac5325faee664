import { readFileSync } from "node:fs";
import { Atlas, FIRST_CHARACTER } from "../../../../../hal/sprites/atlas";
import { packagePath } from "../../../../../tools/paths";
import type { FakeEsp32 } from "./fake-esp32";

// Entries of Poco's display list on a 32-bit processor.
const FILL_BYTES = 12;
const MASK_BYTES = 20;
const PIU_COMMAND_BYTES = 24;
const PIU_LIST_BYTES = 2048;

/** The panel's driver, Poco and Piu. */
export function fakeScreen({ defines }: FakeEsp32) {
  const state = { memoryAccess: 0x48, inverted: false, rectangles: 0, fullestList: 0, piuIsDirty: false };
  const port = { shown: undefined, damage: undefined, glyphs: [] };

  let rotation = 0;
  let screen;
  class Screen {
    constructor() {
      screen = state.screen = this;
    }
    get c_dispatch() {
      return this;
    }
    begin(x, y) {
      state.corner = [x, y];
    }
    get width() {
      return rotation % 180 ? defines.ili9341.height : defines.ili9341.width;
    }
    get height() {
      return rotation % 180 ? defines.ili9341.width : defines.ili9341.height;
    }
    get rotation() {
      return rotation;
    }
    set rotation(degrees) {
      if (![0, 90, 180, 270].includes(degrees)) throw new RangeError("invalid rotation");
      rotation = degrees;
      state.memoryAccess = 0x48 ^ [0x00, 0x60, 0xc0, 0xa0][degrees / 90];
    }
    command(id, data) {
      if (id === 0x36) state.memoryAccess = new Uint8Array(data)[0];
      else if (id === 0x20 || id === 0x21) state.inverted = id === 0x21;
      else throw new Error(`unknown command ${id}`);
    }
    context = {
      onIdle() {
        if (port.damage) port.shown?.repaint(port.damage);
        port.damage = undefined;
        state.piuIsDirty = false;
      },
    };
  }

  function Resource(name) {
    const { buffer } = new Uint8Array(readFileSync(packagePath("baked", name)));
    return Object.setPrototypeOf(buffer, Resource.prototype);
  }

  Object.setPrototypeOf(Resource.prototype, ArrayBuffer.prototype);

  function Bitmap(width, height, format, buffer, offset) {
    if (!(buffer instanceof Resource)) throw new Error("Poco would collect garbage after every rectangle");
    const rowBytes = Math.ceil(width / { [Bitmap.Monochrome]: 8, [Bitmap.Gray16]: 2 }[format]);
    if (!(offset + rowBytes * height <= buffer.byteLength)) throw new RangeError("invalid");
    Object.assign(this, { width, height, buffer, offset });
  }
  Object.assign(Bitmap, { Monochrome: 3, Gray16: 4 });

  class Poco {
    constructor({ width, height, c_dispatch }, { displayListLength = 1024 }) {
      Object.assign(this, { width, height, displayListLength, isNative: c_dispatch === screen, made: screen.width });
    }

    close() {
      this.made = 0;
    }

    begin(x, y, width, height) {
      if (state.piuIsDirty) throw new Error("Piu will paint over this when it is next asked to");
      if (this.made !== screen.width) throw new Error("this Poco is closed, or was made for another rotation");
      if (x < 0 || y < 0 || width < 1 || height < 1 || x + width > this.width || y + height > this.height)
        throw new Error(`${[x, y, width, height]} is not on the panel`);
      Object.assign(this, { used: 0, x, y, origins: [] });
    }

    origin(...corner) {
      if (corner.length) this.origins.push(corner);
      else state.origin = this.origins.pop();
    }

    fillRectangle() {
      this.used += FILL_BYTES;
    }

    drawGray({ width, height }, colour, x, y, sx = 0, sy = 0, sw = width, sh = height) {
      if (sx < 0 || sy < 0 || sx >= width || sy >= height || sx + sw > width || sy + sh > height)
        throw new RangeError("invalid src");
      this.used += MASK_BYTES;
    }

    end() {
      if (this.used > this.displayListLength) throw new Error("display list overflow");
      state.fullestList = Math.max(state.fullestList, this.used);
      if (this.origins.length) throw new Error("clip/origin stack not cleared");
      (this.isNative ? Screen.prototype : screen).begin.call(screen, this.x, this.y);
      state.isNative = this.isNative;
      state.rectangles++;
    }
  }

  const changed = () => (state.piuIsDirty = true);

  /** Any change to a content leaves Piu with something to paint. */
  function Content(_, dictionary) {
    changed();
    const hold = (content) => {
      changed();
      Object.assign(port, { shown: content, damage: [0, screen.height], glyphs: [] });
    };
    return new Proxy(
      { ...dictionary, add: hold, remove: () => hold(undefined) },
      {
        set(content, name, value) {
          changed();
          return Reflect.set(name === "rotation" ? screen : content, name, value);
        },
      },
    );
  }

  /** Draws only while Piu asks it to, and within the lengths of Piu's lists. */
  class Port {
    invalidate(x, y, width, height) {
      changed();
      port.damage = [y, y + height];
    }

    repaint([top, bottom]) {
      port.glyphs = port.glyphs.filter(({ y }) => y < top || y >= bottom);
      this.used = 0;
      this.behavior.onDraw(this);
      if (this.used > PIU_LIST_BYTES) throw new Error("command list overflowed");
      this.used = undefined;
    }

    fillColor() {
      if (this.used === undefined) throw new Error("out of sequence");
      this.used += PIU_COMMAND_BYTES;
    }

    drawTexture({ bitmap }, colour, x, y, sx, sy, width, height) {
      this.fillColor();
      const atlas = new Atlas({ masks: bitmap.buffer, bitmap: (offset) => ({ offset }) });
      const { row, advance } = Object.values(atlas.fonts).find(
        (font) => font.height === height && atlas.sheets[font.sheet].offset === bitmap.offset,
      );
      port.glyphs.push({ x, y, advance, character: String.fromCharCode(FIRST_CHARACTER + (sy - row) / height) });
    }
  }

  /** The words that Piu has left on the panel, in reading order. */
  function piuText() {
    const glyphs = port.glyphs.toSorted((a, b) => a.y - b.y || a.x - b.x);
    const follows = (it, last) => last?.y === it.y && last.x + it.advance === it.x;
    return glyphs.map((it, at) => (follows(it, glyphs[at - 1]) ? "" : " ") + it.character).join("");
  }

  function Texture(_, bitmap) {
    this.bitmap = bitmap;
  }

  const piu = { Application: Content, Port, Skin: Object, Texture };
  return Object.assign(state, {
    piuText,
    Screen,
    globals: piu,
    modules: { Resource, "commodetto/Bitmap": Bitmap, "commodetto/Poco": Poco },
  });
}
