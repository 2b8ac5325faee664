import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { packagePath } from "../../tools/paths";
import { V8_FLAGS } from "./v8-flags";

/** A folder outside the checkout that holds these files until the test ends. */
export function folderOf(files: Record<string, string | Uint8Array> = {}, prefix = "My Cabinet ") {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents, { mode: 0o755 });
  }
  return folder;
}

/** A builder's folder that changes a built-in board. */
export function changed(base: string, board: object, defines: object = {}) {
  const manifest = { include: `$(RUBBLE)/boards/${base}/manifest.json`, config: { board }, defines };
  return folderOf({ "manifest.json": JSON.stringify(manifest, undefined, 2) });
}

/** Node's arguments for the built command line. */
export const RUBBLE = [...V8_FLAGS, packagePath("dist/rubble.js")];

/** Runs the built command line. */
export function rubble(args: string[], options: { cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  return spawnSync(process.execPath, [...RUBBLE, ...args], { encoding: "utf8", ...options });
}
