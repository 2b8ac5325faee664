/** The one way in for `--game DIR`. */
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";
import type { Size } from "../../hal/board/board";
import { STANDARD_PANEL } from "../../hal/hosts/virtual/recording/recording";
import type { Catalogue } from "../../src/catalogue";
import { bakeLooks, type DrawnLook } from "../bake/atlas";
import { checkGames } from "../bake/games";
import { drawLooks } from "../bake/masks";
import { bakeSounds } from "../bake/sounds";
import { cacheFolder, packagePath } from "../paths";
import { bundleGames, FIRMWARE, HOST_LIST, moduleForImage } from "./bundle";
import type { Usage } from "./checks/usage";
import { evaluate, loading } from "./evaluate";
import { entriesIn } from "./folder";
import { guard, guards, needsGuards, withProbes } from "./instrument";
import type { Script } from "./script";

/** One or more games of one's own, loaded and baked. */
export class OwnGames {
  /** These games and the built-in ones, which run in this process under the inspector. */
  readonly catalogue: Catalogue;
  readonly names: readonly string[];
  /** Every file that they are made of. */
  readonly files: readonly string[];
  /** The whole catalogue's looks, ready to bake for any panel. */
  readonly looks: readonly DrawnLook[];
  readonly sounds: Uint8Array;

  /** `entries` has the game.ts of each. */
  constructor(
    readonly entries: readonly string[],
    readonly script: Script,
  ) {
    const guarded = [...script.sources.values()].some(needsGuards);
    this.catalogue = evaluate(script, entries, guarded ? withProbes(script.code, script.name, guards) : script.code);
    const { ownGames, games, looks, effects } = this.catalogue;
    this.names = ownGames.map(({ name }) => name);
    this.files = [...script.sources.keys()];
    script.blaming(() => checkGames(games));
    this.looks = loading(script, "art", () => drawLooks(looks));
    this.sounds = new Uint8Array(loading(script, "art", () => bakeSounds(effects)).buffer);
  }

  masks(panel: Size = STANDARD_PANEL): Uint8Array<ArrayBuffer> {
    return bakeLooks(this.looks, panel);
  }

  /** For an image: the JavaScript that takes the place of hal/hosts/games.ts. It changes only when a game does. */
  async module(): Promise<string> {
    return moduleForImage(await bundleGames(this.entries, "xs"));
  }

  /** Puts them in a bundle of a host for XS. */
  get plugin(): Plugin {
    return inPlaceOfHostList(() => this.module());
  }

  /** Puts them in a bundle of the page, where they are inspected as they play. */
  get inspectedPlugin(): Plugin {
    return inPlaceOfHostList(async () => {
      const { name, code, map } = await bundleGames(this.entries, "page");
      const mapUrl = `data:application/json;base64,${Buffer.from(map).toString("base64")}`;
      return `${guard(code, name, FIRMWARE.inspector)}\n//# sourceMappingURL=${mapUrl}`;
    });
  }
}

/** Builds and bakes the games in some folders, or throws a UserError. */
export async function loadGames(folders: readonly string[]): Promise<OwnGames> {
  const entries = entriesIn(folders);
  return new OwnGames(entries, await bundleGames(entries, "node"));
}

/** As `loadGames`, and they must pass every check too, for a board with this panel. */
export async function loadCheckedGames(folders: readonly string[], panel?: Size): Promise<OwnGames> {
  await checkGamesIn(folders, panel);
  return loadGames(folders);
}

/** Throws a UserError, or says what the games take of a board. A pass stands until one of their files or Rubble changes. */
export async function checkGamesIn(folders: readonly string[], panel: Size = STANDARD_PANEL): Promise<Usage> {
  const entries = entriesIn(folders);
  const build = statSync(fileURLToPath(import.meta.url)).ctimeMs;
  const note = join(cacheFolder(), "checked-games", `${digest([entries, panel.width, panel.height])}.json`);
  const stateOf = (files: readonly string[]): string =>
    digest([build, ...files.map((it) => existsSync(it) && readFileSync(it, "utf8"))]);
  try {
    const { state, files, usage } = JSON.parse(readFileSync(note, "utf8"));
    if (state === stateOf(files)) return usage;
  } catch {
    // They have not passed before.
  }
  const pass = await (await import("./checks/checker")).runChecks(entries, panel);
  try {
    mkdirSync(dirname(note), { recursive: true });
    writeFileSync(note, JSON.stringify({ ...pass, state: stateOf(pass.files) }));
  } catch {
    // With nowhere to keep a note, the games are checked every time.
  }
  return pass.usage;
}

function digest(value: unknown): string {
  return hash("sha256", JSON.stringify(value)).slice(0, 32);
}

function inPlaceOfHostList(contents: () => Promise<string>): Plugin {
  return {
    name: "own-games",
    setup: (build) =>
      build.onLoad({ filter: /games\.ts$/ }, async ({ path }) =>
        path === packagePath(HOST_LIST) ? { contents: await contents() } : undefined,
      ),
  };
}
