import { spawnSync } from "node:child_process";
import { UserError } from "../user-error";
import type { Build } from "./build";

/** Runs ESP-IDF's esptool on the files of a build, showing its own progress and errors. Says whether it succeeded. */
export function esptool({ folder, chip, idf }: Build, args: readonly string[]): boolean {
  // flash_args lists the bootloader, the partition table and the app, each with its address.
  const run = spawnSync("python", ["-m", "esptool", "--chip", chip, ...args, "@flash_args"], {
    cwd: folder,
    env: { ...process.env, PATH: idf.path },
    stdio: "inherit",
  });
  if (run.error) throw new UserError(`cannot run ESP-IDF's Python: ${run.error.message}.`);
  return run.status === 0;
}
