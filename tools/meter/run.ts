import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { UserError } from "../user-error";
import type { Processor } from "./prerequisites";

/** A build of XS with the meter's C. */
export interface Xs {
  readonly processor: Processor;
  readonly program: string;
}

/** The files in a program's folder, by name. */
export type Inputs = Record<string, string | Uint8Array>;

/** The program threw, ran out of memory or hung. */
export class XsFailure extends UserError {}

/** A program that prints nothing for this long is ended: a CPU exception in QEMU loops for ever, and so may a script. */
export const SILENCE_LIMIT_MS = 120_000;

const QEMU_OPTIONS = [
  ...["-machine", "sim", "-cpu", "de212", "-m", "128M", "-display", "none", "-monitor", "none", "-serial", "none"],
  ...["-semihosting", "-icount", "shift=5,sleep=off", "-device", "loader,file=xs,cpu-num=0"],
];

/** Runs `files["program.js"]` on XS beside the other files, and yields the lines that it prints. */
export async function* runOnXs(xs: Xs, files: Inputs, silenceLimitMs = SILENCE_LIMIT_MS): AsyncGenerator<string> {
  const folder = await mkdtemp(join(tmpdir(), "rubble-xs-"));
  await Promise.all(Object.entries(files).map(([name, content]) => writeFile(join(folder, name), content)));
  await symlink(xs.program, join(folder, "xs"));

  const [command, ...args] = xs.processor === "xtensa" ? ["qemu-system-xtensa", ...QEMU_OPTIONS] : [xs.program];
  const child = spawn(command, args, { cwd: folder, stdio: ["ignore", "pipe", "pipe"] });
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
