/** A static page that flashes one build from a browser. */
import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { CHIPS } from "../board/chips";
import type { LoadedBoard } from "../board/parse";
import { wiringSvg } from "../board/wiring";
import type { Firmware, Part } from "../installer/firmware";
import { guardOutputs } from "../overwrite-guard";
import { packagePath } from "../paths";
import type { Sdk } from "../sdk";
import { UserError } from "../user-error";
import type * as esptool from "./esptool";
import type { Idf } from "./idf";
import { licencesOf } from "./licences";

const FIRMWARE = "firmware.js";
/** It tells a folder that may be written again from one that holds somebody's own files. */
const MARK = "// Written by rubble flash --web.\n";

/** Refuses a folder that will not do, and returns what writes the page once there is a build. */
export function prepareInstaller(
  folder: string,
  loaded: LoadedBoard,
  { sdk, idf, inputs }: { sdk: Sdk; idf: Idf; inputs: readonly string[] },
): (build: esptool.Firmware) => void {
  const bundled = (name: string): Buffer => readFileSync(packagePath("dist", "installer", name));
  const files = {
    "index.html": bundled("index.html"),
    "installer.js": bundled("installer.js"),
    "licences.txt": licencesOf(sdk, idf) + bundled("licences.txt"),
    "wiring.svg": wiringSvg(loaded),
    "board.json": `${JSON.stringify(loaded.manifest, undefined, 2)}\n`,
  };
  checkFolder(folder, [...Object.keys(files), FIRMWARE], inputs);

  return (build) => {
    const { name: board, description = "", chip } = loaded.board;
    const versions = { rubble: version, sdk: sdk.version, idf: idf.version };
    const firmware: Firmware = { board, description, chip: CHIPS[chip].name, versions, parts: partsOf(build) };
    writeFileSync(join(folder, FIRMWARE), `${MARK}globalThis.firmware = ${JSON.stringify(firmware)};\n`);
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    console.log(
      `Wrote an installer to ${folder}. Open its index.html in Chrome or Edge, or put the folder on an https host.\n` +
        "If you share it, the LGPL asks you to offer the source that you built it from: see docs/building.md.",
    );
  };
}

function checkFolder(folder: string, names: readonly string[], inputs: readonly string[]): void {
  guardOutputs(Object.fromEntries(names.map((name) => [`${name} of --web`, join(folder, name)])), inputs);
  let isOurs;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    isOurs = existsSync(join(folder, FIRMWARE)) && readFileSync(join(folder, FIRMWARE), "utf8").startsWith(MARK);
  } catch (error) {
    throw new UserError(`cannot write to the folder "${folder}": ${(error as Error).message}.`);
  }
  const taken = names.find((name) => existsSync(join(folder, name)));
  if (taken && !isOurs) throw new UserError(`--web would overwrite ${join(folder, taken)}. Choose another folder.`);
}

function partsOf({ parts }: esptool.Firmware): Part[] {
  return parts.map(({ address, bytes }) => ({
    address,
    base64: Buffer.from(bytes).toString("base64"),
    md5: createHash("md5").update(bytes).digest("hex"),
  }));
}
