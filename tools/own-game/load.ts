/** The one way in for `--game DIR`. */
import type { Plugin } from "esbuild";
import type { Size } from "../../hal/board/panel";
import { STANDARD_PANEL } from "../../hal/hosts/virtual/recording/recording";
import { checkGames } from "../bake/games";
import type * as contents from "../contents";
import { bundleForNode, evaluate } from "./bundle";
import { entryIn } from "./folder";
import { guardLoops } from "./instrument";
import { Mistakes } from "./mistake";
import { gamePlugin } from "./plugin";
import type { Script } from "./script";
import { rememberingPasses } from "./passes";

export type Contents = typeof contents;

/** A game of one's own, in an image with Rubble's. */
export interface OwnGame {
  readonly name: string;
  /** Its game.ts. */
  readonly entry: string;
  /** Every file that it is made of. */
  readonly files: readonly string[];
  /** Puts it in a bundle for XS. */
  readonly plugin: Plugin;
  /** Puts it in a bundle for a browser or Node, where it is inspected as it plays. */
  readonly inspectedPlugin: Plugin;
  readonly contents: Contents;
  /** The bundle that `contents` came from. */
  readonly script: Script;
  /** Baked for the panel that it was loaded for. */
  readonly masks: Uint8Array<ArrayBuffer>;
  readonly sounds: Uint8Array;
}

/** Builds and bakes it, or throws a UserError. */
export async function loadGame(folder: string, panel: Size = STANDARD_PANEL): Promise<OwnGame> {
  const entry = entryIn(folder);
  const inspectedPlugin = gamePlugin(entry, { inspected: true, rewrite: guardLoops });
  const script = await bundleForNode(entry, "tools/contents.ts", inspectedPlugin);
  const contents = evaluate<Contents>(script);
  return script.blaming(() => {
    checkGames(contents.CATALOGUE.games);
    return {
      name: contents.CATALOGUE.games[0].name,
      entry,
      files: [...script.sources.keys()],
      plugin: gamePlugin(entry),
      inspectedPlugin,
      contents,
      script,
      masks: contents.bakeMasks(panel),
      sounds: new Uint8Array(contents.bakeSounds().buffer),
    };
  });
}

/** As `loadGame`, and it must pass every check too. */
export async function loadCheckedGame(folder: string, panel?: Size): Promise<OwnGame> {
  const check = async (): Promise<string[]> => new (await import("./checks/checker")).Checker(entryIn(folder)).check();
  const game = await loadGame(folder, panel).catch(async (error) => {
    // A type error says more than the fault that it leads to.
    if (error instanceof Mistakes) await check();
    throw error;
  });
  await rememberingPasses(game.script, check);
  return game;
}
