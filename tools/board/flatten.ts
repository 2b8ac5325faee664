/** Reads a manifest as people type it, merges it over the files that it includes, and remembers each value's line. */
import { printParseErrorCode, visit } from "jsonc-parser";
import { spell } from "./fields";
import { BoardError, type Path, type Tree, valueAt } from "./finding";

export const MAX_FILES = 16;
export const MAX_BYTES = 64 * 1024;
const MAX_DEPTH = 16;

/** Where board files are kept: on a disk, or in a page. */
export interface FileSource {
  /** What $(RUBBLE) stands for. */
  readonly root: string;
  resolve(path: string, includer: string): string;
  /** The same for every path to one file. Absent if there is no such file. */
  idOf(path: string): string | undefined;
  read(path: string): Uint8Array;
}

interface FlatManifest {
  readonly tree: Tree;
  /** The id of each file that was read. */
  readonly merged: ReadonlySet<string>;
  /** `file:line` of a value, or of the nearest thing around it if it is missing. */
  placeOf(path: Path): string;
}

export function flatten(top: string, files: FileSource): FlatManifest {
  const tree: Tree = Object.create(null);
  const places = new Map<string, string>();
  const merged = new Set<string>();
  const placeOf = (path: Path): string => places.get(JSON.stringify(path)) ?? placeOf(path.slice(0, -1));

  /** `chain` holds the ids of the files that led here, and ends with this one's. */
  function merge(file: string, chain: readonly string[]): void {
    const [root, ...entries] = readEntries(file, files);
    if (!isSection(root.value)) throw new BoardError(`${root.place}: a manifest starts with {.`);
    merged.add(chain[chain.length - 1]);

    for (const entry of entries.filter(({ path, value }) => path[0] === "include" && !Array.isArray(value))) {
      const refusal = (cause: string): BoardError => new BoardError(`${entry.place}: ${cause}`);
      const included = includedFile(entry, file, files);
      const id = files.idOf(included);
      if (id === undefined) throw refusal(`there is no ${included}. The shared parts are in $(RUBBLE)/boards/common.`);
      if (chain.includes(id)) throw refusal(`the includes go round in a circle, back to ${included}. Remove one.`);
      if (merged.has(id)) continue;
      if (merged.size === MAX_FILES) throw refusal(`a board may use ${MAX_FILES} files.`);
      merge(included, [...chain, id]);
    }
    places.set("[]", root.place);
    // Sections merge, null removes, and anything else replaces.
    for (const { path, value, place } of entries.filter((it) => it.path[0] !== "include")) {
      const parent = valueAt(tree, path.slice(0, -1)) as Tree;
      const key = path[path.length - 1];
      if (value === null) Reflect.deleteProperty(parent, key);
      else if (!(isSection(value) && isSection(parent[key]))) parent[key] = value;
      places.set(JSON.stringify(path), place);
    }
  }

  merge(top, [files.idOf(top) ?? top]);
  return { tree, merged, placeOf };
}

function isSection(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function includedFile({ value, place }: Entry, includer: string, files: FileSource): string {
  const name = typeof value === "string" && value.replaceAll("\\", "/").replace(/^\$\(RUBBLE\)/i, () => files.root);
  if (!name || name.startsWith("$("))
    throw new BoardError(
      `${place}: a board includes only files, by a path from its own folder or from $(RUBBLE). ` +
        "Rubble brings in the SDK's drivers itself.",
    );
  return files.resolve(name, includer);
}

/** A file is read as a flat list of these. */
interface Entry {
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

function readEntries(file: string, files: FileSource): Entry[] {
  const text = readText(file, files);
  const entries = new Map<string, Entry>();

  function add(value: unknown, line: number, typedPath: Path): void {
    const place = `${file}:${line + 1}`;
    if (typedPath.length > MAX_DEPTH) throw new BoardError(`${place}: nested more than ${MAX_DEPTH} deep.`);
    const path = spell(typedPath);
    const id = JSON.stringify(path);
    const first = entries.get(id);
    if (first) throw new BoardError(`${place}: "${String(path.at(-1))}" is already set at ${first.place}. Remove one.`);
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
        throw new BoardError(`${file}:${line + 1}: ${cause ?? NOT_JSON}${near}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return [...entries.values()];
}

function readText(file: string, files: FileSource): string {
  try {
    const bytes = files.read(file);
    checkFileSize(bytes.length);
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    const cause = error instanceof TypeError ? "it is not UTF-8 text. Save it as UTF-8" : (error as Error).message;
    throw new BoardError(`cannot read ${file}: ${cause}.`);
  }
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new Error(`it is over the limit of ${MAX_BYTES / 1024} KB`);
}
