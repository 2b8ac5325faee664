import type { Store } from "../../../hal/ports";

type Image = ReadonlyMap<string, Uint8Array>;

export interface Write {
  readonly before: Image;
  readonly key: string;
  readonly bytes: Uint8Array;
}

/** A flash that erases a key and then writes it a byte at a time, and that can be made to fail. */
export class FakeFlash implements Store {
  readonly image: Map<string, Uint8Array>;
  /** Every attempt, whether or not it failed. */
  readonly writes: Write[] = [];
  writing: "works" | "throws" | "does nothing" | "only erases" = "works";
  readFails: (key: string) => boolean = () => false;
  onWrite = () => {};

  constructor(image: Image = new Map()) {
    this.image = new Map(image);
  }

  read(key: string) {
    if (this.readFails(key)) throw new Error("read failed");
    return this.image.get(key)?.slice().buffer;
  }

  write(key: string, buffer: ArrayBuffer) {
    const bytes = new Uint8Array(buffer).slice();
    this.writes.push({ before: new Map(this.image), key, bytes });
    this.onWrite();
    if (this.writing === "does nothing") return;
    this.image.delete(key);
    if (this.writing === "throws") throw new Error("store full");
    if (this.writing === "works") this.image.set(key, bytes);
  }
}

/**
 * The flash as a power cut would leave it at each step of a write: before the erase, after it, and after each byte.
 * The bytes not yet written are missing, blank, or still those of the old record.
 */
export function* cutsOf({ before, key, bytes }: Write) {
  const holding = (torn?: Uint8Array) => {
    const flash = new FakeFlash(before);
    if (torn) flash.image.set(key, torn);
    else flash.image.delete(key);
    return flash;
  };
  yield new FakeFlash(before);
  yield holding();
  const blank = new Uint8Array(bytes.length).fill(0xff);
  const old = blank.map((it, at) => before.get(key)?.[at] ?? it);
  for (let written = 0; written < bytes.length; written++) {
    yield holding(bytes.slice(0, written));
    for (const under of [blank, old]) {
      const torn = under.slice();
      torn.set(bytes.subarray(0, written));
      yield holding(torn);
    }
  }
  yield holding(bytes);
}
