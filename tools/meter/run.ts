import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { UserError } from "../user-error";

/** The files in a program's folder, by name. */
export type Inputs = Record<string, string | Uint8Array | Int32Array>;

/** The program threw, ran out of memory or hung. */
export class XsFailure extends UserError {}

/** A program that prints nothing for this long is ended: a CPU exception in QEMU loops for ever, and so may a script. */
export const SILENCE_LIMIT_MS = 120_000;

/** Runs `files["program.js"]` beside the other files, with a command from `buildXs`. Yields the lines that it prints. */
export async function* runOnXs(xs: string[], files: Inputs, silenceLimitMs = SILENCE_LIMIT_MS): AsyncGenerator<string> {
  const folder = await mkdtemp(join(tmpdir(), "rubble-xs-"));
  await Promise.all(Object.entries(files).map(([name, content]) => writeFile(join(folder, name), content)));

  const child = spawn(xs[0], xs.slice(1), { cwd: folder, stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  let listening = true;
  const watchdog = setTimeout(() => listening && child.kill("SIGKILL"), silenceLimitMs);
  let complaint = "";
  child.stderr.on("data", (text) => (complaint += text));
  try {
    for await (const line of createInterface(child.stdout)) {
      listening = false;
      yield line;
      listening = true;
      watchdog.refresh();
    }
    const [status, signal] = await closed;
    if (child.killed) throw new XsFailure(`XS hung: it printed nothing for ${silenceLimitMs / 1000} s`);
    if (status !== 0) throw new XsFailure(complaint.trim() || `XS was ended by ${signal}`);
  } finally {
    clearTimeout(watchdog);
    child.kill("SIGKILL");
    await rm(folder, { recursive: true, force: true });
  }
}
