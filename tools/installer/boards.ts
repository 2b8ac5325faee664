/** The boards on offer, the visitor's changes to them, and what the checker makes of the one that is chosen. */
import { checkBoard } from "../board/check";
import { BoardError, type Finding, type Path } from "../board/finding";
import { type LoadedBoard, parseBoard } from "../board/parse";
import type { Offer } from "./files";

type Tree = Record<PropertyKey, unknown>;

export interface Remembered {
  chosen: string;
  /** Board files that the visitor has changed or opened, by the name that they came with. They may have mistakes. */
  readonly own: [name: string, file: Tree][];
}

/** Sends "change" after each change. */
export class Boards extends EventTarget {
  /** Absent while the chosen board's file cannot be read. */
  loaded: LoadedBoard | undefined;
  findings: readonly Finding[] = [];
  chosen = "";
  private readonly offered: Map<string, Tree>;
  private readonly own: Map<string, Tree>;

  constructor(
    private readonly site: Pick<Offer, "boards" | "builtIn">,
    remembered?: Remembered,
  ) {
    super();
    this.offered = new Map(site.boards);
    this.own = new Map(remembered?.own);
    this.choose(remembered?.chosen);
  }

  get names(): string[] {
    return [...new Set([...this.own.keys()].filter((name) => !this.offered.has(name))), ...this.offered.keys()];
  }

  get remembered(): Remembered {
    return { chosen: this.chosen, own: [...this.own] };
  }

  /** The chosen board, if it is safe to wire and to install. */
  get safe(): LoadedBoard | undefined {
    return this.findings.some((it) => it.level === "error") ? undefined : this.loaded;
  }

  /** The chosen board's file. */
  get text(): string {
    return `${JSON.stringify(this.fileOf(this.chosen), undefined, 2)}\n`;
  }

  originOf(name: string): "built in" | "changed" | "opened" {
    return !this.own.has(name) ? "built in" : this.offered.has(name) ? "changed" : "opened";
  }

  choose(name = ""): void {
    this.chosen = this.names.includes(name) ? name : [...this.offered.keys()][0];
    try {
      this.loaded = this.parse(this.text);
      this.findings = checkBoard(this.loaded);
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.loaded = undefined;
      this.findings = error.findings;
    }
    this.dispatchEvent(new Event("change"));
  }

  /** Throws a BoardError. It never takes the place of another of the visitor's boards. */
  open(bytes: Uint8Array, fileName: string): void {
    const { board, manifest } = this.parse(bytes, fileName);
    let { name } = board;
    for (let copy = 2; this.names.includes(name); copy++) name = `${board.name} (${copy})`;
    this.own.set(name, manifest);
    this.choose(name);
  }

  /** Undoes the changes to the chosen board, or forgets it if it came from a file. */
  forget(): void {
    this.own.delete(this.chosen);
    this.choose(this.chosen);
  }

  get(path: Path, name = this.chosen): unknown {
    return path.reduce<unknown>((tree, key) => (tree as Tree | undefined)?.[key], this.fileOf(name));
  }

  /** Makes some changes to the chosen board. An undefined value removes its key. */
  set(...changes: (readonly [Path, unknown])[]): void {
    const file = structuredClone(this.fileOf(this.chosen));
    for (const [path, value] of changes) {
      const parent = path.slice(0, -1).reduce((tree, key) => (tree[key] ??= {}) as Tree, file);
      const key = path[path.length - 1];
      if (value !== undefined) parent[key] = structuredClone(value);
      else if (Array.isArray(parent)) parent.splice(key as number, 1);
      else Reflect.deleteProperty(parent, key);
    }
    this.own.set(this.chosen, file);
    this.choose(this.chosen);
  }

  parse(file: string | Uint8Array, fileName?: string): LoadedBoard {
    return parseBoard(file, this.site.builtIn, fileName);
  }

  private fileOf(name: string): Tree {
    return this.own.get(name) ?? (this.offered.get(name) as Tree);
  }
}
