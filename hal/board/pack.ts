/**
 * The board pack: all that differs between boards, in the flash partition "board". tools/bake/pack.ts writes it, and
 * hal/hosts/esp32/pack.ts reads it. It holds, in this order:
 *
 *     the header        32-bit little-endian words, as in `Header`
 *     the board         JSON
 *     the start-up list for a command: its number, how many bytes it has, and those; for a wait: the ms, and `WAIT`
 *     the masks         from the next sector, so that a change of pins leaves their sectors as they are
 *     `PACK_MARK`       which is missing if the writing stopped early
 */
import { SECTOR_BYTES } from "../ports";

/** Raise it with any change to this layout. The identity, which changes with each release, covers what is inside it. */
export const PACK_FORMAT = 1;

/** "RBLP" */
export const PACK_MARK = 0x504c4252;

/** The place of each word. The first two keep theirs in every format. */
export const Header = Object.freeze({
  mark: 0,
  format: 1,
  /** Of everything after this word. */
  checksum: 2,
  packBytes: 3,
  /** The engine's, which stands for the looks that it has. */
  identity: 4,
  boardBytes: 5,
  startUpBytes: 6,
});

export const HEADER_BYTES = 28;
export const CHECKED_FROM = 4 * (Header.checksum + 1);

/** CRC-16/CCITT-FALSE. The SDK has it in C, and in script the masks would take seconds. */
export const CRC = Object.freeze({ polynomial: 0x1021, initial: 0xffff });

export const WAIT = 0xff;

export type StartUpStep = { command: number; data: number[] } | { delayMs: number };

export function masksOffset(boardBytes: number, startUpBytes: number): number {
  return (HEADER_BYTES + boardBytes + startUpBytes + SECTOR_BYTES - 1) & (0 - SECTOR_BYTES);
}
