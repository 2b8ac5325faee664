import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import { imageManifest } from "../board/image";
import type { LoadedBoard } from "../board/load";
import { Workspace, type Sdk } from "../sdk";
import { UserError } from "../user-error";

/** Builds the firmware for a board, and returns ESP-IDF's build folder. */
export async function buildFirmware(sdk: Sdk, loaded: LoadedBoard, instrument: boolean): Promise<string> {
  const { board } = loaded;
  const workspace = new Workspace(sdk, `flash-${board.chip}-${board.name}`);
  workspace.writeManifest("boards/chosen/manifest.json", imageManifest(loaded));
  const temporary = workspace.folder("tmp", `esp32/chosen/${instrument ? "instrument" : "release"}`);
  const folder = join(temporary, `xsProj-${board.chip}`, "build");

  // The SDK's makefile ignores a failure of ESP-IDF's half, so the last build's firmware would be flashed in its place.
  const app = join(folder, "xs_esp32.bin");
  for (const file of [app, join(folder, "xs_esp32.elf")]) rmSync(file, { force: true });

  const format = "  {duration_formatted}  {step}";
  const progress = new SingleBar({
    format,
    linewrap: true,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  progress.start(1, 0, { step: "" });
  const args = ["-m", "-p", Workspace.BOARD_PLATFORM, "-t", "build", ...(instrument ? ["-i"] : [])];
  const log = await workspace
    .mcconfig(args, { onLine: (line) => progress.update({ step: line.replace(/^# */, "").slice(0, 60) }) })
    .finally(() => progress.stop());
  if (!existsSync(app)) throw new UserError(`ESP-IDF made no firmware:\n${log.split("\n").slice(-30).join("\n")}`);
  return folder;
}
