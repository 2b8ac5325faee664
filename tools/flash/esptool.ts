/** Writes parts to a board or to an image file, with ESP-IDF's esptool. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { UserError } from "../user-error";
import { BAUD, SAFE_BAUD } from "./baud";
import type { Part } from "./engine";
import type { Idf } from "./idf";

export interface Firmware {
  readonly idf: Idf;
  readonly chip: string;
  readonly parts: readonly Part[];
}

/**
 * The SDK's own "deploy" kills every serial2xsbug, puts the port in a shell command and, if that port has gone,
 * flashes whichever board answers. So esptool is run directly. It erases only the parts that differ from the chip's.
 */
export function writeBoard(firmware: Firmware, port: string, baud = BAUD): void {
  if (esptool(firmware, ["--port", port, "--baud", String(baud), "write-flash", "--skip-flashed"])) {
    console.log("Flashed. The board's saved scores and settings are kept.");
  } else if (baud > SAFE_BAUD) {
    console.log(`Flashing failed at ${baud} baud. Trying ${SAFE_BAUD}; "--baud ${SAFE_BAUD}" starts there.`);
    writeBoard(firmware, port, SAFE_BAUD);
  } else {
    throw new UserError(
      `flashing failed. Close anything else that has ${port} open. ` +
        'If it stopped at "Connecting", hold the BOOT button down while it connects.',
    );
  }
}

/** Intel HEX leaves out the gaps between its parts, and NVS lies in one. A raw image fills them with blanks. */
export function writeImage(firmware: Firmware, file: string): void {
  const raw = isRaw(file);
  if (!esptool(firmware, ["merge-bin", "--format", raw ? "raw" : "hex", "-o", file]))
    throw new UserError(`could not write ${file}.`);
  const scores = raw
    ? "That ERASES the saved scores and settings of Rubble 2 or earlier. An image whose name ends in .hex keeps them."
    : "With esptool 5 or later, that keeps the saved scores and settings.";
  console.log(`Wrote ${file}. Flash it at address 0:\n  esptool --chip ${firmware.chip} write-flash 0 FILE\n${scores}`);
}

export function isRaw(image: string): boolean {
  return extname(image).toLowerCase() === ".bin";
}

/** Shows esptool's own progress and errors, and says whether it succeeded. */
function esptool({ idf, chip, parts }: Firmware, args: readonly string[]): boolean {
  const cwd = mkdtempSync(join(tmpdir(), "rubble-"));
  try {
    for (const { name, bytes } of parts) writeFileSync(join(cwd, `${name}.bin`), bytes);
    const places = parts.flatMap(({ name, address }) => [`0x${address.toString(16)}`, `${name}.bin`]);
    const run = spawnSync("python", ["-m", "esptool", "--chip", chip, ...args, ...places], {
      cwd,
      env: { ...process.env, PATH: idf.path },
      stdio: "inherit",
    });
    if (run.error) throw new UserError(`cannot run ESP-IDF's Python: ${run.error.message}.`);
    return run.status === 0;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
