import { parseSetting } from "../../../../src/cabinet/settings";
import type { GameList } from "../../../../src/kit/declaration";
import { isPanelSize, PANEL_SIZES, type Size } from "../../../board/panel";
import { RECORD_LINE } from "../store-text";
import { LONGEST_RECORDING_HOURS, LONGEST_RECORDING_MS, type Move } from "./recording";
import { excerpt, expected, nameIn, numberIn } from "./words";

/** A line that says how the cabinet stands at power-on. */
export type SetupLine =
  | { readonly kind: "seed"; readonly seed: number }
  | { readonly kind: "set" | "flash"; readonly name: string; readonly value: string }
  | { readonly kind: "game" }
  | { readonly kind: "panel"; readonly panel: Size }
  | { readonly kind: "switch" | "chord" | "spinner" | "output"; readonly words: readonly string[] };

export type TimedLine =
  { readonly kind: "move"; readonly ms: number; readonly move: Move } | { readonly kind: "end"; readonly ms: number };

const LARGEST_SEED = 2 ** 32 - 1;
const WHOLE_NUMBER = /^\d+$/;
/** One more than any line may have. */
const MOST_WORDS = 16;

/** Reads a line that is not blank and has no comment. Throws a RangeError that says what is wrong with it. */
export function parseLine(text: string, { games, ownGames }: GameList): SetupLine | TimedLine {
  const words = text.split(/\s+/, MOST_WORDS);
  const [first, second = "", third = ""] = words;
  const kind = first.toLowerCase();
  switch (kind) {
    case "seed":
      if (words.length === 2 && WHOLE_NUMBER.test(second) && +second <= LARGEST_SEED) return { kind, seed: +second };
      throw expected(`"seed" and a whole number from 0 to ${LARGEST_SEED}`, text);
    case "set": {
      if (words.length !== 3) throw expected(`"set NAME VALUE", such as "set tuning gentle"`, text);
      const [[name, value]] = Object.entries(parseSetting(excerpt(second), excerpt(third), games));
      return { kind, name, value: String(value) };
    }
    case "flash": {
      const record = `${second} ${third}`.toLowerCase();
      if (words.length !== 3 || !RECORD_LINE.test(record)) throw expected(`"flash KEY HEX"`, text);
      return { kind, name: second.toLowerCase(), value: third.toLowerCase() };
    }
    case "game": {
      if (words.length !== 2) throw expected(`"game NAME"`, text);
      if (ownGames.some(({ name }) => name === second.toLowerCase())) return { kind };
      const given = ownGames.map(({ name }) => `"${name}"`).join(" or ");
      throw new RangeError(
        `This recording needs the game "${excerpt(second)}"${given && `, not ${given}`}. ` +
          `Give its folder with --game. To choose one of Rubble's own, write "set game NAME".`,
      );
    }
    case "panel": {
      const panel = { width: +second, height: +third };
      if (words.length === 3 && WHOLE_NUMBER.test(second + third) && isPanelSize(panel)) return { kind, panel };
      throw expected(`"panel WIDTH HEIGHT", ${PANEL_SIZES}`, text);
    }
    case "switch":
    case "chord":
    case "spinner":
    case "output":
      if (words.length === MOST_WORDS) throw new RangeError(`This line has too many words.`);
      return { kind, words: words.slice(1) };
    default:
      return parseTimed(words, text);
  }
}

function parseTimed(words: readonly string[], text: string): TimedLine {
  const [time, name = "", action = ""] = words;
  if (!WHOLE_NUMBER.test(time)) throw expected(`"seed", "set" or a time in whole milliseconds`, time);
  const ms = +time;
  if (ms > LONGEST_RECORDING_MS) {
    throw new RangeError(
      `${excerpt(time)} ms is past the limit of ${LONGEST_RECORDING_HOURS} hours (${LONGEST_RECORDING_MS} ms).`,
    );
  }
  const control = nameIn(name);
  const down = action.toLowerCase() === "down";
  // A board may call a switch "end" or "spin".
  const isEdge = down || action.toLowerCase() === "up";
  if (control === "end" && !isEdge) {
    if (words.length > 2) throw expected(`nothing after "end"`, text);
    return { kind: "end", ms };
  }
  if (!name) throw expected(`"end", "spin" or a switch`, name);
  if (!isEdge && control !== "spin") throw expected(`"down" or "up" after "${excerpt(name)}"`, action);
  const move = isEdge ? { ms, control, down } : { ms, spin: numberIn(action, "counts", -(2 ** 31), 2 ** 31 - 1) };
  if (words.length > 3) throw expected(`nothing after "${excerpt(action)}" but a comment that starts with #`, words[3]);
  return { kind: "move", ms, move };
}
