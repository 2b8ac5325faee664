import { build, type Plugin } from "esbuild";
import { packagePath } from "../paths";
import type { BenchJob, GrowthJob, ReplayJob, SoakJob } from "./job";

/** The programs in xs/. */
interface Jobs {
  bench: BenchJob;
  worker: BenchJob;
  growth: GrowthJob;
  replay: ReplayJob;
  soak: SoakJob;
}

const STAND_INS = substitute({
  "../moddable/system": 'export { ModdableSystem } from "./tools/meter/xs/stand-ins";',
  "./pack": 'export { openCheckedPack, Pack } from "./tools/meter/xs/stand-ins";',
  "./service-screen": 'export { PiuServiceScreen } from "./tools/meter/xs/stand-ins";',
});

/** Any import that is not a path is of the SDK. Only MCP230XX has exports with names. */
const FAKE_SDK: Plugin = {
  name: "sdk",
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, ({ path }) => ({ path, namespace: "sdk" }));
    build.onLoad({ filter: /./, namespace: "sdk" }, ({ path }) => ({
      contents: `import { modules } from "./tools/meter/xs/sdk";
        export default modules["${path}"];
        export const { MCP23008, MCP23017 } = modules.MCP230XX;`,
      resolveDir: packagePath(),
    }));
  },
};

/** Has the mix meet all pairs. */
export const ALL_PAIRS = substitute({
  "./index/indexed-interactions": 'export { AllPairs as IndexedInteractions } from "./tools/meter/all-pairs";',
});

/** The script that does a job on XS. Nothing is minified or inlined, so it costs what a device's modules do. */
export async function bundleProgram<Name extends keyof Jobs>(
  name: Name,
  job: Jobs[Name],
  plugins: readonly Plugin[] = [],
): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [packagePath("tools/meter/xs", `${name}.ts`)],
    absWorkingDir: packagePath(),
    bundle: true,
    format: "iife",
    target: "es2022",
    write: false,
    plugins: [...plugins, STAND_INS, FAKE_SDK],
  });
  return `const job = ${JSON.stringify(job)};\n${outputFiles[0].text}`;
}

/** The source file of each class and function at the top of a module, from the comments that esbuild leaves. */
export function filesByName(program: string): Map<string, string> {
  const files = new Map<string, string>();
  let file = "";
  for (const [, path, name] of program.matchAll(/^ {2}(?:\/\/ (\S.*\.[jt]s)$|(?:var|function\*?) (\w+))/gm)) {
    if (path) file = path;
    else files.set(name, file);
  }
  return files;
}

/** Takes, for each path, as an import writes it, the source of the module that takes its place. */
function substitute(modules: Record<string, string>): Plugin {
  const namespace = Object.keys(modules).join("|");
  const filter = new RegExp(`^(${namespace.replaceAll(".", "\\.")})$`);
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter }, ({ path }) => ({ path, namespace }));
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: modules[path], resolveDir: packagePath() }));
    },
  };
}
