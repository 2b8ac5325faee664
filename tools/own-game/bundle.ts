/** Bundles games, without the firmware. Their folders need no node_modules, and their tsconfig.json is not read. */
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { build, type BuildFailure, type BuildOptions, type Loader, type OutputFile, type Plugin } from "esbuild";
import { packagePath } from "../paths";
import { findArt, stripArt } from "../strip-art.mjs";
import { isOwn, LIBRARY } from "./folder";
import { guard } from "./instrument";
import { Mistakes } from "./mistake";
import { Script } from "./script";

/** The hosts' list of games. A bundle of games exports the same, and takes its place in a page or an image. */
export const HOST_LIST = "hal/hosts/games.ts";

/** What a bundle of games imports, by its path from the hosts' list. */
export const FIRMWARE = {
  library: "../../src/library",
  art: "../../src/kit/art/index",
  assets: "../../src/kit/assets",
  catalogue: "../../src/catalogue",
  builtIn: "../../src/games/built-in",
  inspector: "../../tools/own-game/inspector",
} as const;

const IMPORTABLE: Readonly<Record<string, string>> = { rubble: FIRMWARE.library, "rubble/art": FIRMWARE.art };
const GENERATED = "generated";

/** As a module, for a page or for XS, or as CommonJS, for this process. Throws Mistakes. */
export async function bundleGames(entries: readonly string[], target: "xs" | "page" | "node"): Promise<Script> {
  const [map, code] = await buildWith({
    entryPoints: [`${GENERATED}:list`],
    outfile: HOST_LIST.replace(/ts$/, "js"),
    format: target === "node" ? "cjs" : "esm",
    sourcemap: "external",
    // The inspector's messages name classes.
    keepNames: target !== "xs",
    inject: target === "xs" ? [] : [`${GENERATED}:globals`],
    supported: { "top-level-await": false },
    plugins: [generated(listOf(entries, target !== "xs")), firmwareLeftOut],
  });
  return new Script("own-games.js", code.text, map.text, dirname(packagePath(HOST_LIST)));
}

/** Modules run in the order of their imports, so each game's files run between its `beginGame` and its `endGame`. */
function listOf(entries: readonly string[], inspected: boolean): Record<string, string> {
  const modules: Record<string, string> = {
    list: `import "${GENERATED}:built-in";
      import { catalogue } from "${FIRMWARE.catalogue}";
      import { BUILT_IN } from "${FIRMWARE.builtIn}";
      import { inspect } from "${FIRMWARE.inspector}";
      ${entries.map((_, at) => `import game${at} from "${GENERATED}:end-${at}";`).join("\n")}
      export const CATALOGUE = catalogue(BUILT_IN, [${entries.map((_, at) => `game${at}`)}]);
      ${inspected ? "inspect(() => CATALOGUE.looks);" : ""}`,
    globals: `import { gameDate, gameMath } from "${FIRMWARE.inspector}";
      const math = gameMath, date = gameDate;
      export { math as Math, math as "globalThis.Math", date as Date, date as "globalThis.Date" };`,
    // The library's looks are numbered before a game's files run, as they already are in this process.
    "built-in": `import "${FIRMWARE.library}";
      import { catalogue } from "${FIRMWARE.catalogue}";
      import { BUILT_IN } from "${FIRMWARE.builtIn}";
      catalogue(BUILT_IN);`,
  };
  entries.forEach((entry, at) => {
    modules[`begin-${at}`] = `import { beginGame } from "${FIRMWARE.assets}"; beginGame();`;
    modules[`end-${at}`] = `import "${GENERATED}:begin-${at}";
      import * as entry from ${JSON.stringify(entry)};
      import { endGame } from "${FIRMWARE.assets}";
      export default endGame(entry.default);`;
  });
  return modules;
}

/** Serves these modules, by name. What they import from the firmware by way of `..` is left out. */
function generated(modules: Readonly<Record<string, string>>): Plugin {
  const source = { loader: "ts", resolveDir: packagePath() } as const;
  return {
    name: GENERATED,
    setup(build) {
      build.onResolve({ filter: /^generated:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: GENERATED }));
      build.onResolve({ filter: /^\.\./, namespace: GENERATED }, ({ path }) => ({ path, external: true }));
      build.onLoad({ filter: /./, namespace: GENERATED }, ({ path }) => ({ ...source, contents: modules[path] }));
    },
  };
}

const firmwareLeftOut: Plugin = {
  name: "firmware-left-out",
  setup: (build) =>
    build.onResolve({ filter: /^[^./]/, namespace: "file" }, ({ path }) => {
      if (Object.hasOwn(IMPORTABLE, path)) return { path: IMPORTABLE[path], external: true, sideEffects: false };
      const text = `A board has no "${path}". Import only "rubble", "rubble/art" and files of your own, such as "./comet".`;
      return { errors: [{ text }] };
    }),
};

/** The games as an image holds them, without their art, which is baked. `script` is for XS. Throws Mistakes. */
export function moduleForImage(script: Script): string {
  const text =
    `This uses "rubble/art", which a board does not have. ` +
    "Use it only for the draw of a look({ ... }) or the make of a sound({ ... }).";
  const { strays } = findArt(script.code);
  if (strays.length > 0) throw new Mistakes(strays.map((use) => ({ ...script.placeOf(use), text })));
  return stripArt(script.code);
}

/** Runs before a game's tests. Their looks and sounds are the game's own, and the inspector watches all that they play. */
const BEFORE_TESTS = `import "./src/library";
  import { beginGame, declaring, SHARED_ASSETS } from "./src/kit/assets";
  import { inspect } from "./tools/own-game/inspector";
  beginGame();
  inspect(() => [...SHARED_ASSETS.looks, ...declaring.into.looks]);`;

/** Writes each of a game's tests into a folder, as a script that needs nothing installed. Returns their paths. */
export async function bundleTests(tests: readonly string[], folder: string): Promise<string[]> {
  const withLibrary: Plugin = {
    name: "with-library",
    setup(build) {
      build.onResolve({ filter: /^rubble(\/art|\/testing)?$/ }, ({ path }) => ({ path: LIBRARY[path] }));
      build.onLoad({ filter: /\.m?[jt]s$/ }, ({ path }) => {
        if (!isOwn(path)) return undefined;
        const contents = guard(readFileSync(path, "utf8"), path, packagePath("tools/own-game/inspector.ts"));
        return { contents, loader: extname(path).slice(-2) as Loader };
      });
    },
  };
  const scripts = await buildWith({
    entryPoints: tests.map((test, at) => ({ in: test, out: `${at}.test` })),
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    format: "esm",
    platform: "node",
    sourcemap: "inline",
    keepNames: true,
    inject: [`${GENERATED}:before-tests`],
    plugins: [generated({ "before-tests": BEFORE_TESTS }), withLibrary],
  });
  for (const { path, contents } of scripts) writeFileSync(path, contents);
  return scripts.map(({ path }) => path);
}

async function buildWith(options: BuildOptions): Promise<OutputFile[]> {
  const { outputFiles } = await build({
    absWorkingDir: packagePath(),
    bundle: true,
    target: "es2022",
    tsconfigRaw: {},
    logLevel: "silent",
    ...options,
    write: false,
  }).catch((failure: BuildFailure) => {
    if (!failure.errors) throw failure;
    throw new Mistakes(
      failure.errors.map(({ text, location }) => ({
        file: location ? resolve(packagePath(), location.file) : undefined,
        line: location?.line,
        text: text.replace(/"(\.\.\/)*src\/library\.ts"/, '"rubble"'),
      })),
    );
  });
  return outputFiles;
}
