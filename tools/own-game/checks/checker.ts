import type { Size } from "../../../hal/board/board";
import { bundleGames, moduleForImage } from "../bundle";
import { loading } from "../evaluate";
import { Mistakes } from "../mistake";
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

/**
 * Finds the mistakes in some games, by reading and then by playing them. `entries` has the game.ts of each.
 * Throws the Mistakes of the first step that finds any, since a later step would find the same ones in other words.
 */
export async function runChecks(entries: readonly string[], panel: Size): Promise<Pass> {
  const source = new GameSource(entries);
  const typeErrors = typeErrorsIn(source);
  if (typeErrors.length > 0) throw new Mistakes(typeErrors);

  const [forXs, script] = await Promise.all([bundleGames(entries, "xs"), bundleGames(entries, "node")]);
  const code = moduleForImage(forXs);
  source.markArt(forXs);
  const found = [...floatsIn(source), ...preloadMistakesIn(source), ...numberedLooksIn(source)];
  if (found.length > 0) throw new Mistakes(found);

  const trial = new Trial(script, entries);
  const { catalogue, tables } = trial;
  const usage = script.blaming(() => ({
    app: appShare(catalogue, code, tables),
    looks: loading(script, "art", () => looksShare(catalogue, panel)),
    games: catalogue.ownGames.map((game) => trial.play(game)),
  }));
  // A file of types alone is in no bundle, and TypeScript does not read every file that is.
  return { files: [...new Set([...source.files.map((it) => it.fileName), ...script.sources.keys()])], usage };
}
