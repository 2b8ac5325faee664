/** Bakes the masks and the sounds, then bundles what runs outside Moddable into dist/. npm runs it in the root. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type BuildOptions } from "esbuild";
import { STANDARD_PANEL } from "../hal/hosts/virtual/recording/recording";
import { bakeMasks, engineLooks, identityManifest } from "./bake/masks";
import { bakeSounds } from "./bake/sounds";
import { notice } from "./flash/licences";
import { cabinetFiles } from "./site";

const MODULES: BuildOptions = { bundle: true, splitting: true, format: "esm" };

// Chunks are named by their contents, so the last build's would otherwise stay, and ship.
for (const folder of ["baked", "dist"]) rmSync(folder, { recursive: true, force: true });
for (const folder of ["baked", "dist/cabinet"]) mkdirSync(folder, { recursive: true });
writeFileSync("baked/sounds.bin", bakeSounds());
writeFileSync("baked/masks.bin", bakeMasks(STANDARD_PANEL));
writeFileSync("baked/identity.json", identityManifest(engineLooks()));

const programs = { rubble: "tools/rubble.ts", "check-thread": "tools/own-game/check-thread.ts" };
const alias = { typescript: "./tools/required-typescript.ts" };
await build({ ...MODULES, entryPoints: programs, outdir: "dist", platform: "node", packages: "external", alias });

const library = { library: "src/library.ts", art: "src/kit/art/index.ts", testing: "src/testing.ts" };
await build({ ...MODULES, entryPoints: library, outdir: "dist/library" });

for (const [name, content] of await cabinetFiles({ offline: true })) writeFileSync(`dist/cabinet/${name}`, content);

const { metafile } = await build({
  entryPoints: [
    { out: "installer", in: "tools/installer/page/main.ts" },
    { out: "installer", in: "tools/installer/page/installer.css" },
    { out: "index", in: "tools/installer/page/index.html" },
  ],
  outdir: "dist/installer",
  bundle: true,
  minify: true,
  metafile: true,
  loader: { ".html": "copy", ".svg": "dataurl" },
});

// The installer carries the licences of the libraries that went into it.
const folders = Object.keys(metafile.inputs).flatMap((it) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(it)?.[0] ?? []);
const notices = [...new Set(folders)].map((folder) => {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return notice(`${name} ${version}, in installer.js`, folder, /^licen[cs]e/i);
});
writeFileSync("dist/installer/licences.txt", notices.join(""));
