/** Holds the games to the flash: their code, tables and sounds to the app's partition, and their masks to the board's. */
import { readFileSync } from "node:fs";
import type { Size } from "../../../hal/board/board";
import type { Catalogue } from "../../../src/catalogue";
import { transform } from "../../../src/kit/art";
import { bakeLooks, type DrawnLook, FIELD_UNITS } from "../../bake/atlas";
import { drawLooks } from "../../bake/masks";
import { GameError } from "../../bake/mistakes";
import { sum } from "../../meter/figures";
import { packagePath } from "../../paths";
import { kilobytes, type Share } from "./usage";

/**
 * The largest engine with no game of one's own, less its sounds, and with room for a game to call on more of
 * JavaScript. The test that builds each engine holds it to this.
 */
export const FIRMWARE_BYTES = 1_560_000;
/** The byte code and preloaded functions that a character of a game's JavaScript becomes. */
const BYTES_A_CHARACTER = 1.2;
/** The board's description, before the masks. */
const BOARD_BYTES = 8 * 1024;
const BYTES_A_SAMPLE = 2;

/** `code` has no art, and only the `tables` that it names count. Throws a GameError that names the largest. */
export function appShare({ effects, ownGames }: Catalogue, code: string, tables: ReadonlyMap<string, number>): Share {
  const sounds = ownGames.flatMap((game) => game.assets?.sounds ?? []);
  const bytesOf = (list: readonly { length: number }[]): number => sum(list.map((it) => it.length * BYTES_A_SAMPLE));
  const soundBytes = bytesOf(effects.slice(effects.length - sounds.length));
  const room = partitionBytes("factory") - FIRMWARE_BYTES - (bytesOf(effects) - soundBytes);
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

/** Throws a GameError that names the largest. */
export function looksShare({ looks, ownGames }: Catalogue, panel: Size): Share {
  const own = ownGames.flatMap((game) => game.assets?.looks ?? []);
  const drawn = drawLooks(looks);
  const shared = drawn.slice(0, looks.length - own.length);
  const sizes = drawn.slice(shared.length).map((it) => maskBytes([it], panel));
  const fontsAndLines = bakeLooks([], panel).length;
  const forMasks = partitionBytes("board") - BOARD_BYTES;
  const room = forMasks - fontsAndLines - maskBytes(shared, panel);
  let used = maskBytes(drawn.slice(shared.length), panel);
  // Baking takes seconds, so it settles only a close call.
  if (used > room * 0.8 && used < room * 1.25) used = bakeLooks(drawn, panel).length - (forMasks - room);
  if (used <= room) return { used, room };

  const largest = Math.max(...sizes);
  const { name } = own[sizes.indexOf(largest)];
  throw new GameError(
    `This does not fit in a board's flash: on a panel of ${panel.width} x ${panel.height} the looks take ` +
      `${kilobytes(used)}, and there is room for ${kilobytes(room)}. The look "${name}" takes ` +
      `${kilobytes(largest)}: give it fewer poses or headings, or make it smaller.`,
    { sort: "look", name },
  );
}

/** An estimate from the box round each picture: half a byte a pixel, in rows of whole words, and a row of the atlas's table. */
function maskBytes(looks: readonly DrawnLook[], { width, height }: Size): number {
  const scale = Math.max(width, height) / FIELD_UNITS;
  const poses = new Map(
    looks.flatMap(({ headings, poses }) =>
      poses.map(({ strokes }) => [JSON.stringify([strokes, headings]), { strokes, headings }]),
    ),
  );
  let bytes = 0;
  for (const { strokes, headings } of poses.values()) {
    for (let step = 0; step < headings; step++) {
      const points = transform(strokes, scale, step / headings).flatMap((it) => it.points);
      const span = (axis: 0 | 1): number =>
        Math.max(...points.map((it) => it[axis])) - Math.min(...points.map((it) => it[axis])) + 2;
      bytes += Math.ceil(span(0) / 8) * 4 * span(1) + 14;
    }
  }
  return bytes;
}

function partitionBytes(name: string): number {
  const rows = readFileSync(packagePath("hal/hosts/esp32/build/partitions.csv"), "utf8").split("\n");
  return Number(rows.find((it) => it.startsWith(`${name},`))?.split(",")[4]);
}
