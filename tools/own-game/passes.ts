import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cacheFolder } from "../paths";
import type { Script } from "./script";

/** Runs a check that returns the files it read, unless these very files have passed this build's check before. */
export async function rememberingPasses(script: Script, check: () => Promise<readonly string[]>): Promise<void> {
  const build = statSync(fileURLToPath(import.meta.url)).ctimeMs;
  const folder = join(cacheFolder(), "checked-games");
  const note = join(folder, digest([...script.sources.keys()]));
  // A file of types alone is in no bundle, so the note lists what was read.
  const stateOf = (files: readonly string[]): string =>
    [digest([build, script.code, ...files.map((it) => existsSync(it) && readFileSync(it, "utf8"))]), ...files].join(
      "\n",
    );

  const passed = existsSync(note) ? readFileSync(note, "utf8") : "";
  if (passed === stateOf(passed.split("\n").slice(1))) return;
  const state = stateOf(await check());
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(note, state);
  } catch {
    // With nowhere to keep a note, the game is checked every time.
  }
}

function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}
