/** Bakes a board pack, whose format is in hal/board/pack.ts. Nothing here needs Node. */
import {
  CHECKED_FROM,
  CRC,
  Header,
  HEADER_BYTES,
  masksOffset,
  PACK_FORMAT,
  PACK_MARK,
  WAIT,
} from "../../hal/board/pack";
import type { LoadedBoard } from "../board/parse";
import { spelledOut } from "../board/start-up";
import type { EngineLooks, Part } from "../flash/engine";
import { UserError } from "../user-error";
import { bakeLooks } from "./atlas";

/** As in hal/hosts/esp32/build/partitions.csv. */
export const PACK_PARTITION = Object.freeze({ address: 0x230000, bytes: 0x190000 });

/** The pack in two parts: the board, and the masks, which change only with the panel's size or the games. */
export function bakePack(loaded: LoadedBoard, { identity, looks }: EngineLooks): Part[] {
  const pack = packOf(loaded, identity, bakeLooks(looks, loaded.board.panel));
  const header = new Uint32Array(pack.buffer, 0, HEADER_BYTES / 4);
  const masksAt = masksOffset(header[Header.boardBytes], header[Header.startUpBytes]);
  return [
    { name: "board", address: PACK_PARTITION.address, bytes: pack.slice(0, masksAt) },
    { name: "masks", address: PACK_PARTITION.address + masksAt, bytes: pack.slice(masksAt) },
  ];
}

/** The whole pack, round masks that are already baked. */
export function packOf(
  { board, startUp }: Pick<LoadedBoard, "board" | "startUp">,
  identity: number,
  masks: Uint8Array,
): Uint8Array<ArrayBuffer> {
  // The board is parsed into the chip's RAM, so what only a person reads is left out.
  const json = new TextEncoder().encode(JSON.stringify({ ...board, description: undefined, notes: undefined }));
  const list = spelledOut(startUp).flatMap((step) =>
    "delayMs" in step ? [step.delayMs, WAIT] : [step.command, step.data.length, ...step.data],
  );
  const masksAt = masksOffset(json.length, list.length);
  const words = new Uint32Array(Math.ceil((masksAt + masks.length) / 4) + 1);
  const pack = new Uint8Array(words.buffer);
  if (pack.length > PACK_PARTITION.bytes)
    throw new UserError(
      `the looks take ${Math.ceil(pack.length / 1024)} KB on this panel, and the flash has ` +
        `${PACK_PARTITION.bytes / 1024} KB for them. Give the largest looks fewer poses or headings.`,
    );
  pack.set(json, HEADER_BYTES);
  pack.set(list, HEADER_BYTES + json.length);
  pack.set(masks, masksAt);
  words[Header.mark] = words[words.length - 1] = PACK_MARK;
  words[Header.format] = PACK_FORMAT;
  words[Header.packBytes] = pack.length;
  words[Header.identity] = identity;
  words[Header.boardBytes] = json.length;
  words[Header.startUpBytes] = list.length;
  words[Header.checksum] = crc16(pack.subarray(CHECKED_FROM));
  return pack;
}

/** What each value of the checksum's high byte becomes, eight bits later. */
const CRC_TABLE = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 8;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc & 0x8000 ? CRC.polynomial : 0);
  return crc;
});

/** `crc` carries on from the bytes before these. */
export function crc16(bytes: Uint8Array, crc: number = CRC.initial): number {
  for (let at = 0; at < bytes.length; at++) crc = ((crc << 8) & 0xffff) ^ CRC_TABLE[(crc >> 8) ^ bytes[at]];
  return crc;
}
