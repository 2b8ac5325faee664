import type { Size } from "../../../hal/board/board";
import { bundleGames, moduleForImage } from "../bundle";
import { baking } from "../evaluate";
import { type Mistake, Mistakes } from "../mistake";
import { appShare, looksShare } from "./flash";
import { floatsIn } from "./floats";
import { preloadMistakesIn } from "./preload";
import { GameSource } from "./source";
import { Trial } from "./trial";
import { numberedLooksIn, typeErrorsIn } from "./types";
import type { Usage } from "./usage";

export interface Pass {
  /** The games' files. The pass stands until one changes. */
  readonly files: readonly string[];
  readonly usage: Usage;
}

/** Finds the mistakes in some games, by reading and by playing them. `entries` has the game.ts of each. Throws Mistakes. */
export async function runChecks(entries: readonly string[], panel: Size): Promise<Pass> {
  const source = new GameSource(entries);
  const typeErrors = typeErrorsIn(source);
  if (typeErrors.length > 0) throw new Mistakes(typeErrors);

  const [forXs, script] = await Promise.all([bundleGames(entries, "xs"), bundleGames(entries, "node")]);
  source.markArt(forXs);
  const found = [...floatsIn(source), ...preloadMistakesIn(source), ...numberedLooksIn(source)];
  // A step that fails gives nothing, and the others still run.
  const step = <T>(work: () => T): T => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mistakes)) throw error;
      found.push(...error.all.filter((it) => !found.some((other) => isSame(it, other))));
      return undefined as T;
    }
  };
  const code = step(() => moduleForImage(forXs)) ?? "";
  const usage = step(() => {
    const trial = new Trial(script, entries);
    const { catalogue, tables } = trial;
    return {
      app: step(() => script.blaming(() => appShare(catalogue, code, tables))),
      looks: step(() => baking(script, () => looksShare(catalogue, panel))),
      games: catalogue.ownGames.map((game) => step(() => trial.play(game))),
    };
  });
  if (found.length > 0) throw new Mistakes(found);
  // A file of types alone is in no bundle, and TypeScript does not read every file that is.
  return { files: [...new Set([...source.files.map((it) => it.fileName), ...script.sources.keys()])], usage };
}

/** Reading and playing may find the same mistake, in other words or at another line. */
function isSame(a: Mistake, b: Mistake): boolean {
  return a.file === b.file && (a.text === b.text || a.line === b.line);
}
