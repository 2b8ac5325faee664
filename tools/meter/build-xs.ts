/** Builds XS, from the source that npm's @agoric/xsnap carries, with the C in native/. */
import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { packagePath } from "../paths";
import { UserError } from "../user-error";
import { cached } from "./cache";
import { inParallel } from "./parallel";
import { PATCHES } from "./patches";
import { GCC_SOURCE, requireTools, type Processor } from "./prerequisites";

const PACKAGE = "@agoric/xsnap@0.15.0";
const INTEGRITY = "sha512-ZBm4DZxbtfacxMHVVdJjZi0Y8zOxN77vpu1WwI5RWfPkaRh0aHkz/dVdTGKXalDNzWfz183lljKxlxl3/h0n+A==";
const UNUSED_SOURCES = ["xsLockdown.c", "xsProfile.c", "xsSnapshot.c", "xsmc.c"];
const HARNESS = ["main.c", "accounts.c", "cores.c", "heap.c", "canvas.c"];
const COMMON_FLAGS = ["-w", "-DINCLUDE_XSPLATFORM", '-DXSPLATFORM="platform.h"', "-DmxParse", "-DmxRun"];
const TOOL_TIME_LIMIT_MS = 600_000;

const QEMU = [
  ...["qemu-system-xtensa", "-machine", "sim", "-cpu", "de212", "-m", "128M", "-icount", "shift=5,sleep=off"],
  ...["-semihosting", "-display", "none", "-monitor", "none", "-serial", "none"],
];

/** The parts of libgcc that Debian's lx106 build leaves out, because that chip has them in ROM. */
const ROM_ROUTINES = (
  "addsubdf3 muldf3 divdf3 fixdfsi fixunsdfsi floatsidf truncdfsf2 extendsfdf2 " +
  "addsubsf3 mulsf3 fixunssfsi floatsisf divsi3 udivsi3 umodsi3 umulsidi3 clz"
).split(" ");

const SOFT_FLOAT_ROUTINES = (
  "adddf3 subdf3 muldf3 divdf3 eqdf2 nedf2 gtdf2 gedf2 ltdf2 ledf2 unorddf2 fixdfsi fixdfdi fixunsdfsi fixunsdfdi " +
  "floatsidf floatunsidf floatdidf floatundidf truncdfsf2 extendsfdf2"
)
  .split(" ")
  .map((name) => `__${name}`);

const native = (file = ""): string => packagePath("tools/meter/native", file);

/** From GCC 13, libgcc asks the compiler what the core has. Every version is told by our header instead. */
const LX106_CORE = ["-DXTENSA_CONFIG_BUILTIN_H", "-include", native("xtensa-config.h")];

const toolchains = {
  host: { compiler: "cc", flags: ["-O2"], link: ["-lm"] },
  xtensa: {
    compiler: "xtensa-lx106-elf-gcc",
    // The first line is how the SDK compiles XS for the ESP32.
    flags: [
      ...["-Os", "-fno-inline-functions", "-fno-jump-tables", "-mlongcalls", "-mtext-section-literals"],
      ...["-ffunction-sections", "--specs=/usr/lib/xtensa-lx106-elf/picolibc.specs"],
    ],
    link: [
      "-DPICOLIBC_INTEGER_PRINTF_SCANF",
      `-DSOFT_FLOAT_ROUTINES=${SOFT_FLOAT_ROUTINES.map((name) => `COUNT_CALLS(${name})`).join(" ")}`,
      ...[...SOFT_FLOAT_ROUTINES, "fxInt32Getter", "fxInt32Setter"].map((name) => `-Wl,--wrap=${name}`),
      ...["-nostartfiles", "-T", native("xtensa.ld")],
    ],
  },
};

async function run(folder: string, program: string, args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd: folder, timeout: TOOL_TIME_LIMIT_MS })).stdout.trim();
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    throw new UserError(`${program} failed while building XS:\n${stderr || message}`);
  }
}

/** Unpacks and patches XS without installing the package, which would add 84 others and build a program of its own. */
function fetchSource(): Promise<string> {
  return cached("xs-source", [INTEGRITY, JSON.stringify(PATCHES)], async (folder) => {
    console.error(`Fetching ${PACKAGE}`);
    await run(folder, "npm", ["pack", PACKAGE, "--ignore-scripts", "--pack-destination", folder]);
    const [tarball] = readdirSync(folder);
    if (`sha512-${hash("sha512", readFileSync(join(folder, tarball)), "base64")}` !== INTEGRITY) {
      throw new UserError(`the registry's ${PACKAGE} does not match its pinned integrity hash.`);
    }
    await run(folder, "tar", ["-xzf", tarball, "--strip-components=3", "package/moddable/xs"]);
    for (const { file, from, to } of PATCHES) {
      const path = join(folder, "sources", file);
      writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
    }
  });
}

function compile(processor: Processor, source: string, folder: string, args: string[]): Promise<string> {
  const { compiler, flags } = toolchains[processor];
  const includes = [native(), join(source, "sources"), join(source, "platforms")].map((it) => `-I${it}`);
  return run(folder, compiler, [...flags, ...COMMON_FLAGS, ...includes, ...args]);
}

function textOf(...files: string[]): string[] {
  return files.map((file) => readFileSync(native(file), "utf8"));
}

/** Returns a folder of object files. */
async function compileXs(processor: Processor, source: string): Promise<string> {
  const { compiler, flags } = toolchains[processor];
  const settings = [await run(source, compiler, ["--version"]), ...flags, ...COMMON_FLAGS, ...ROM_ROUTINES];
  const inputs = [source, ...settings, ...textOf("platform.h", "xtensa-config.h")];
  return cached(`xs-${processor}`, inputs, async (folder) => {
    const steps = readdirSync(join(source, "sources"))
      .filter((file) => file.endsWith(".c") && !UNUSED_SOURCES.includes(file))
      .map((file) => ["-c", join(source, "sources", file)]);
    if (processor === "xtensa") {
      await run(folder, "tar", ["-xJf", GCC_SOURCE, "--strip-components=4", "--wildcards", "*/libgcc/config/xtensa"]);
      steps.push(...ROM_ROUTINES.map((name) => ["-c", `-DL_${name}`, ...LX106_CORE, "lib1funcs.S", "-o", `${name}.o`]));
    }
    await inParallel(`Compiling XS for ${processor}`, steps, (args) => compile(processor, source, folder, args));
  });
}

/** Scenes that run side by side share one build. */
const builds: Record<string, Promise<string>> = {};

/** The command that runs XS with the meter's C. The build for profiling is slower, and its counts are a little higher. */
export async function buildXs(processor: Processor, profiling = false): Promise<string[]> {
  requireTools(processor);
  const program = join(await (builds[`${processor} ${profiling}`] ??= linkXs(processor, profiling)), "xs");
  // In QEMU's options, a comma is written twice.
  return processor === "host"
    ? [program]
    : [...QEMU, "-device", `loader,file=${program.replaceAll(",", ",,")},cpu-num=0`];
}

async function linkXs(processor: Processor, profiling: boolean): Promise<string> {
  const source = await fetchSource();
  const objects = await compileXs(processor, source);
  const { link } = toolchains[processor];
  const harness = [...HARNESS, `${processor}.c`, ...(profiling ? ["profiler.c"] : [])];
  const inputs = [objects, ...link, ...textOf(...harness, "meter.h", "xtensa.ld")];
  return cached(`meter-${processor}`, inputs, (folder) => {
    const engine = readdirSync(objects).filter((file) => file.endsWith(".o") && !(profiling && file === "xsRun.o"));
    const files = [...harness.map((file) => native(file)), ...engine.map((file) => join(objects, file))];
    return compile(processor, source, folder, [...files, ...link, "-o", "xs"]);
  });
}
