/** Reads the board pack from the flash. hal/board/pack.ts has its format. */
import { CRC16 } from "crc";
import Flash from "flash";
import config from "mc/config";
import Resource from "Resource";
import type { Board } from "../../board/board";
import { CHECKED_FROM, CRC, Header, HEADER_BYTES, masksOffset, PACK_FORMAT, PACK_MARK } from "../../board/pack";

export type PackProblem = "missing" | "format" | "short" | "damaged" | "chip" | "sound" | "engine";

/** How many bytes are read into the heap at a time. */
const PIECE = 2048;

/** The pack, or why this engine cannot use it. */
export function openCheckedPack(): Pack | PackProblem {
  try {
    const pack = new Pack();
    return pack.findProblem() ?? pack;
  } catch {
    // The app has been written without its partition table.
    return "missing";
  }
}

export class Pack {
  private readonly flash = new Flash("board");
  private readonly header = new Int32Array(this.read(0, HEADER_BYTES));

  /** Call this first: the other methods trust the header. */
  findProblem(): PackProblem | undefined {
    const { header } = this;
    const bytes = header[Header.packBytes];
    if (header[Header.mark] !== PACK_MARK) return "missing";
    if (header[Header.format] !== PACK_FORMAT) return "format";
    if (bytes < HEADER_BYTES || bytes > this.flash.byteLength) return "damaged";
    if (new Int32Array(this.read(bytes - 4, 4))[0] !== PACK_MARK) return "short";
    const crc = new CRC16(CRC.polynomial, CRC.initial);
    let checksum;
    for (let at = CHECKED_FROM; at < bytes; at += PIECE)
      checksum = crc.checksum(this.read(at, Math.min(PIECE, bytes - at)));
    if (checksum !== header[Header.checksum]) return "damaged";

    // The build's own config.board is that of whatever board chose this kind of engine.
    const { chip, speaker } = this.readBoard();
    if (chip !== config.board.chip) return "chip";
    if (speaker && speaker !== config.board.speaker) return "sound";
    return header[Header.identity] === config.identity ? undefined : "engine";
  }

  readBoard(): Board {
    return JSON.parse(String.fromArrayBuffer(this.read(HEADER_BYTES, this.header[Header.boardBytes])));
  }

  readStartUp(): Uint8Array {
    return new Uint8Array(this.read(HEADER_BYTES + this.header[Header.boardBytes], this.header[Header.startUpBytes]));
  }

  /** The start of the masks, which has the sizes of the fonts. */
  readMasksHead(): ArrayBuffer {
    return this.read(this.masksAt, PIECE);
  }

  /**
   * The masks, where they lie. Drawing from a copy would make Poco collect garbage after every rectangle. Only the Worker
   * may call this, since an ESP32 has too few addresses to map the partition twice.
   */
  mapMasks(): ArrayBuffer {
    const partition = this.flash.map();
    const masks = Resource.prototype.slice.call(partition, this.masksAt, this.header[Header.packBytes], false);
    // If the partition were collected, the SDK would unmap it.
    return Object.assign(masks, { partition }) as unknown as ArrayBuffer;
  }

  private get masksAt(): number {
    return masksOffset(this.header[Header.boardBytes], this.header[Header.startUpBytes]);
  }

  private read(offset: number, bytes: number): ArrayBuffer {
    return this.flash.read(offset, bytes) as ArrayBuffer;
  }
}
