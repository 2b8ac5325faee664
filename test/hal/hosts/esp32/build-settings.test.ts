import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../../../tools/paths";
import { folderOf } from "../../../support/boards";

const FOLDER = packagePath("hal/hosts/esp32/build");
const FLAGS = [`@${FOLDER}/compiler-flags.txt`];
const OPTIONS = Object.fromEntries(
  [...readFileSync(`${FOLDER}/sdkconfig.defaults`, "utf8").matchAll(/^(\w+)=(.*)$/gm)].map((it) => it.slice(1)),
);
const IN_RAM = [...readFileSync(`${FOLDER}/in-ram.h`, "utf8").matchAll(/^IN_RAM\((\w+)\)/gm)].map(([, name]) => name);

/** What the compiler says of honoured.c, given what ESP-IDF, the SDK and mcconfig made of the settings. */
function complaints({ options = OPTIONS, declared = IN_RAM, flags = FLAGS, defines = {} }) {
  const header = (values: object) =>
    Object.entries(values).flatMap(([name, it]) => (it === "n" ? [] : `#define ${name} ${it === "y" ? 1 : it}\n`));
  const cwd = folderOf({
    "sdkconfig.h": header(options).join(""),
    "mc.defines.h": header(defines).join(""),
    "xsAll.h": declared.map((name) => `void ${name}(void);\n`).join(""),
    ...Object.fromEntries(["commodettoPocoBlit.h", "modSPI.h"].map((name) => [name, ""])),
  });
  const args = ["-fsyntax-only", "-Os", "-I.", `-I${FOLDER}`, ...flags, `${FOLDER}/honoured.c`];
  return spawnSync("gcc", args, { cwd, encoding: "utf8" }).stderr;
}

describe.skipIf(process.platform !== "linux" || spawnSync("gcc", ["--version"]).error)("the build (needs gcc)", () => {
  it("passes when every setting is honoured", () => {
    expect(complaints({})).toBe("");
  });

  it.each(Object.keys(OPTIONS))("fails if ESP-IDF drops %s", (name) => {
    const options = { ...OPTIONS, [name]: OPTIONS[name] === "n" ? "y" : "n" };
    expect(complaints({ options })).toContain("ESP-IDF has dropped");
  });

  it.each(IN_RAM)("fails if the SDK no longer has %s", (name) => {
    expect(complaints({ declared: IN_RAM.filter((it) => it !== name) })).toMatch(new RegExp(`${name}. undeclared`));
  });

  it("fails if the SDK does not pass on the flags", () => {
    expect(complaints({ flags: [] })).toContain("does not pass compiler-flags.txt");
  });

  it("fails if plain mcconfig would lose a start-up list, or use what was baked for another panel", () => {
    const lists = { MODDEF_ILI9341_REGISTERS: 1, MODDEF_ILI9341_REGISTERS_APPEND: 1 };
    expect(complaints({ defines: lists })).toContain("Build with rubble flash");
    const panel = {
      MODDEF_BAKED_WIDTH: 320,
      MODDEF_BAKED_HEIGHT: 240,
      MODDEF_ILI9341_WIDTH: 320,
      MODDEF_ILI9341_HEIGHT: 240,
    };
    expect(complaints({ defines: panel })).toBe("");
    for (const change of [{ MODDEF_ILI9341_WIDTH: 240 }, { MODDEF_ILI9341_ROW_OFFSET: 20 }])
      expect(complaints({ defines: { ...panel, ...change } })).toContain("Nothing is baked for this panel");
  });
});
