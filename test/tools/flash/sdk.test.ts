import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { boardNames, loadBoard } from "../../../tools/board/load";
import { packagePath } from "../../../tools/paths";
import { folderOf, rubble } from "../../support/boards";
import { fakeToolchain } from "../../support/fake-idf";

const sdk = process.env.MODDABLE ?? "";
const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const PANEL_DRIVER = "modules/drivers/ili9341/modIli9341.c";

/** The names and values that mcconfig gives to C. */
function macros(defines: object, prefix = "MODDEF"): [string, string][] {
  return Object.entries(defines).flatMap(([key, value]): [string, string][] => {
    const name = `${prefix}_${key.toUpperCase()}`;
    return value.constructor === Object ? macros(value, name) : [[name, [value].flat().join(" ")]];
  });
}

describe.skipIf(!sdk)("with the real SDK", () => {
  it.each(boardNames())("each define of %s is one that a driver reads", (name) => {
    const drivers = [PANEL_DRIVER, "modules/pins/spi/esp32/modSPI.c", "modules/pins/i2s/audioout.c"];
    const known = drivers.flatMap((file) => read(sdk, file).match(/MODDEF_\w+/g) ?? []);
    for (const [macro] of macros(loadBoard(name).defines)) expect(known).toContain(macro);
  });

  it.each(boardNames())("the driver's start-up list for %s is well formed and sets 16-bit colour", (name) => {
    const table = /#define kDelayMS.*?gInit.*?};/s.exec(read(sdk, PANEL_DRIVER))?.[0];
    const defines = macros({ ili9341: { flipX: 0, flipY: 0 } }).concat(macros(loadBoard(name).defines));
    const source = `#include <stdio.h>\n#include <stdint.h>\n#define ICACHE_RODATA_ATTR\n${table}
      int main() { fwrite(gInit, 1, sizeof gInit, stdout); }`;
    const cwd = folderOf({ "list.c": source });
    execFileSync("cc", ["list.c", ...defines.map(([macro, value]) => `-D${macro}=${value}`)], { cwd });
    const bytes = [...execFileSync(join(cwd, "a.out"))];

    const sent = new Map<number, number[]>();
    while (bytes.length > 2) {
      const [command, count] = bytes.splice(0, 2);
      if (command !== 255) sent.set(command, bytes.splice(0, count));
      expect(command === 255 ? count > 0 : count <= 16).toBe(true);
    }
    expect([sent.get(0x3a), bytes]).toEqual([[0x55], [255, 0]]);
  });

  it("a manifest typed on Windows goes through mcconfig and make to esptool, and a failed rebuild does not", () => {
    const { env, port, calls } = fakeToolchain({ sdk });
    const typed = read(packagePath("boards/esp32s3-devkit/manifest.json"))
      .replace('"cs_pin": 10', '"CS_PIN": 21 /* moved */')
      .replaceAll("\n", "\r\n");
    const args = ["flash", "--board", folderOf({ "manifest.json": `\uFEFF// Mine\r\n${typed}` }), "--port", port];

    const { status, stderr } = rubble(args, { env });
    expect(status, stderr).toBe(0);
    const write = calls().at(-1);
    expect(write?.args).toContain("write-flash");
    const project = join(write?.cwd ?? "", "..");
    expect(read(project, "../mc.defines.h")).toContain("#define MODDEF_ILI9341_CS_PIN (21)");
    expect(read(project, "../manifest_flat.json")).not.toMatch(/modules\/network\/(wifi|ble)|setup\/network/);
    expect(read(project, "sdkconfig.mc")).toMatch(/^CONFIG_ESP_TASK_WDT_PANIC=y$/m);
    expect(read(project, "sdkconfig.mc")).not.toMatch(/GDBSTUB=y|BT_ENABLED=y/);
    expect(read(project, "partitions.csv")).toMatch(/^nvs, +data, nvs, +0x9000, +0x006000/m);

    const failed = rubble(args, { env: { ...env, FAIL: "idf.py" } });
    expect([failed.status, calls().at(-1)?.name]).toEqual([1, "idf.py"]);
    expect(failed.stderr).toContain("idf.py broke");
  }, 900_000);
});
