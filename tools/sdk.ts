/** The user's Moddable SDK, and builds with it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { SingleBar } from "cli-progress";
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

/** The files and folders of the package that a build is made from. */
export const SOURCES = ["manifest.json", "src", "hal", "baked"];

/** `name` keeps one target's build apart from another's, so that each stays incremental. */
export function buildFolder(sdk: Sdk, name: string, builds = process.env.RUBBLE_BUILD_DIR): string {
  const isWindows = process.platform === "win32";
  builds = resolve(builds ?? (isWindows ? "/rubble" : join(sdk.root, "build", "tmp", "rubble")));
  if (isWindows && builds.length > LONGEST_WINDOWS_FOLDER)
    throw new UserError(`${builds} is too long a path to build in. Set RUBBLE_BUILD_DIR to one such as C:\\rubble.`);
  const folder = join(builds, name);
  if (/[^\w/\\:.@+~-]/.test(folder))
    throw new UserError(`the SDK cannot build in ${folder}. Set RUBBLE_BUILD_DIR to a plain path with no spaces.`);
  return folder;
}

const PROGRESS = {
  format: "  {duration_formatted}  {step}",
  linewrap: true,
  clearOnComplete: true,
  noTTYOutput: true,
  notTTYSchedule: 10_000,
};

/**
 * A copy of the firmware's sources to build from. The SDK's makefiles break on a space in any path, so the package
 * cannot be used where it stands.
 */
export class Workspace {
  readonly root: string;
  /** Holds mcconfig's bin/ and tmp/. */
  readonly output: string;

  constructor(
    readonly sdk: Sdk,
    name: string,
    builds?: string,
  ) {
    this.output = buildFolder(sdk, name, builds);
    this.root = join(this.output, "rubble");
    try {
      mkdirSync(this.root, { recursive: true });
    } catch (error) {
      throw new UserError(`${(error as Error).message}. Set RUBBLE_BUILD_DIR to a folder that you can write to.`);
    }
    for (const part of SOURCES) mirror(packagePath(part), join(this.root, part));
  }

  /** Writes a file into the copy, unless it is already there. */
  writeFile(path: string, content: Uint8Array | string): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    update(join(this.root, path), Buffer.from(content));
  }

  /** One of mcconfig's folders, such as `folder("bin", "lin/mc/release")`. */
  folder(kind: "bin" | "tmp", target: string): string {
    return join(this.output, kind, target, "rubble");
  }

  mcconfig(args: readonly string[], path?: string): Promise<string> {
    // On Windows mcconfig is a batch file, which would need a shell. Everywhere it only passes its name to "tools".
    return this.run(join(this.sdk.tools, "tools"), ["mcconfig", ...args, "-o", this.output], path);
  }

  /** Runs a program in the copy with the SDK's tools on the path, and resolves to all that it printed. */
  async run(program: string, args: readonly string[], path = process.env.PATH): Promise<string> {
    const child = spawn(program, args, {
      cwd: this.root,
      env: { ...process.env, MODDABLE: this.sdk.root, PATH: [this.sdk.tools, path].join(delimiter) },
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
    if (status !== 0) {
      const advice = this.sdk.version === SDK_VERSION ? "" : `\nThis SDK is ${this.sdk.version}; use ${SDK_VERSION}.`;
      // Jobs that were already running go on printing their names after the error.
      const news = lines.filter((line) => !/^# (xsc|xsid|cc) /.test(line));
      throw new UserError(`the build failed:\n${news.slice(-30).join("\n")}${advice}`);
    }
    return lines.join("\n");
  }
}

/**
 * Makes `to` a copy of the file or folder `from`, writing only what differs, so that make rebuilds only that.
 * Contents decide, because npm gives every file of every version of a package the same date.
 * TypeScript becomes JavaScript on the way, which spares mcconfig from starting Node for each module.
 */
function mirror(from: string, to: string): void {
  if (statSync(from).isFile()) {
    const bytes = readFileSync(from);
    return update(to, from.endsWith(".ts") ? Buffer.from(stripTypesAndArt(bytes, from).code) : bytes);
  }
  const names = readdirSync(from).filter((name) => !name.endsWith(".d.ts"));
  const copies = names.map((name) => name.replace(/\.ts$/, ".js"));
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(to)) if (!copies.includes(name)) rmSync(join(to, name), { recursive: true });
  names.forEach((name, at) => mirror(join(from, name), join(to, copies[at])));
}

function update(file: string, bytes: Buffer): void {
  if (!existsSync(file) || !bytes.equals(readFileSync(file))) writeFileSync(file, bytes);
}
