/** Holds the games to the flash: their code, tables and sounds to the app's partition, and their masks to the board's. */
import type { Size } from "../../../hal/board/board";
import type { Catalogue } from "../../../src/catalogue";
import { bakeMasks } from "../../bake/masks";
import type { Effect } from "../../../src/sound/soundboard";
import { GameError } from "../../bake/mistakes";
import { PACK_PARTITION } from "../../bake/pack";
import { sum } from "../../meter/figures";
import { kilobytes, type Share } from "./usage";

/**
 * The largest engine with no game of one's own, less its sounds, and with room for a game to call on more of
 * JavaScript. The test that builds each engine holds it to this.
 */
export const FIRMWARE_BYTES = 1_560_000;
/** The byte code and preloaded functions that a character of a game's JavaScript becomes. */
const BYTES_A_CHARACTER = 1.2;
/** The app's partition runs from 0x10000 up to the board pack. */
const APP_BYTES = PACK_PARTITION.address - 0x10000;
/** The board's description, before the masks. */
const BOARD_BYTES = 8 * 1024;
const BYTES_A_SAMPLE = 2;

/** `code` has no art, and only the `tables` that it names count. Throws a GameError that names the largest. */
export function appShare({ effects }: Catalogue, code: string, tables: ReadonlyMap<string, number>): Share {
  const bytesOf = (list: readonly Effect[]): number => sum(list.map((it) => it.length * BYTES_A_SAMPLE));
  const sounds = effects.filter(({ bank }) => bank > 0);
  const soundBytes = bytesOf(sounds);
  const room = APP_BYTES - FIRMWARE_BYTES - (bytesOf(effects) - soundBytes);
  const names = new Set(code.match(/[\w$]+/g));
  const named = [...tables].filter(([name]) => names.has(name)).sort((a, b) => b[1] - a[1]);
  const codeBytes = code.replace(/\s+/g, " ").length * BYTES_A_CHARACTER + sum(named.map(([, bytes]) => bytes));
  // A sound with no length is for the baker to refuse.
  if (!(soundBytes + codeBytes > room)) return { used: soundBytes + codeBytes, room };

  const largest = named[0]?.[0];
  const longest = sounds.toSorted((a, b) => b.ms - a.ms)[0];
  const isSounds = soundBytes > codeBytes;
  const cure = isSounds
    ? `Shorten the longest, such as the sound "${longest.name}".`
    : `Make the largest smaller, which is the table "${largest}".`;
  throw new GameError(
    `This does not fit in a board's flash: the sounds take ${kilobytes(soundBytes)} and the code and its tables ` +
      `${kilobytes(codeBytes)}, and there is room for ${kilobytes(room)}. ${cure}`,
    isSounds ? { sort: "sound", name: longest.name } : { sort: "table", name: largest },
  );
}

/** What Rubble's own looks take, by the panel's size. */
const sharedBytes: Record<string, number> = {};

/** Throws a GameError that names the largest. */
export function looksShare({ looks, ownGames }: Catalogue, panel: Size): Share {
  const own = ownGames.flatMap((game) => game.assets?.looks ?? []);
  const key = `${panel.width} x ${panel.height}`;
  sharedBytes[key] ??= bakeMasks(panel, looks.slice(0, looks.length - own.length)).length;
  const room = PACK_PARTITION.bytes - BOARD_BYTES - sharedBytes[key];
  const fontsAndLines = bakeMasks(panel, []).length;
  const used = bakeMasks(panel, own).length - fontsAndLines;
  if (used <= room) return { used, room };

  const sizes = own.map((it) => bakeMasks(panel, [it]).length - fontsAndLines);
  const largest = Math.max(...sizes);
  const { name } = own[sizes.indexOf(largest)];
  throw new GameError(
    `This does not fit in a board's flash: on a panel of ${key} the looks take ` +
      `${kilobytes(used)}, and there is room for ${kilobytes(room)}. The look "${name}" takes ` +
      `${kilobytes(largest)}: give it fewer poses or headings, or make it smaller.`,
    { sort: "look", name },
  );
}
