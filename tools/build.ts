/** Bakes the masks and the sounds, then bundles everything that runs outside Moddable into dist/. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { STANDARD_PANEL } from "../hal/hosts/virtual/recording/recording";
import { bakeMasks, engineLooks, identityManifest } from "./bake/masks";
import { bakeSounds } from "./bake/sounds";
import { bundleInstaller } from "./installer/bundle";
import { packagePath } from "./paths";
import { cabinetFiles } from "./site";

// Chunks are named by their contents, so the last build's would otherwise stay, and ship.
for (const folder of ["baked", "dist"]) rmSync(packagePath(folder), { recursive: true, force: true });
mkdirSync(packagePath("baked"), { recursive: true });
writeFileSync(packagePath("baked/sounds.bin"), bakeSounds());
writeFileSync(packagePath("baked/masks.bin"), bakeMasks(STANDARD_PANEL));
writeFileSync(packagePath("baked/identity.json"), identityManifest(engineLooks()));

await bundleInstaller();

await build({
  entryPoints: {
    rubble: packagePath("tools/rubble.ts"),
    "check-thread": packagePath("tools/own-game/check-thread.ts"),
  },
  outdir: packagePath("dist"),
  bundle: true,
  splitting: true,
  chunkNames: "[name]-[hash]",
  format: "esm",
  platform: "node",
  packages: "external",
});

await build({
  entryPoints: {
    library: packagePath("src/library.ts"),
    art: packagePath("src/kit/art/index.ts"),
    testing: packagePath("src/testing.ts"),
  },
  outdir: packagePath("dist/library"),
  bundle: true,
  splitting: true,
  format: "esm",
});

mkdirSync(packagePath("dist/cabinet"));
for (const [name, content] of await cabinetFiles({ offline: true }))
  writeFileSync(packagePath("dist/cabinet", name), content);
