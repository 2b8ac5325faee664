import { build, type Plugin } from "esbuild";
import { packagePath } from "../paths";

const sdk = '"./tools/meter/xs/sdk"';
const standIn = (name: string): string => `export { ${name} as default } from ${sdk}`;

/** By the text of the import: the source of the module that takes its place. */
type Substitutes = Record<string, string>;

const SDK: Substitutes = {
  time: standIn("Time"),
  timer: standIn("Timer"),
  debug: standIn("Debug"),
  instrumentation: standIn("Instrumentation"),
  Resource: standIn("Resource"),
  "commodetto/Poco": standIn("Poco"),
  "commodetto/Bitmap": standIn("Bitmap"),
  "pins/audioout": standIn("AudioOut"),
  "embedded:io/digitalbank": standIn("DigitalBank"),
  "pins/digital/monitor": standIn("Monitor"),
  "./service-screen": `export { PiuServiceScreen } from ${sdk}`,
};

const ALL_PAIRS: Substitutes = {
  "./index/indexed-interactions": 'export { AllPairs as IndexedInteractions } from "./test/core/all-pairs"',
};

function substitute(modules: Substitutes): Plugin {
  return {
    name: "substitute",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path }) => (path in modules ? { path, namespace: "substitute" } : undefined));
      build.onLoad({ filter: /./, namespace: "substitute" }, ({ path }) => ({
        contents: modules[path],
        resolveDir: packagePath(),
      }));
    },
  };
}

/** Makes the scripts that run on XS. Nothing is minified or inlined, so they cost what a device's modules do. */
export async function bundleMeter(): Promise<void> {
  const bundle = (programs: string[], suffix: string, modules: Substitutes): Promise<unknown> =>
    build({
      entryPoints: programs.map((name) => packagePath("tools/meter/xs", `${name}.ts`)),
      outdir: packagePath("dist/meter"),
      entryNames: `[name]${suffix}`,
      bundle: true,
      format: "iife",
      target: "es2022",
      plugins: [substitute(modules)],
    });
  await bundle(["bench", "growth", "replay", "soak"], "", SDK);
  await bundle(["bench", "growth"], "-baseline", { ...SDK, ...ALL_PAIRS });
}
