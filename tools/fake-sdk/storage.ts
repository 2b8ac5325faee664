/** What the SDK keeps in the flash. */
import type { Hardware } from "./hardware";
import { type Core, makeNative } from "./loop";
import type { Modules } from "./sdk";

const SECTOR = 4096;
const PAGE = 256;
/** ESP-IDF programs so many bytes at a time. */
const PIECE = 64;

export function fakeStorage(hardware: Hardware, core: Core): Modules {
  const { preferences, journal, broken } = hardware;
  const place = (domain: string, key: string): string => {
    if (domain.length > 15 || key.length > 15) throw new Error("nvs set fail");
    return `${domain}/${key}`;
  };
  const preference = {
    get: (domain: string, key: string) => preferences.get(place(domain, key))?.slice(0),
    delete: (domain: string, key: string) => preferences.delete(place(domain, key)),
    set: core.native((domain: string, key: string, value: string | ArrayBuffer): void => {
      if (typeof value !== "string" && String(value) !== "[object ArrayBuffer]") throw new Error("unsupported type");
      if (broken.flash) throw new Error("nvs set fail");
      preferences.set(place(domain, key), value.slice(0));
    }),
  };

  class Flash {
    constructor(name: string) {
      if (name !== "journal") throw new Error("can't find partition");
    }

    get byteLength(): number {
      return journal.length;
    }

    read(offset: number, length: number): ArrayBuffer {
      if (offset < 0 || offset + length > journal.length) throw new Error("read failed");
      const bytes = new Uint8Array(length);
      if (length > PIECE) bytes.set(journal.subarray(offset, offset + length));
      // The meter counts the doubles in `set` and `subarray`, and a frame reads no more than a piece.
      else for (let at = 0; at < length; at++) bytes[at] = journal[offset + at];
      return bytes.buffer;
    }

    write(offset: number, length: number, buffer: ArrayBuffer): void {
      if (length <= 0 || buffer.byteLength < length) throw new Error("invalid");
      if (broken.flash || offset < 0 || offset + length > journal.length) throw new Error("write failed");
      const bytes = new Uint8Array(buffer);
      for (let at = 0; at < length; at++) {
        if (at % PIECE === 0 || (offset + at) % PAGE === 0) core.stall(hardware.programUs * 1000);
        journal[offset + at] &= bytes[at];
      }
    }

    erase(sector: number): void {
      if (broken.flash || sector < 0 || sector * SECTOR >= journal.length) throw new Error("erase failed");
      hardware.erases++;
      core.stall(hardware.eraseMs * 1_000_000);
      journal.fill(0xff, sector * SECTOR, (sector + 1) * SECTOR);
    }
  }
  makeNative(core, Flash);
  return { preference, flash: Flash };
}
