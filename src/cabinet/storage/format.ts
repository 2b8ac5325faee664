import { BODY_AT, FORMAT_AT } from "./envelope";
import { readFormat1 } from "./format-1";
import { readFormat2, writeFormat2 } from "./format-2";
import { Reader } from "./reader";
import type { Saved } from "./saved";

/** The format that is written. */
export const FORMAT = 2;

/** Returns a record that is ready to be sealed. */
export function encode(saved: Saved): Int32Array {
  const body = writeFormat2(saved);
  const words = new Int32Array(BODY_AT + body.length + 1);
  for (let at = 0; at < body.length; at++) words[BODY_AT + at] = body[at];
  return words;
}

/** Reads a whole record of any released format. Undefined if it holds anything that no cabinet could have written. */
export function decode(words: Int32Array): Saved | undefined {
  const read = [undefined, readFormat1, readFormat2][words[FORMAT_AT]];
  const reader = new Reader(words);
  const saved = read?.(reader);
  return reader.valid && reader.wordsLeft === 0 ? saved : undefined;
}
