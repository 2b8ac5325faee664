/** Builds an engine with the user's SDK and ESP-IDF, and keeps it until something that it is made of changes. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { engineLooks, identityManifest } from "../bake/masks";
import type { OwnGames } from "../own-game/load";
import { packagePath } from "../paths";
import { buildFolder, mcconfig, readSources, SDK_VERSION, writeCopy, type Sdk } from "../sdk";
import { UserError } from "../user-error";
import type { Engine, EngineKind, EngineLooks, Part } from "./engine";
import { requireTool, type Idf } from "./idf";

export interface BuildOptions {
  readonly sdk: Sdk;
  readonly idf: Idf;
  readonly games?: OwnGames;
  readonly instrument?: boolean;
}

const SETTINGS = "hal/hosts/esp32/build";
/** mcconfig builds for a board, so the engine is given a folder that stands for one. */
export const ENGINE_BOARD = "boards/engine";

export async function buildEngine(kind: EngineKind, { sdk, idf, games, instrument }: BuildOptions): Promise<Engine> {
  const looks = engineLooks(games?.looks);
  const sources = await readSources(games);
  const files = { ...sources, ...engineFiles(kind, looks) };
  const output = buildFolder(sdk, `engine-${kind.name}${instrument ? "-instrumented" : ""}`);
  const target = `esp32/${basename(ENGINE_BOARD)}/${instrument ? "instrument" : "release"}/rubble`;
  const built = join(output, "tmp", target, `xsProj-${kind.chip}`, "build");

  const tools = [join(sdk.tools, "tools"), requireTool(idf, kind.chip, "gcc")];
  const toolchain = [
    sdk.version,
    idf.root,
    idf.version,
    ...tools.map((it) => `${it} ${statSync(it, { throwIfNoEntry: false })?.mtimeMs}`),
  ];
  const hash = hashOf([...toolchain, ...Object.entries(files).flat()]);
  const stamp = join(output, "built-from.txt");
  // The SDK's makefile ignores a failure of ESP-IDF's half, so only a new app shows that a build has worked.
  const [app, elf] = [join(built, "xs_esp32.bin"), join(built, "xs_esp32.elf")];
  if (!existsSync(app) || !holds(stamp, hash)) {
    console.log(`Building the engine ${kind.name} in ${output}. The first build takes some minutes.`);
    for (const file of [stamp, app, elf]) rmSync(file, { force: true });
    const copy = writeCopy(output, files);
    const settings = Object.entries(sources).filter(([path]) => path.startsWith(SETTINGS));
    dropStaleObjects(output, hashOf([...toolchain, ...settings.flat()]));
    const args = ["-m", "-p", `esp32:./${ENGINE_BOARD}`, "-t", "build", ...(instrument ? ["-i"] : [])];
    const log = await mcconfig(sdk, copy, args, idf.path);
    if (!existsSync(app)) throw new UserError(`ESP-IDF made no firmware:\n${log.split("\n").slice(-30).join("\n")}`);
    const objdump = requireTool(idf, kind.chip, "objdump");
    checkSymbols(execFileSync(objdump, ["-t", "-j", ".iram0.text", elf], { encoding: "utf8" }));
    writeFileSync(stamp, hash);
  }
  return { ...kind, ...looks, parts: partsIn(built) };
}

/** The files that are added to the sources to make this kind of engine, by path. */
export function engineFiles({ chip, sound, flashMode }: EngineKind, looks: EngineLooks): Record<string, string> {
  const board = {
    build: { ESP32_SUBCLASS: chip },
    config: { board: { chip, speaker: sound } },
    defines: { audioOut: { i2s: { DAC: Number(sound === "dac") } } },
  };
  // mcconfig merges this file over sdkconfig.defaults.
  const dio = "CONFIG_ESPTOOLPY_FLASHMODE_QIO=n\nCONFIG_ESPTOOLPY_FLASHMODE_DIO=y\n";
  return {
    [`${ENGINE_BOARD}/manifest.json`]: JSON.stringify(board),
    "baked/identity.json": identityManifest(looks),
    ...(flashMode === "dio" && { [`${SETTINGS}/sdkconfig.defaults.release`]: dio }),
  };
}

/** The SDK's makefile does not know that its C depends on the settings, and would link what it compiled with old ones. */
function dropStaleObjects(output: string, settings: string): void {
  const stamp = join(output, "built-with.txt");
  if (holds(stamp, settings)) return;
  for (const kind of ["tmp", "bin"]) rmSync(join(output, kind), { recursive: true, force: true });
  writeFileSync(stamp, settings);
}

/** After a line of options, each line of flash_args is an address and a file. */
function partsIn(built: string): Part[] {
  const lines = readFileSync(join(built, "flash_args"), "utf8").matchAll(/^(0x[\da-f]+) (\S+)/gim);
  return [...lines].map(([, address, file]) => ({
    name: basename(file, ".bin").replace("xs_esp32", "app"),
    address: Number(address),
    bytes: readFileSync(join(built, file)),
  }));
}

/** The functions that the settings put in IRAM. */
export function expectedInIram(): string[] {
  const header = readFileSync(packagePath(SETTINGS, "in-ram.h"), "utf8");
  return [...header.matchAll(/^IN_RAM\((\w+)\)/gm)].map(([, name]) => name);
}

/** Confirms the settings that only the linked app can. `table` is what `objdump -t` prints of it. */
export function checkSymbols(table: string): void {
  const missing = expectedInIram().filter((name) => !new RegExp(`\\.iram0\\.text\\s.*\\s${name}$`, "m").test(table));
  if (missing.length)
    throw new UserError(
      `a build setting did not take effect: the image has no ${missing.join(", ")} in IRAM.\n` +
        `The settings are in ${SETTINGS}, and were made for Moddable SDK ${SDK_VERSION}.`,
    );
}

function hashOf(pieces: readonly (string | Uint8Array)[]): string {
  return pieces.reduce((hash, piece) => hash.update(piece).update("\0"), createHash("sha256")).digest("hex");
}

function holds(file: string, text: string): boolean {
  return existsSync(file) && readFileSync(file, "utf8") === text;
}
