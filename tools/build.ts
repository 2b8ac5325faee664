/** Bakes the masks and the sounds, then bundles everything that runs outside Moddable into dist/. */
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bakeSounds } from "./bake/sounds";
import { packagePath } from "./paths";

mkdirSync(packagePath("baked"), { recursive: true });
writeFileSync(packagePath("baked/sounds.bin"), bakeSounds());

await build({
  entryPoints: [packagePath("tools/rubble.ts")],
  outdir: packagePath("dist"),
  bundle: true,
  splitting: true,
  chunkNames: "[name]-[hash]",
  format: "esm",
  platform: "node",
  packages: "external",
});

await build({
  entryPoints: ["index.html", "main.ts", "panel.css"].map((file) => packagePath("hal/remote-panel", file)),
  outdir: packagePath("dist/panel"),
  bundle: true,
  format: "esm",
  loader: { ".html": "copy" },
});
