/** The user's ESP-IDF, and the esptool that comes with it. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { SDK_VERSION } from "../sdk";
import { UserError } from "../user-error";

/** The SDK refuses any other major or minor version. */
export const IDF_VERSION = "v6.0";

const SET_UP =
  `Moddable SDK ${SDK_VERSION} needs ESP-IDF ${IDF_VERSION}, cloned with git to a path with no spaces. The steps are in\n` +
  "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation/devices/esp32.md";

export interface Idf {
  readonly root: string;
  readonly version: string;
}

export function findIdf(): Idf {
  const root = process.env.IDF_PATH;
  if (!root) throw new UserError(`this needs ESP-IDF, and IDF_PATH is not set.\n${SET_UP}`);
  if (!existsSync(join(root, "tools", "idf.py")))
    throw new UserError(`IDF_PATH is ${root}, which holds no ESP-IDF.\n${SET_UP}`);
  if (/\s/.test(root)) throw new UserError(`the SDK cannot use ${root}, which has a space in it.\n${SET_UP}`);

  // The SDK's makefile asks git in the same way.
  const git = spawnSync("git", ["-C", root, "describe", "--always", "--abbrev=0"], { encoding: "utf8" });
  const version = git.stdout?.trim() || "of no version that git can name";
  if (!`${version}.`.startsWith(`${IDF_VERSION}.`))
    throw new UserError(`the ESP-IDF in ${root} is ${version}.\n${SET_UP}`);

  if (!(process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, "idf.py"))))
    throw new UserError(`ESP-IDF is not active in this terminal. Run its export script first:\n${exportCommand(root)}`);
  return { root, version };
}

function exportCommand(root: string): string {
  return process.platform === "win32" ? join(root, "export.bat") : `. ${join(root, "export.sh")}`;
}

/** Runs esptool on the files of a build, showing its own progress and errors. Says whether it succeeded. */
export function esptool(buildFolder: string, args: readonly string[]): boolean {
  // flash_args lists the bootloader, the partition table and the app, each with its address.
  const run = spawnSync("python", ["-m", "esptool", ...args, "@flash_args"], { cwd: buildFolder, stdio: "inherit" });
  if (run.error) throw new UserError(`cannot run ESP-IDF's Python: ${run.error.message}.`);
  return run.status === 0;
}
