import { type Line, parseLine } from "./line";
import { checkSize, type Edge, type Recording, RecordingError } from "./recording";

const DEFAULT_SEED = 1;
/** With no `end`, the power stays on for this long after the last line, so that what it did can be seen. */
const RUN_ON_MS = 1000;

/**
 * Checks the whole text, or throws a RecordingError. The edges are read from the text again each time that they are
 * walked, so a long recording takes no more memory than its text.
 */
export function parseRecording(text: string): Recording {
  checkSize(text.length);
  if (text.includes("\0")) throw new RecordingError("This is not plain text. Save the recording as UTF-8.");
  const settings: Record<string, string> = {};
  const flash: Record<string, string> = {};
  let seed = DEFAULT_SEED;
  let last: Line | undefined;
  for (last of linesOf(text)) {
    if (last.kind === "seed") seed = last.seed;
    else if (last.kind === "set") settings[last.name] = last.value;
    else if (last.kind === "flash") flash[last.name] = last.value;
  }
  if (!last || !("ms" in last))
    throw new RecordingError(`Nothing happens in this recording. Add a line such as "5000 end".`);
  const end = last.kind === "end" ? last.ms : last.ms + RUN_ON_MS;
  return { seed, settings, flash, end, edges: { [Symbol.iterator]: () => edgesOf(text) } };
}

function* edgesOf(text: string): Generator<Edge> {
  for (const line of linesOf(text)) {
    if (line.kind === "edge") yield { ms: line.ms, control: line.control, down: line.down };
  }
}

function* linesOf(text: string): Generator<Line> {
  let previous: Line | undefined;
  // A match runs from a line's first word to its end. To \s a byte-order mark is white space.
  for (const { 1: words, index } of text.matchAll(/#[^\r\n]*|([^\s#][^\r\n#]*)/g)) {
    if (!words) continue;
    try {
      previous = inOrder(parseLine(words.trimEnd()), previous);
    } catch (error) {
      throw error instanceof RangeError ? new RecordingError(error.message, lineAt(text, index)) : error;
    }
    yield previous;
  }
}

function inOrder(line: Line, previous: Line | undefined): Line {
  if (!previous || !("ms" in previous)) return line;
  if (previous.kind === "end") throw new RangeError(`Nothing can follow "${previous.ms} end", which cuts the power.`);
  if (!("ms" in line)) throw new RangeError(`"${line.kind}" must come before the first line that has a time.`);
  if (line.ms >= previous.ms) return line;
  throw new RangeError(`Time goes backwards, from ${previous.ms} to ${line.ms} ms. Put the lines in order of time.`);
}

function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = 0; at < index; at++) if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) line++;
  return line;
}
