import { parseSetting } from "../../src/cabinet/settings";
import { CONTROLS } from "../controls/wiring";
import { FLASH_RECORD } from "./flash";
import { type Edge, LONGEST_RECORDING_HOURS, LONGEST_RECORDING_MS } from "./recording";

export type Line =
  | { readonly kind: "seed"; readonly seed: number }
  | { readonly kind: "set" | "flash"; readonly name: string; readonly value: string }
  | ({ readonly kind: "edge" } & Edge)
  | { readonly kind: "end"; readonly ms: number };

const LARGEST_SEED = 2 ** 32 - 1;
const WHOLE_NUMBER = /^\d+$/;

/** Reads a line that is not blank and has no comment. Throws a RangeError that says what is wrong with it. */
export function parseLine(text: string): Line {
  const words = text.split(/\s+/, 4);
  const [first, second = "", third = ""] = words;
  switch (first.toLowerCase()) {
    case "seed":
      if (words.length === 2 && WHOLE_NUMBER.test(second) && +second <= LARGEST_SEED)
        return { kind: "seed", seed: +second };
      throw expected(`"seed" and a whole number from 0 to ${LARGEST_SEED}`, text);
    case "set": {
      if (words.length !== 3) throw expected(`"set NAME VALUE", such as "set tuning gentle"`, text);
      const [[name, value]] = Object.entries(parseSetting(excerpt(second), excerpt(third)));
      return { kind: "set", name, value: String(value) };
    }
    case "flash": {
      const record = `${second} ${third}`.toLowerCase();
      if (words.length !== 3 || !FLASH_RECORD.test(record)) throw expected(`"flash KEY HEX"`, text);
      return { kind: "flash", name: second.toLowerCase(), value: third.toLowerCase() };
    }
    default:
      return parseTimed(words, text);
  }
}

function parseTimed(words: readonly string[], text: string): Line {
  const [time, name = "", direction = ""] = words;
  if (!WHOLE_NUMBER.test(time)) throw expected(`"seed", "set" or a time in whole milliseconds`, time);
  const ms = +time;
  if (ms > LONGEST_RECORDING_MS) {
    throw new RangeError(
      `${excerpt(time)} ms is past the limit of ${LONGEST_RECORDING_HOURS} hours (${LONGEST_RECORDING_MS} ms).`,
    );
  }
  const lowerName = name.toLowerCase();
  if (lowerName === "end") {
    if (words.length > 2) throw expected(`nothing after "end"`, text);
    return { kind: "end", ms };
  }
  const control = CONTROLS.find((it) => it === lowerName);
  if (!control) throw expected(`"end" or a switch (${CONTROLS.join(", ")})`, name);
  const down = direction.toLowerCase() === "down";
  if (!down && direction.toLowerCase() !== "up") throw expected(`"down" or "up" after "${control}"`, direction);
  if (words.length > 3) throw expected(`nothing after "${direction}" but a comment that starts with #`, words[3]);
  return { kind: "edge", ms, control, down };
}

function expected(what: string, found: string): RangeError {
  return new RangeError(`Expected ${what}, but found ${found ? `"${excerpt(found)}"` : "nothing"}.`);
}

/** The user's text, short and safe to print on a terminal. */
function excerpt(text: string): string {
  const start = text.slice(0, 40).replace(/\p{C}/gu, "?");
  return text.length > 40 ? `${start}...` : start;
}
