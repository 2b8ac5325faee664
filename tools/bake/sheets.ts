import type { Picture } from "./strokes";

/** Each sheet costs a Bitmap in RAM, so pictures of nearly one width share a sheet. */
const WIDTH_STEP = 8;
/** The atlas's table holds rows in 16 bits with a sign. */
const MOST_ROWS = 0x7fff;

export interface Sheet {
  readonly width: number;
  height: number;
  readonly pictures: Picture[];
}

/** Stacks pictures on sheets, so that each is one run of bytes in flash. */
export class Sheets {
  readonly all: Sheet[] = [];

  /** Puts pictures of one width one below another, and says where the first is. */
  add(...pictures: Picture[]): [sheet: number, row: number] {
    const width = Math.ceil(pictures[0].width / WIDTH_STEP) * WIDTH_STEP;
    const rows = pictures.reduce((sum, { height }) => sum + height, 0);
    let index = this.all.findIndex((it) => it.width === width && it.height + rows <= MOST_ROWS);
    if (index < 0) index = this.all.push({ width, height: 0, pictures: [] }) - 1;
    const sheet = this.all[index];
    sheet.pictures.push(...pictures);
    sheet.height += rows;
    return [index, sheet.height - rows];
  }
}

/** Poco's Gray16: the left pixel is a byte's high half, 0 is solid ink and 15 is none. Each row is whole words. */
export function pixelsOf(sheet: Sheet): Uint8Array {
  const bytes = new Uint8Array((sheet.width * sheet.height) / 2).fill(0xff);
  let top = 0;
  for (const { width, height, ink } of sheet.pictures) {
    ink.forEach((level, at) => {
      const pixel = (top + Math.floor(at / width)) * sheet.width + (at % width);
      bytes[pixel >> 1] -= pixel & 1 ? level : level << 4;
    });
    top += height;
  }
  return bytes;
}
