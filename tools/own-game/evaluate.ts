/** Runs a bundle of games in this process, with the firmware that is already loaded. */
import { compileFunction, runInNewContext } from "node:vm";
import * as catalogue from "../../src/catalogue";
import * as builtIn from "../../src/games/built-in";
import * as art from "../../src/kit/art";
import * as assets from "../../src/kit/assets";
import type { GameDeclaration } from "../../src/kit/game";
import * as library from "../../src/library";
import { FIRMWARE } from "./bundle";
import * as inspector from "./inspector";
import { Mistakes } from "./mistake";
import type { Script } from "./script";

const LONGEST_LOADING_MS = 10_000;

/** `code` is the script's, with probes that use the names in `probes`. Throws Mistakes. */
export function evaluate(
  script: Script,
  entries: readonly string[],
  code: string,
  probes: Readonly<Record<string, unknown>> = {},
): catalogue.Catalogue {
  let loaded = 0;
  const endGame = (game: Partial<GameDeclaration> | undefined): GameDeclaration => {
    const file = entries[loaded++];
    if (typeof game?.quarter === "function" && game.autopilot) return assets.endGame(game as GameDeclaration);
    throw new Mistakes([{ file, text: "It exports no game. End it with export default game({ ... })." }]);
  };
  /** One of the library's declaring functions, which also notes where it is called. */
  const noting = (sort: "look" | "sound" | "game") => (options: { name: string }) => {
    script.declare(sort, options?.name, script.innermostIn(`${new Error().stack}`));
    return library[sort](options as never);
  };
  const modules: Record<string, object> = {
    [FIRMWARE.library]: { ...library, look: noting("look"), sound: noting("sound"), game: noting("game") },
    [FIRMWARE.art]: art,
    [FIRMWARE.assets]: { ...assets, endGame },
    [FIRMWARE.catalogue]: catalogue,
    [FIRMWARE.builtIn]: builtIn,
    [FIRMWARE.inspector]: inspector,
  };
  const module = { exports: {} as { CATALOGUE: catalogue.Catalogue } };
  const scope = { module, require: (path: string) => modules[path], __inspector: inspector, ...probes };
  // A module is strict, so a write to something frozen throws, as it does in ROM.
  const run = compileFunction(`"use strict";${code}`, Object.keys(scope), { filename: script.name });
  loading(script, "files", () => run(...Object.values(scope)));
  return module.exports.CATALOGUE;
}

/** Runs the games' files or their art, for a limited time. Throws Mistakes. */
export function loading<T>(script: Script, part: "files" | "art", work: () => T): T {
  const limited = (): T => {
    try {
      // The inspector stops most loops sooner, and gives the line.
      return runInNewContext("work()", { work }, { timeout: LONGEST_LOADING_MS });
    } catch (error) {
      if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      throw new Error(
        "The game takes too long to load. Look for endless work at the top level of a file, or in a draw or a make.",
      );
    }
  };
  return script.blaming(() => inspector.loading(limited, part === "art"));
}
