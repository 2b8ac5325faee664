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

/** By the text of the import: the source of the module that takes its place. */
type Substitutes = Record<string, string>;

const standIn = (file: string, name: string): string =>
  `export { ${name} as default, ${name} } from "./tools/meter/xs/sdk/${file}";`;

const SDK: Substitutes = {
  time: standIn("loop", "Time"),
  timer: standIn("loop", "Timer"),
  worker: standIn("loop", "Worker"),
  debug: standIn("system", "Debug"),
  instrumentation: standIn("system", "Instrumentation"),
  preference: standIn("system", "Preference"),
  Resource: standIn("system", "Resource"),
  "mc/config": standIn("config", "config"),
  "../moddable/system": standIn("config", "ModdableSystem"),
  "commodetto/Poco": standIn("panel", "Poco"),
  "commodetto/Bitmap": standIn("panel", "Bitmap"),
  "./service-screen": standIn("panel", "PiuServiceScreen"),
  "pins/audioout": standIn("outputs", "AudioOut"),
  "pins/pwm": standIn("outputs", "PWM"),
  neopixel: standIn("outputs", "NeoPixel"),
  "embedded:io/digitalbank": standIn("inputs", "DigitalBank"),
  "embedded:io/analog": standIn("inputs", "Analog"),
  "embedded:io/pulsecount": standIn("inputs", "PulseCount"),
  "pins/digital": standIn("inputs", "Digital"),
  "pins/digital/monitor": standIn("inputs", "Monitor"),
  "pins/i2c": standIn("i2c", "I2C"),
  MCP230XX: 'export { MCP23008, MCP23017 } from "./tools/meter/xs/sdk/i2c";',
};

/** Has the mix meet all pairs, as the tests' oracle does. */
export const ALL_PAIRS = substitute({
  "./index/indexed-interactions": 'export { AllPairs as IndexedInteractions } from "./test/core/all-pairs";',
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
    plugins: [...plugins, substitute(SDK)],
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

function substitute(modules: Substitutes): Plugin {
  const namespace = "substitute";
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path }) => (Object.hasOwn(modules, path) ? { path, namespace } : undefined));
      build.onLoad({ filter: /./, namespace }, ({ path }) =>
        Object.hasOwn(modules, path) ? { contents: modules[path], resolveDir: packagePath() } : undefined,
      );
    },
  };
}
