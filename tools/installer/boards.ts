/** The boards on offer, the visitor's changes to them, and what the checker makes of the one that is chosen. */
import { loadJson, saveJson } from "../../hal/hosts/web/browser-store";
import { checkBoard } from "../board/check";
import { PANEL_PINS } from "../board/connections";
import { BOARD, BoardError, type Finding, type Path, setAt, type Tree, valueAt } from "../board/finding";
import { type LoadedBoard, parseBoard } from "../board/parse";
import type { Offer } from "./files";

/** An undefined value removes its key. */
export type Change = readonly [Path, unknown];
/** What went with each choice that the visitor has moved away from. */
type Aside = Record<string, readonly Change[]>;
/** A board that the visitor has changed or opened, by the name that it came with. Its file may have mistakes. */
type Own = readonly [name: string, file: Tree, aside?: Aside];

/** What the browser keeps, and every tab of the site shares. */
interface Remembered {
  /** The board that the site opened on. If it is published again with another, it opens on that. */
  readonly first: string;
  readonly chosen: string;
  readonly own: readonly Own[];
}

/** Sends "change" after each change. */
export class Boards extends EventTarget {
  /** Absent while the chosen board's file cannot be read. */
  loaded: LoadedBoard | undefined;
  findings: readonly Finding[] = [];
  chosen: string;
  isRemembered = true;
  private own = new Map<string, Own>();
  private readonly offered: Map<string, Tree>;
  private readonly first: string;

  constructor(
    private readonly site: Pick<Offer, "boards" | "builtIn">,
    private readonly storageKey: string,
  ) {
    super();
    this.offered = new Map(site.boards);
    [[this.first]] = site.boards;
    const remembered = this.load();
    this.chosen = remembered?.first === this.first ? remembered.chosen : this.first;
    this.refresh();
  }

  get names(): string[] {
    return [...new Set([...this.offered.keys(), ...this.own.keys()])];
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

  get(path: Path, name = this.chosen): unknown {
    return valueAt(this.fileOf(name), path);
  }

  /** A board as it stands. Only a draft that 3.0.0 left can be unreadable, and `onError` is told why. */
  read(name: string, onError?: (error: BoardError) => void): LoadedBoard | undefined {
    try {
      return this.parse(JSON.stringify(this.fileOf(name)));
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      onError?.(error);
      return undefined;
    }
  }

  isBuiltIn(name: string): boolean {
    return `boards/${name}/manifest.json` in this.site.builtIn;
  }

  /** The board that some of the files in boards/ make, such as "cyd/manifest" and "common/dac". */
  including(...files: string[]): LoadedBoard {
    return this.parse(JSON.stringify({ include: files.map((it) => `$(RUBBLE)/boards/${it}.json`) }));
  }

  /** A pack, or a file from 3.0.0, lists no connectors, but the pins of a built-in panel tell which board it is. */
  parse(file: string | Uint8Array, fileName?: string): LoadedBoard {
    const loaded = parseBoard(file, this.site.builtIn, fileName);
    if (loaded.readyMade || !loaded.board.builtIn?.includes("panel")) return loaded;
    const pinsOf = (file: Tree): string => `${["SCK", "CS", "DC", "LED"].map((pin) => valueAt(file, PANEL_PINS[pin]))}`;
    const alike = this.site.boards.filter(([, it]) => pinsOf(it) === pinsOf(loaded.manifest));
    return { ...loaded, readyMade: alike.map(([, it]) => it.config.board.readyMade).find(Boolean) };
  }

  /** Takes in what other tabs have changed. */
  refresh(): void {
    this.recall();
    this.review();
  }

  choose(name: string): void {
    this.change(() => (this.chosen = name));
  }

  /** Adds a board and chooses it. It never takes the place of another of the visitor's boards. */
  add({ manifest, readyMade, gaps }: LoadedBoard, wantedName: string): void {
    const file = structuredClone(manifest);
    setAt(file, [...BOARD, "readyMade"], readyMade);
    for (const { path, typed } of gaps) setAt(file, path, typed);
    this.change(() => {
      this.chosen = wantedName;
      for (let copy = 2; this.names.includes(this.chosen); copy++) this.chosen = `${wantedName} (${copy})`;
      this.own.set(this.chosen, [this.chosen, file]);
    });
  }

  /** Undoes the changes to the chosen board, or forgets it if it came from a file. */
  forget(): void {
    this.change(() => this.own.delete(this.chosen));
  }

  set(...changes: Change[]): void {
    this.edit(() => changes);
  }

  /**
   * Moves from one choice to another, such as from one controller to the next. The values that `fresh` would replace
   * are set aside, and come back in place of fresh ones when the visitor returns to that choice.
   */
  swap(from: string, to: string, fresh: readonly Change[]): void {
    const keyOf = (choice: string): string => JSON.stringify([fresh[0][0], choice]);
    this.edit((aside) => {
      aside[keyOf(from)] = fresh.map(([path]) => [path, this.get(path)]);
      return aside[keyOf(to)] ?? fresh;
    });
  }

  private edit(changesFor: (aside: Aside) => readonly Change[]): void {
    this.change(() => {
      const file = structuredClone(this.fileOf(this.chosen));
      const aside = { ...this.own.get(this.chosen)?.[2] };
      for (const [path, value] of changesFor(aside)) setAt(file, path, value);
      this.own.set(this.chosen, [this.chosen, file, aside]);
    });
  }

  /** A change is made to what is remembered now, and so undoes nothing that another tab has done. */
  private change(work: () => void): void {
    this.recall();
    work();
    this.isRemembered = saveJson(this.storageKey, {
      first: this.first,
      chosen: this.chosen,
      own: [...this.own.values()],
    });
    this.review();
  }

  private recall(): void {
    const own = this.isRemembered && this.load()?.own;
    if (own) this.own = new Map(own.map((it) => [it[0], it]));
  }

  private load(): Remembered | undefined {
    return loadJson(this.storageKey) as Remembered | undefined;
  }

  private review(): void {
    if (!this.names.includes(this.chosen)) this.chosen = this.first;
    this.loaded = this.read(this.chosen, (error) => (this.findings = error.findings));
    if (this.loaded) this.findings = checkBoard(this.loaded);
    this.dispatchEvent(new Event("change"));
  }

  private fileOf(name: string): Tree {
    return this.own.get(name)?.[1] ?? this.offered.get(name) ?? {};
  }
}

export function changesAt(path: Path, values: object): Change[] {
  return Object.entries(values).map(([key, value]) => [[...path, key], value]);
}
