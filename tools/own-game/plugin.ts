import { readFile } from "node:fs/promises";
import { dirname, extname } from "node:path";
import type { Loader, OnResolveArgs, OnResolveResult, Plugin } from "esbuild";
import { packagePath } from "../paths";
import { isOwn, LIBRARY } from "./folder";

export const SEAM = packagePath("src/own-game.ts");
export const INSPECTOR = packagePath("tools/own-game/inside/inspector.ts");

export interface PluginOptions {
  /** Adds the inspector, which is for a browser or Node, and never for XS. */
  readonly inspected?: boolean;
  /** Lets its files import the test helper, Node's modules and any package. */
  readonly testing?: boolean;
  /** Changes the text of each of the game's files, and keeps its lines where they are. */
  readonly rewrite?: (text: string, file: string) => string;
}

/** Puts a game in a bundle of the firmware. Its folder needs no node_modules, and its tsconfig.json is not read. */
export function gamePlugin(entry: string, { inspected = false, testing = false, rewrite }: PluginOptions = {}): Plugin {
  const seam = inspected
    ? `import { declaration } from ${JSON.stringify(INSPECTOR)};
       import game from ${JSON.stringify(entry)};
       export const OWN_GAME = declaration(game);`
    : `export { default as OWN_GAME } from ${JSON.stringify(entry)};`;
  return {
    name: "own-game",
    setup(build) {
      build.initialOptions.tsconfigRaw = {};
      // The inspector's messages name classes.
      if (inspected) build.initialOptions.keepNames = true;
      build.onResolve({ filter: /^[^./]/ }, (args) =>
        isOwnImport(args) ? resolvePackage(args.path, testing) : undefined,
      );
      build.onLoad({ filter: /\.m?[jt]s$/, namespace: "file" }, async ({ path }) => {
        if (path === SEAM) return { contents: seam, resolveDir: dirname(SEAM) };
        if (!rewrite || !isOwn(path)) return undefined;
        return { contents: rewrite(await readFile(path, "utf8"), path), loader: extname(path).slice(-2) as Loader };
      });
    },
  };
}

function isOwnImport({ namespace, importer, path }: OnResolveArgs): boolean {
  return namespace === "file" && importer !== "" && isOwn(importer) && path !== INSPECTOR;
}

function resolvePackage(name: string, testing: boolean): OnResolveResult | undefined {
  if (Object.hasOwn(LIBRARY, name) && (testing || name !== "rubble/testing")) return { path: LIBRARY[name] };
  if (testing) return undefined;
  const text = `A board has no "${name}". Import only "rubble", "rubble/art" and files of your own, such as "./comet".`;
  return { errors: [{ text }] };
}
