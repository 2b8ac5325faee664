/** The user's Moddable SDK, and builds with it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { SingleBar } from "cli-progress";
import type { OwnGames } from "./own-game/load";
import { packagePath } from "./paths";
import { stripTypesAndArt } from "./strip-art.mjs";
import { UserError } from "./user-error";

/** The release whose source every device call was checked against. */
export const SDK_VERSION = "8.2.3";

/** Moddable's name for this computer's platform. */
export const DESKTOP = process.platform === "win32" ? "win" : process.platform === "darwin" ? "mac" : "lin";

/** Moddable's guides, as they were at that release. */
export const GUIDES = `https://github.com/Moddable-OpenSource/moddable/blob/${SDK_VERSION}/documentation`;

const SET_UP =
  `Install Moddable SDK ${SDK_VERSION}, build its tools and set MODDABLE to its folder. The steps are in\n` +
  `${GUIDES}/Moddable%20SDK%20-%20Getting%20Started.md\n` +
  `Add "-b ${SDK_VERSION}" to that guide's "git clone", which would otherwise take the newest SDK.\n` +
  '"rubble play" runs the same cabinet in a browser with no SDK.';

/** Windows allows a path 260 characters, and an engine's build adds up to 231 to that of the builds' folder. */
const LONGEST_WINDOWS_FOLDER = 28;

export interface Sdk {
  readonly root: string;
  /** The folder of mcconfig and mcsim. */
  readonly tools: string;
  readonly version: string;
}

export function findSdk(env = process.env): Sdk {
  if (!env.MODDABLE) throw new UserError(`this needs the Moddable SDK, and MODDABLE is not set.\n${SET_UP}`);
  const root = resolve(env.MODDABLE);
  const versionFile = join(root, "tools", "VERSION");
  if (!existsSync(versionFile)) throw new UserError(`MODDABLE is ${root}, which holds no Moddable SDK.\n${SET_UP}`);
  const tools = join(root, "build", "bin", DESKTOP, "release");
  if (!existsSync(tools)) throw new UserError(`the tools of the SDK in ${root} have not been built.\n${SET_UP}`);
  if (process.platform === "win32" && !findProgram("nmake", env.PATH ?? ""))
    throw new UserError('the SDK builds with nmake. Run this in Visual Studio\'s "x86 Native Tools Command Prompt".');
  return { root, tools, version: readFileSync(versionFile, "utf8").trim() };
}

/** An engine changes the SDK's drivers through their headers, which is safe only in a release that has been read. */
export function requireTriedVersion({ root, version }: Sdk): void {
  if (version === SDK_VERSION) return;
  throw new UserError(
    `the SDK in ${root} is ${version}, and Rubble has been tried only with ${SDK_VERSION}. ` +
      `To use it all the same, give flash --any-sdk.\n${SET_UP}`,
  );
}

export function findProgram(name: string, path: string): string | undefined {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const candidates = path.split(delimiter).map((folder) => join(folder, file));
  return candidates.find(existsSync);
}

/** `name` keeps one target's build apart from another's, so that each stays incremental. */
export function buildFolder(sdk: Sdk, name: string): string {
  const isWindows = process.platform === "win32";
  const usual = isWindows ? "/rubble" : join(sdk.root, "build", "tmp", "rubble");
  const builds = resolve(process.env.RUBBLE_BUILD_DIR ?? usual);
  if (isWindows && builds.length > LONGEST_WINDOWS_FOLDER)
    throw new UserError(`${builds} is too long a path to build in. Set RUBBLE_BUILD_DIR to one such as C:\\rubble.`);
  const folder = join(builds, name);
  if (/[^\w/\\:.@+~-]/.test(folder))
    throw new UserError(`the SDK cannot build in ${folder}. Set RUBBLE_BUILD_DIR to a plain path with no spaces.`);
  return folder;
}

/** The contents of the files that a build is made from, by their paths in the package. */
export type Sources = Record<string, Uint8Array | string>;

export async function readSources(games?: OwnGames): Promise<Sources> {
  const paths = sourcePaths(packagePath()).filter((path) => !path.endsWith(".d.ts"));
  const sources = Object.fromEntries(paths.map((path) => [path, readFileSync(packagePath(path))]));
  return games ? { ...sources, "hal/hosts/games.js": await games.module(), "baked/sounds.bin": games.sounds } : sources;
}

function sourcePaths(root: string, paths = ["manifest.json", "src", "hal", "baked"]): string[] {
  return paths.flatMap((path) => {
    if (statSync(join(root, path)).isFile()) return path;
    const inside = readdirSync(join(root, path)).map((name) => `${path}/${name}`);
    return sourcePaths(root, inside);
  });
}

/**
 * Copies the sources into a build folder, since the SDK's makefiles break on a space in any path, and returns the copy.
 * Only what differs is written, so that make rebuilds only that. Contents decide, because npm gives every file of every
 * version of a package the same date. TypeScript becomes JavaScript, which spares mcconfig a Node for each module.
 */
export function writeCopy(folder: string, sources: Sources): string {
  const copy = join(folder, "rubble");
  try {
    mkdirSync(copy, { recursive: true });
  } catch (error) {
    throw new UserError(`${(error as Error).message}. Set RUBBLE_BUILD_DIR to a folder that you can write to.`);
  }
  const files = new Map<string, Buffer>();
  for (const [path, content] of Object.entries(sources)) {
    const code = path.endsWith(".ts") ? javaScriptOf(Buffer.from(content).toString(), path) : content;
    files.set(join(copy, path.replace(/\.ts$/, ".js")), Buffer.from(code));
  }
  for (const [file, bytes] of files) {
    mkdirSync(dirname(file), { recursive: true });
    if (!existsSync(file) || !bytes.equals(readFileSync(file))) writeFileSync(file, bytes);
  }
  for (const path of sourcePaths(copy)) if (!files.has(join(copy, path))) rmSync(join(copy, path));
  return copy;
}

/** By their source, since one run may build six engines. */
const transpiled = new Map<string, string>();

function javaScriptOf(source: string, path: string): string {
  const code = transpiled.get(source) ?? stripTypesAndArt(source, packagePath(path)).code;
  transpiled.set(source, code);
  return code;
}

const PROGRESS = {
  format: "  {duration_formatted}  {step}",
  linewrap: true,
  clearOnComplete: true,
  noTTYOutput: true,
  notTTYSchedule: 10_000,
};

/** Runs mcconfig in a copy of the sources, with its bin/ and tmp/ beside that, and resolves to all that it printed. */
export async function mcconfig(sdk: Sdk, copy: string, args: string[], path = process.env.PATH): Promise<string> {
  // On Windows mcconfig is a batch file, which would need a shell. Everywhere it only passes its name to "tools".
  const child = spawn(join(sdk.tools, "tools"), ["mcconfig", ...args, "-o", dirname(copy)], {
    cwd: copy,
    env: { ...process.env, MODDABLE: sdk.root, PATH: [sdk.tools, path].join(delimiter) },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const lines: string[] = [];
  const progress = new SingleBar(PROGRESS);
  progress.start(1, 0, { step: "" });
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on("line", (line) => {
      lines.push(line);
      progress.update({ step: line.replace(/^# */, "").slice(0, 60) });
    });
  const closed = once(child, "close").finally(() => progress.stop());
  const [status] = await closed.catch((error: Error) => {
    throw new UserError(`cannot run the SDK's tools: ${error.message}.\n${SET_UP}`);
  });
  if (status === 0) return lines.join("\n");
  const advice = sdk.version === SDK_VERSION ? "" : `\nThis SDK is ${sdk.version}; use ${SDK_VERSION}.`;
  // Jobs that were already running go on printing their names after the error.
  const news = lines.filter((line) => !/^# (xsc|xsid|cc) /.test(line));
  throw new UserError(`the build failed:\n${news.slice(-30).join("\n")}${advice}`);
}
