import { MemoryFlash, toHex } from "../../../hal/hosts/memory-store";
import { SECTOR_BYTES } from "../../../hal/ports";

/** A flash that holds the firmware to the port's limits, keeps a log, and can be made to fail. */
export class FakeFlash extends MemoryFlash {
  /** Every attempt, whether or not it failed. */
  readonly writes: { address: number; bytes: Uint8Array }[] = [];
  readonly erases: number[] = [];
  writing: "works" | "throws" | "does nothing" | "garbles" = "works";
  /** Sectors in which no bit changes any more. */
  readonly worn = new Set<number>();
  readFails: (where: number | string) => boolean = () => false;
  /** Called before each is made. */
  onWrite = (_address: number, _bytes: Uint8Array) => {};
  onErase = (_sector: number) => {};

  /** `records` are what an earlier release left, by key. */
  constructor(records: Record<string, Uint8Array> = {}) {
    super(Object.fromEntries(Object.entries(records).map(([key, bytes]) => [key, toHex(bytes.slice().buffer)])));
  }

  /** The same contents, in a chip that works. */
  copy() {
    const copy = Object.assign(new FakeFlash(), { records: this.records });
    for (const [sector, bytes] of this.written) copy.written.set(sector, bytes.slice());
    return copy;
  }

  override read(address: number, length: number) {
    if (this.readFails(address)) throw new Error("read failed");
    return super.read(address, length);
  }

  override readRecord(key: string) {
    if (this.readFails(key)) throw new Error("read failed");
    return super.readRecord(key);
  }

  override write(address: number, buffer: ArrayBuffer) {
    const bytes = new Uint8Array(buffer).slice();
    // Past the port's limits it fails for good, since the firmware would get over one exception.
    if (bytes.length > 64 || (address % 256) + bytes.length > 256) this.writing = "throws";
    this.onWrite(address, bytes);
    this.writes.push({ address, bytes });
    if (this.writing === "throws") throw new Error("write failed");
    if (this.writing === "does nothing" || this.worn.has(Math.floor(address / SECTOR_BYTES))) return;
    super.write(address, this.writing === "garbles" ? bytes.map((it) => it & 0xfe).buffer : buffer);
  }

  override erase(sector: number) {
    this.onErase(sector);
    this.erases.push(sector);
    if (!this.worn.has(sector)) super.erase(sector);
  }
}

/**
 * Has `see` look at the flash as a power cut would leave it, at each byte of each write and at steps of each erase.
 * The byte at the cut has only some of its bits.
 */
export function atEveryCut(flash: FakeFlash, see: (cut: FakeFlash) => void) {
  flash.onWrite = (address, bytes) => {
    for (let whole = 0; whole < bytes.length; whole++) {
      const cut = flash.copy();
      cut.write(address, Uint8Array.of(...bytes.subarray(0, whole), bytes[whole] | (0xff << (whole % 9))).buffer);
      see(cut);
    }
  };
  flash.onErase = (sector) => {
    const halfErased = [
      (byte, at) => (at < 1 ? 0xff : byte),
      (byte, at) => (at < 2000 ? 0xff : byte),
      (byte, at) => (at > 2000 ? 0xff : byte),
      (byte, at) => (at < SECTOR_BYTES - 40 ? 0xff : byte),
      (byte, at) => byte | (1 << (at & 7)),
      () => 0,
    ];
    for (const change of halfErased) {
      const cut = flash.copy();
      cut.written.set(sector, cut.written.get(sector).map(change));
      see(cut);
    }
  };
}
