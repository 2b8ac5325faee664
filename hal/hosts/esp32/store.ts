import Flash from "flash";
import Preference from "preference";
import { SECTOR_BYTES, type Store } from "../../ports";

/** A comparison makes two copies of what it reads, and a heap that has grown for them never shrinks. */
const COMPARED_BYTES = 2048;
const ALL_ONES = (1n << BigInt(8 * COMPARED_BYTES)) - 1n;

/** The journal's partition, and the records that earlier releases left in NVS. */
export class FlashStore implements Store {
  private partition: Flash | undefined;

  /** Opened at first use, so that a partition table without it makes an unreadable store and not a restart. */
  private get flash(): Flash {
    return (this.partition ??= new Flash("journal"));
  }

  get sectors(): number {
    return this.flash.byteLength / SECTOR_BYTES;
  }

  read(address: number, length: number): ArrayBuffer {
    return this.flash.read(address, length) as ArrayBuffer;
  }

  write(address: number, bytes: ArrayBuffer): void {
    this.flash.write(address, bytes.byteLength, bytes);
  }

  erase(sector: number): void {
    this.flash.erase(sector);
  }

  /** It compares the bytes as large numbers, because XS compares those in C. A loop over the words takes 8 ms. */
  isErased(sector: number): boolean {
    for (let at = 0; at < SECTOR_BYTES; at += COMPARED_BYTES) {
      const bits = BigInt.fromArrayBuffer(this.read(sector * SECTOR_BYTES + at, COMPARED_BYTES)) as bigint;
      // On XS, `===` never finds a BigInt equal to one that is in ROM.
      if (bits < ALL_ONES) return false;
    }
    return true;
  }

  readRecord(key: string): ArrayBuffer | undefined {
    const value = Preference.get("rubble", key);
    return typeof value === "object" ? value : undefined;
  }
}
