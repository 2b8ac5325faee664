import { SourceMap } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type ts from "typescript";
import type { GameError, Subject } from "../bake/mistakes";
import { isOwn } from "./folder";
import { type Mistake, Mistakes } from "./mistake";

export type Place = Pick<Mistake, "file" | "line">;

/** An Error, or what a page has sent of one. */
type Fault = Partial<GameError> & { readonly cause?: Error };

const END_OF_CALL = /^\s*\}\)|\}\);\s*$/;

/** A bundle that holds games. It traces what goes wrong in it back to their files. */
export class Script {
  /** The text of each of the games' files, by its absolute path. */
  readonly sources = new Map<string, string>();
  /** By sort and name, such as `look ship`. */
  private readonly declared = new Map<string, Place | undefined>();
  private readonly payload;
  private lookup: SourceMap | undefined;

  /** `name` is what stack traces call it. The paths in `map` are from `folder`. */
  constructor(
    readonly name: string,
    readonly code: string,
    readonly map: string,
    private readonly folder: string,
  ) {
    this.payload = JSON.parse(map);
    this.payload.sources.forEach((source: string, at: number) => {
      const file = this.ownFile(source);
      if (!file) return;
      const text: string = this.payload.sourcesContent[at];
      this.sources.set(file, text);
      text.split("\n").forEach((words, line) => {
        const name = /^(?!\s*(?:\/\/|\/?\*)).*?\bclass ([\w$]+)/.exec(words)?.[1];
        if (name) this.declare("class", name, { file, line: line + 1 });
      });
    });
  }

  /** Whoever runs the script says where each look, sound, game and table is. */
  declare(sort: Subject["sort"], name: string, place: Place | undefined): void {
    this.declared.set(`${sort} ${name}`, place);
  }

  /** Does some work that runs the games' code, and throws Mistakes if that throws. */
  blaming<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof Mistakes ? error : this.mistakesIn(error);
    }
  }

  /** Places a fault at the class that it is about, or else at the game's innermost call, or else at a declaration. */
  mistakesIn(fault: unknown): Mistakes {
    const { name = "Error", message = String(fault), stack = "", cause, subject = {} }: Fault = Object(fault);
    const ofClass = subject.sort === "class" ? this.placeOfClass(subject.name) : undefined;
    const place = ofClass ?? this.innermostIn(`${cause?.stack}\n${stack}`) ?? this.placeOfDeclaration(subject);
    return new Mistakes([{ ...place, text: name === "Error" ? message : `${name}: ${message}` }]);
  }

  /** Where a node of the bundle's code came from, if from a game. */
  placeOf(node: ts.Node): Place | undefined {
    const { line, character } = node.getSourceFile().getLineAndCharacterOfPosition(node.getStart());
    return this.origin(line, character);
  }

  /** Both count from 0. */
  private origin(line: number, column: number): Place | undefined {
    const entry = (this.lookup ??= new SourceMap(this.payload)).findEntry(line, column);
    const file = "originalSource" in entry && entry.originalSource && this.ownFile(entry.originalSource);
    return file ? { file, line: entry.originalLine + 1 } : undefined;
  }

  /** The line that declares a class, or that first names one of its fields. */
  placeOfClass(name = "", field?: string): Place | undefined {
    const place = this.declared.get(`class ${name}`);
    const member = field && new RegExp(`(?<![\\w$])${field.replaceAll("$", "\\$")}[?!]?\\s*[:=;]`);
    return (place && member && this.firstLine(place, member)) || place;
  }

  /** By the name of each class, function and constant at the top level: its file, from the current folder. */
  filesByName(): Map<string, string> {
    const names = (text: string): string[] =>
      text.match(/(?<=^(?:export )?(?:abstract )?(?:class|function|const) )[\w$]+/gm) ?? [];
    return new Map(
      [...this.sources].flatMap(([file, text]) => names(text).map((it) => [it, relative(".", file)] as const)),
    );
  }

  innermostIn(stack: string): Place | undefined {
    const frames = [...stack.matchAll(/([\w.-]+\.js)(?:\?\w*)?:(\d+):(\d+)/g)].filter(([, name]) => name === this.name);
    return frames.map(([, , line, column]) => this.origin(+line - 1, +column - 1)).find(Boolean);
  }

  /** The line of the option, if it has one to itself, or else of the declaration. */
  private placeOfDeclaration({ sort, name, option }: Partial<Subject>): Place | undefined {
    const place = this.declared.get(`${sort} ${name}`);
    if (!place || !option) return place;
    return this.firstLine(place, new RegExp(`^\\s+${option}\\s*[:,(]`), END_OF_CALL) ?? place;
  }

  /** The first line from a place on that matches, and is before any that matches `end`. */
  private firstLine({ file = "", line = 1 }: Place, pattern: RegExp, end?: RegExp): Place | undefined {
    const lines = (this.sources.get(file) ?? "").split("\n").slice(line - 1);
    const at = lines.findIndex((it) => pattern.test(it) || end?.test(it));
    return at >= 0 && pattern.test(lines[at]) ? { file, line: line + at } : undefined;
  }

  private ownFile(source: string): string | undefined {
    const url = new URL(source, pathToFileURL(join(this.folder, "map")));
    const file = url.protocol === "file:" ? fileURLToPath(url) : undefined;
    return file && isOwn(file) ? file : undefined;
  }
}
