/** One manifest file as a flat list of values, each with the line that it is on. */
import { readFileSync, statSync } from "node:fs";
import { printParseErrorCode, visit } from "jsonc-parser";
import { UserError } from "../user-error";

export const MAX_BYTES = 64 * 1024;
export const MAX_DEPTH = 16;

export type Path = readonly PropertyKey[];

export interface Entry {
  readonly path: Path;
  /** A literal, or an empty object or list whose members follow. */
  readonly value: unknown;
  /** `file:line` */
  readonly place: string;
}

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: "a comma is missing before this",
  ColonExpected: "a colon is missing after the key",
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "a value is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more text after the last }",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfComment: "a closing */ is missing",
  InvalidEscapeCharacter: "write / or \\\\ for a backslash",
  InvalidCharacter: "there is a tab or a control character inside the quotes",
};
const NOT_JSON = 'this is not JSON. Keys and words go in straight "double quotes", and numbers are plain decimal';

/** `spell` gives each key its one spelling. */
export function readEntries(file: string, spell: (path: Path) => Path): Entry[] {
  const text = readText(file);
  const entries = new Map<string, Entry>();

  function add(value: unknown, line: number, typedPath: Path): void {
    const place = `${file}:${line + 1}`;
    if (typedPath.length > MAX_DEPTH) throw new UserError(`${place}: nested more than ${MAX_DEPTH} deep.`);
    const path = spell(typedPath);
    const id = JSON.stringify(path);
    const first = entries.get(id);
    if (first) throw new UserError(`${place}: "${String(path.at(-1))}" is already set at ${first.place}. Remove one.`);
    entries.set(id, { path, value, place });
  }

  visit(
    text,
    {
      // With no prototype, no key is special.
      onObjectBegin: (_offset, _length, line, _column, path) => add(Object.create(null), line, path()),
      onArrayBegin: (_offset, _length, line, _column, path) => add([], line, path()),
      onLiteralValue: (value, _offset, _length, line, _column, path) => add(value, line, path()),
      onError(code, offset, length, line) {
        const found = text.slice(offset, offset + Math.min(length, 30));
        // The parser reads 0x20 as a 0 followed by a stray word.
        const hex = /^0x[\da-f]+/i.exec(text.slice(offset - 1, offset + length))?.[0];
        const cause = hex ? `JSON has no hexadecimal: write ${Number(hex)}` : CAUSES[printParseErrorCode(code)];
        const near = found && ` (at ${(hex ?? found).replace(/\p{C}/gu, " ")})`;
        throw new UserError(`${file}:${line + 1}: ${cause ?? NOT_JSON}${near}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return [...entries.values()];
}

function readText(file: string): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > MAX_BYTES) throw new Error(`it is over the limit of ${MAX_BYTES / 1024} KB`);
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const cause = error instanceof TypeError ? "it is not UTF-8 text. Save it as UTF-8" : (error as Error).message;
    throw new UserError(`cannot read ${file}: ${cause}.`);
  }
}
