import { SourceMap } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { packagePath } from "../paths";
import { isOwn } from "./folder";
import { type Mistake, Mistakes } from "./mistake";

type Place = Pick<Mistake, "file" | "line">;

/** An Error, or what a page has sent of one. */
export interface Fault {
  readonly name?: string;
  readonly message?: string;
  readonly stack?: string;
  readonly cause?: unknown;
}

/** A bundle that holds a game. It traces what goes wrong in it back to the game's files. */
export class Script {
  /** The text of each of the game's files, by its absolute path. */
  readonly sources = new Map<string, string>();
  private readonly payload;
  private map: SourceMap | undefined;

  /** `name` is what stack traces call it. The paths in `map` are from the package's root. */
  constructor(
    readonly name: string,
    readonly code: string,
    map: string,
  ) {
    this.payload = JSON.parse(map);
    this.payload.sources.forEach((source: string, at: number) => {
      const file = ownFile(source);
      if (file) this.sources.set(file, this.payload.sourcesContent[at]);
    });
  }

  /** Does some work that runs the game's code, and throws Mistakes if that throws. */
  blaming<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw this.mistakesIn(error);
    }
  }

  mistakesIn(error: unknown): Mistakes {
    return new Mistakes([this.blame(error as Fault)]);
  }

  /** At the class that it names, or else the game's innermost call, or else the declaration that it names. */
  private blame(fault: Fault): Mistake {
    const { name = "Error", message = String(fault), stack = "", cause } = Object(fault) as Fault;
    const place =
      this.find(/^(class [\w$]+)\b/.exec(message)?.[1], /^[^\w$]/) ??
      this.innermostIn(`${(cause as Fault | undefined)?.stack}\n${stack}`) ??
      this.find(/"[^"]*"/.exec(message)?.[0]);
    return { ...place, text: name === "Error" ? message : `${name}: ${message}` };
  }

  /** Where a place in the bundle came from, if from the game. Both count from 0. */
  origin(line: number, column: number): Place | undefined {
    const entry = (this.map ??= new SourceMap(this.payload)).findEntry(line, column);
    const file = "originalSource" in entry && ownFile(entry.originalSource);
    return file ? { file, line: entry.originalLine + 1 } : undefined;
  }

  private innermostIn(stack: string): Place | undefined {
    const frames = [...stack.matchAll(/([\w.-]+\.js)(?:\?\w*)?:(\d+):(\d+)/g)].filter(([, name]) => name === this.name);
    return frames.map(([, , line, column]) => this.origin(+line - 1, +column - 1)).find(Boolean);
  }

  /** The first line that has these words, followed by `next`. */
  private find(words: string | undefined, next = /^/): Place | undefined {
    for (const [file, text] of words ? this.sources : []) {
      const has = (line: string): boolean => line.split(`${words}`).some((rest, at) => at > 0 && next.test(`${rest} `));
      const line = text.split("\n").findIndex(has) + 1;
      if (line) return { file, line };
    }
    return undefined;
  }
}

function ownFile(source: string): string | undefined {
  const url = new URL(source, pathToFileURL(packagePath("map")));
  const file = url.protocol === "file:" ? fileURLToPath(url) : undefined;
  return file && isOwn(file) ? file : undefined;
}
