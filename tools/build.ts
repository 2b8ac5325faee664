/** Bakes the masks and the sounds, then bundles everything that runs outside Moddable into dist/. */
import { mkdirSync } from "node:fs";
import { build } from "esbuild";
import { packagePath } from "./paths";

mkdirSync(packagePath("baked"), { recursive: true });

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
