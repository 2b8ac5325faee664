/** `rubble flash --web`: builds every engine, and writes the installer's site. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import type { LoadedBoard } from "../board/parse";
import { DATA_FILES, dataFiles, pageFiles } from "../installer/files";
import { guardOutputs } from "../overwrite-guard";
import { cabinetFiles } from "../site";
import { checkSite, writeSite } from "../static-site";
import { buildEngine, type BuildOptions } from "./build";
import { type Engine, ENGINE_KINDS } from "./engine";
import { licencesOf } from "./licences";

/** The site opens on `first`. `inputs` are the files that this run has read. */
export async function writeInstaller(
  folder: string,
  first: LoadedBoard,
  inputs: readonly string[],
  options: BuildOptions,
): Promise<void> {
  const { sdk, idf, games } = options;
  const page = pageFiles(await cabinetFiles({ games }), licencesOf(sdk, idf));
  const names = [...page.keys(), ...DATA_FILES];
  const outdated = filesOfRelease2(folder);
  guardOutputs(Object.fromEntries(names.map((name) => [`${name} of --web`, join(folder, name)])), inputs);
  checkSite(
    folder,
    names.filter((name) => !outdated.includes(name)),
  );

  const engines: Engine[] = [];
  for (const kind of ENGINE_KINDS) engines.push(await buildEngine(kind, options));
  const data = dataFiles(first, engines, { rubble: version, sdk: sdk.version, idf: idf.version });
  for (const name of outdated) rmSync(join(folder, name), { force: true });
  writeSite(folder, new Map([...page, ...data]));
  console.log(
    `Wrote the installer to ${folder}. Put the folder on an https host, or open its index.html in Chrome or Edge.\n` +
      "If you share it, the LGPL asks you to offer the source that you built it from: see docs/flashing.md.",
  );
}

/** Release 2 kept no list of the files that it wrote, but marked one of them. Its board.json may be in use. */
function filesOfRelease2(folder: string): string[] {
  const marked = join(folder, "firmware.js");
  const isOurs = existsSync(marked) && readFileSync(marked, "utf8").startsWith("// Written by rubble flash --web.\n");
  return isOurs ? ["index.html", "installer.js", "firmware.js", "licences.txt", "wiring.svg"] : [];
}
