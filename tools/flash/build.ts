import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import { bakeForPanel } from "../bake/for-panel";
import { CHOSEN, imageManifest } from "../board/image";
import type { LoadedBoard } from "../board/parse";
import { putInImage } from "../own-game/device";
import type { OwnGame } from "../own-game/load";
import { packagePath } from "../paths";
import { Workspace, type Sdk } from "../sdk";
import { UserError } from "../user-error";
import type { Idf } from "./idf";
import { checkSymbols } from "./symbols";

export interface Build {
  /** ESP-IDF's build folder. */
  readonly folder: string;
  readonly chip: string;
  readonly idf: Idf;
}

export async function buildFirmware(
  sdk: Sdk,
  idf: Idf,
  loaded: LoadedBoard,
  instrument: boolean,
  game?: OwnGame,
): Promise<Build> {
  const { chip, name } = loaded.board;
  const workspace = new Workspace(sdk, `flash-${chip}-${name}`);
  dropStaleObjects(workspace, idf);
  workspace.writeManifest(`boards/${CHOSEN}/manifest.json`, imageManifest(loaded));
  workspace.writeFiles(`boards/${CHOSEN}`, bakeForPanel(loaded.board.panel));
  if (game) await putInImage(game, workspace, `boards/${CHOSEN}`);
  const target = `esp32/${CHOSEN}/${instrument ? "instrument" : "release"}`;
  const folder = join(workspace.folder("tmp", target), `xsProj-${chip}`, "build");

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
  const onLine = (line: string): void => progress.update({ step: line.replace(/^# */, "").slice(0, 60) });
  const args = ["-m", "-p", `esp32:./boards/${CHOSEN}`, "-t", "build", ...(instrument ? ["-i"] : [])];
  const log = await workspace.mcconfig(args, { env: { PATH: idf.path }, onLine }).finally(() => progress.stop());
  if (!existsSync(app)) throw new UserError(`ESP-IDF made no firmware:\n${log.split("\n").slice(-30).join("\n")}`);

  checkSymbols(readFileSync(join(workspace.folder("bin", target), `xs_${chip}.sym`), "utf8"));
  return { folder, chip, idf };
}

/** The SDK's makefile does not know that the engine depends on these, and would link what it compiled with the old ones. */
function dropStaleObjects({ output, sdk }: Workspace, idf: Idf): void {
  const settings = ["compiler-flags.txt", "in-ram.h"].map((it) =>
    readFileSync(packagePath("hal/hosts/esp32/build", it)),
  );
  const stamp = [sdk.root, sdk.version, idf.root, idf.version, ...settings].join("\n");
  const file = join(output, "built-with.txt");
  if (existsSync(file) && readFileSync(file, "utf8") === stamp) return;
  for (const kind of ["tmp", "bin"]) rmSync(join(output, kind), { recursive: true, force: true });
  writeFileSync(file, stamp);
}
