import type { Sheet } from "../../src/view/mask";
import type { Picture } from "./strokes";

/** Each sheet costs a Bitmap in RAM, so pictures of nearly one width share a sheet. */
const WIDTH_STEP = 8;
/** In a 1-bit mask, ink fainter than this is dropped. */
export const HALF_INK = 9;

interface Stack {
  readonly index: number;
  readonly width: number;
  readonly bits: 1 | 4;
  readonly pictures: Picture[];
  height: number;
}

/** Stacks pictures on sheets, so that each is one run of bytes in flash. */
export class Sheets {
  private readonly stacks = new Map<number | Picture, Stack>();

  /** A 1-bit picture gets a sheet to itself, since it is always drawn whole. */
  add(picture: Picture, bits: 1 | 4): { sheet: number; row: number } {
    const width = bits === 1 ? picture.width : Math.ceil(picture.width / WIDTH_STEP) * WIDTH_STEP;
    const key = bits === 1 ? picture : width;
    const stack = this.stacks.get(key) ?? { index: this.stacks.size, width, bits, height: 0, pictures: [] };
    this.stacks.set(key, stack);
    stack.pictures.push(picture);
    stack.height += picture.height;
    return { sheet: stack.index, row: stack.height - picture.height };
  }

  pack(): { bytes: Uint8Array; sheets: Sheet[] } {
    const bytes: number[] = [];
    const sheets = [...this.stacks.values()].map(({ width, height, bits, pictures }) => {
      const offset = bytes.length;
      for (const picture of pictures) {
        for (let y = 0; y < picture.height; y++) {
          for (let x = 0; x < width; x += 8 / bits) bytes.push(byteAt(picture, x, y, bits));
        }
      }
      // Poco reads whole words.
      while (bytes.length % 4 !== 0) bytes.push(0);
      return { offset, width, height, bits };
    });
    return { bytes: Uint8Array.from(bytes), sheets };
  }
}

/** Poco's formats. The leftmost pixel is the highest. In one bit, 1 is ink; in four, 0 is solid ink and 15 is none. */
function byteAt({ width, ink }: Picture, left: number, y: number, bits: 1 | 4): number {
  let byte = 0;
  for (let x = left; x < left + 8 / bits; x++) {
    const level = x < width ? ink[y * width + x] : 0;
    byte = (byte << bits) | (bits === 4 ? 15 - level : Number(level >= HALF_INK));
  }
  return byte;
}
