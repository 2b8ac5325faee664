/** Merges a manifest over the files that it includes, and remembers where each value was written. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { packagePath } from "../paths";
import { UserError } from "../user-error";
import { readEntries, type Entry, type Path } from "./entries";
import { spell } from "./fields";

export const MAX_FILES = 16;

type Tree = Record<PropertyKey, unknown>;

export class FlatManifest {
  readonly tree: Tree = Object.create(null);
  private readonly places = new Map<string, string>();
  /** The real path of each file that was read. */
  readonly merged = new Set<string>();

  constructor(private readonly file: string) {
    this.merge(file, []);
  }

  /** `file:line` of a value, or of the nearest thing around it if it is missing. */
  placeOf(path: Path): string {
    return this.places.get(JSON.stringify(path)) ?? (path.length ? this.placeOf(path.slice(0, -1)) : this.file);
  }

  private merge(file: string, includers: readonly string[]): void {
    const [root, ...entries] = readEntries(file, spell);
    if (!isSection(root.value)) throw new UserError(`${root.place}: a manifest starts with {.`);
    const chain = [...includers, realpathSync(file)];
    this.merged.add(realpathSync(file));

    for (const entry of entries.filter(({ path, value }) => path[0] === "include" && !Array.isArray(value))) {
      const included = includedFile(entry, file);
      const id = realpathSync(included);
      if (chain.includes(id))
        throw new UserError(`${entry.place}: the includes go round in a circle, back to ${included}. Remove one.`);
      if (this.merged.has(id)) continue;
      if (this.merged.size === MAX_FILES) throw new UserError(`${entry.place}: a board may use ${MAX_FILES} files.`);
      this.merge(included, chain);
    }
    this.places.set("[]", root.place);
    for (const entry of entries) if (entry.path[0] !== "include") this.set(entry);
  }

  /** Sections merge, null removes, and anything else replaces. */
  private set({ path, value, place }: Entry): void {
    const parent = path.slice(0, -1).reduce((tree, key) => tree[key] as Tree, this.tree);
    const key = path[path.length - 1];
    if (value === null) Reflect.deleteProperty(parent, key);
    else if (!(isSection(value) && isSection(parent[key]))) parent[key] = value;
    this.places.set(JSON.stringify(path), place);
  }
}

function isSection(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function includedFile({ value, place }: Entry, includer: string): string {
  const name = typeof value === "string" && value.replaceAll("\\", "/").replace(/^\$\(RUBBLE\)/i, () => packagePath());
  if (!name || name.startsWith("$("))
    throw new UserError(
      `${place}: a board includes only files, by a path from its own folder or from $(RUBBLE). ` +
        "Rubble brings in the SDK's drivers itself.",
    );
  const file = isAbsolute(name) ? join(name) : join(dirname(includer), name);
  if (!existsSync(file))
    throw new UserError(`${place}: there is no ${file}. The shared parts are in $(RUBBLE)/boards/common.`);
  return file;
}
