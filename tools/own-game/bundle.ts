import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { build, type BuildFailure, type BuildOptions, type Message, type OutputFile, type Plugin } from "esbuild";
import { packagePath } from "../paths";
import { guardLoops } from "./instrument";
import { type Mistake, Mistakes } from "./mistake";
import { gamePlugin, INSPECTOR, SEAM } from "./plugin";
import { Script } from "./script";
import { SHARED, sharing } from "./sharing";

/** Throws Mistakes. */
async function buildWith(entry: string, options: BuildOptions): Promise<OutputFile[]> {
  const usual = { absWorkingDir: packagePath(), bundle: true, target: "es2022", logLevel: "silent" } as const;
  const { outputFiles } = await build({ ...usual, ...options, write: false }).catch((failure: BuildFailure) => {
    throw failure.errors ? new Mistakes(failure.errors.map((error) => mistakeIn(error, entry))) : failure;
  });
  return outputFiles;
}

/** Bundles one of the package's modules with the game of `entry` in it. */
export async function bundle(entry: string, module: string, options: BuildOptions): Promise<Script> {
  const outfile = "own-game.js";
  const entryPoints = [packagePath(module)];
  const [map, code] = await buildWith(entry, { entryPoints, outfile, sourcemap: "external", ...options });
  return new Script(outfile, code.text, map.text);
}

/** Writes each of a game's tests into a folder, as a script that needs nothing installed. Returns their paths. */
export async function bundleTests(entry: string, tests: readonly string[], folder: string): Promise<string[]> {
  const scripts = await buildWith(entry, {
    entryPoints: tests.map((test, at) => ({ in: test, out: `${at}.test` })),
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    format: "esm",
    platform: "node",
    sourcemap: "inline",
    inject: [INSPECTOR],
    plugins: [gamePlugin(entry, { inspected: true, rewrite: guardLoops, testing: true })],
  });
  for (const { path, contents } of scripts) writeFileSync(path, contents);
  return scripts.map(({ path }) => path);
}

export function bundleForNode(entry: string, module: string, plugin: Plugin): Promise<Script> {
  return bundle(entry, module, {
    format: "cjs",
    platform: "node",
    packages: "external",
    // A module is strict, so a write to something frozen throws, as it does in ROM.
    banner: { js: '"use strict";' },
    plugins: [plugin, sharing],
  });
}

/** Runs what `bundleForNode` made, and returns its exports. Unlike an import, it is forgotten once it is unused. */
export function evaluate<Exports>(script: Script): Exports {
  const requirePackage = createRequire(pathToFileURL(packagePath("package.json")));
  const module = { exports: {} };
  script.blaming(() => {
    const run = compileFunction(script.code, ["module", "require"], { filename: script.name });
    run(module, (name: string) => SHARED.get(name) ?? requirePackage(name));
  });
  return module.exports as Exports;
}

function mistakeIn({ text, location }: Message, entry: string): Mistake {
  const file = location ? resolve(packagePath(), location.file) : entry;
  if (file === SEAM) return { file: entry, text: "It exports no game. End it with export default game({ ... })." };
  return { file, line: location?.line, text: text.replace(/"(\.\.\/)*src\/library\.ts"/, '"rubble"') };
}
