/** Builds with the user's own SDK and ESP-IDF. Each build takes minutes: choose some with `-t`. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadBoard } from "../../../tools/board/load";
import { buildEngine, checkSymbols } from "../../../tools/flash/build";
import { ENGINE_KINDS } from "../../../tools/flash/engine";
import { findIdf } from "../../../tools/flash/idf";
import { FIRMWARE_BYTES } from "../../../tools/own-game/checks/flash";
import { packagePath } from "../../../tools/paths";
import { findSdk } from "../../../tools/sdk";
import { folderOf } from "../../support/boards";

const HOUR = 3_600_000;
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** Plain mcconfig, in the project's root. Returns what it printed, and the symbols of the image if there is one. */
function mcconfig(folder: string, variant: string) {
  const sdk = findSdk();
  const output = folderOf({}, "builds-");
  const args = ["-m", "-p", `esp32:${folder}`, "-t", "build", "-o", output, ...(variant === "release" ? [] : ["-i"])];
  const env = { ...process.env, PATH: `${sdk.tools}:${findIdf(sdk).path}` };
  const { stdout, stderr } = spawnSync("mcconfig", args, { cwd: packagePath(), env, encoding: "utf8", maxBuffer: 1e8 });
  const symbols = join(/Built files at (.*)/.exec(stdout)?.[1] ?? output, `xs_${loadBoard(folder).board.chip}.sym`);
  return { printed: (stdout + stderr).slice(-4000), symbols: existsSync(symbols) ? read(symbols) : "" };
}

describe.skipIf(!process.env.IDF_PATH)("with ESP-IDF (set IDF_PATH and MODDABLE)", { timeout: HOUR }, () => {
  it.each(ENGINE_KINDS)("the engine $name builds", async (kind) => {
    const sdk = findSdk();
    const { parts } = await buildEngine(kind, { sdk, idf: findIdf(sdk) });
    // An app starts with 0xE9, and names its project 80 bytes in.
    const app = Buffer.from(parts.find((it) => it.address === 0x10000).bytes);
    expect([app[0], app.toString("latin1", 80, 88)]).toEqual([0xe9, "xs_esp32"]);
    // The checks tell a game's author how much of the flash is left.
    const spare = FIRMWARE_BYTES - (app.length - readFileSync(packagePath("baked/sounds.bin")).length);
    expect([spare > 0, spare < 200_000], `${spare} bytes spare`).toEqual([true, true]);
  });

  it.each([
    ["cyd", "release"],
    ["esp32s3-devkit", "instrument"],
  ])("%s goes through plain mcconfig as a %s build, with the same settings", (name, variant) => {
    const { printed, symbols } = mcconfig(`./boards/${name}`, variant);
    expect(symbols, printed).toContain("xs_ILI9341");
    checkSymbols(symbols);
  });
});

/** The names that mcconfig gives to C. */
function macros(defines: object, prefix = "MODDEF"): string[] {
  return Object.entries(defines).flatMap(([key, value]) => {
    const name = `${prefix}_${key.toUpperCase()}`;
    return value.constructor === Object ? macros(value, name) : name;
  });
}

describe.skipIf(!process.env.MODDABLE)("with the Moddable SDK (set MODDABLE)", () => {
  it("each define that the engine sets is one that a driver reads", () => {
    const drivers = ["drivers/ili9341/modIli9341.c", "pins/i2s/audioout.c"];
    const known = drivers.flatMap((file) => read(findSdk().root, "modules", file).match(/MODDEF_\w+/g) ?? []);
    const { defines } = JSON.parse(read(packagePath("hal/hosts/esp32/build/manifest.json")));
    for (const macro of macros(defines)) expect(known).toContain(macro);
  });
});
