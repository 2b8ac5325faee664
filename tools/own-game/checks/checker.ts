import type { Size } from "../../../hal/board/board";
import { bundleGames, moduleForImage } from "../bundle";
import { loading } from "../evaluate";
import { type Mistake, Mistakes } from "../mistake";
import { appShare, looksShare } from "./flash";
import { floatsIn } from "./floats";
import { preloadMistakesIn } from "./preload";
import { Source } from "./source";
import { Trial } from "./trial";
import { numberedLooksIn, typeErrorsIn } from "./types";
import type { Usage } from "./usage";

export interface Pass {
  /** Those that were read. */
  readonly files: readonly string[];
  readonly usage: Usage;
}

/** Finds the mistakes in some games, by reading and by playing them. A second check reads again only what has changed. */
export class Checker {
  private source: Source | undefined;

  /** `entries` has the game.ts of each. */
  constructor(
    private readonly entries: readonly string[],
    private readonly panel: Size,
  ) {}

  /** Throws Mistakes. */
  async check(): Promise<Pass> {
    const { entries, panel } = this;
    const source = (this.source = new Source(entries, this.source));
    const typeErrors = typeErrorsIn(source);
    if (typeErrors.length > 0) throw new Mistakes(typeErrors);

    // A file of types alone is in no bundle, and TypeScript does not read every file that is.
    const files = new Set(source.files.map(({ fileName }) => fileName));
    const found = [...floatsIn(source), ...preloadMistakesIn(source), ...numberedLooksIn(source)];
    // A step that fails gives nothing, and the others still run.
    const step = async <T>(work: () => T | Promise<T>): Promise<T> => {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Mistakes)) throw error;
        found.push(...error.all.filter((it) => !found.some((other) => isSame(it, other))));
        return undefined as T;
      }
    };
    const code = await step(() => moduleForImage(entries));
    const usage = await step(async () => {
      const script = await bundleGames(entries, "node");
      for (const file of script.sources.keys()) files.add(file);
      const trial = new Trial(script, entries);
      const { catalogue, tables } = trial;
      const app = await step(() => script.blaming(() => appShare(catalogue, code ?? "", tables)));
      const looks = await step(() => loading(script, () => looksShare(catalogue, panel)));
      const games = [];
      for (const game of catalogue.ownGames) games.push(await step(() => trial.play(game)));
      return { games, app, looks };
    });
    if (found.length > 0) throw new Mistakes(found);
    return { files: [...files], usage };
  }
}

function isSame(a: Mistake, b: Mistake): boolean {
  return a.text === b.text && a.file === b.file;
}
