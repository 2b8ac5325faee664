import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { doctor } from "../../../tools/commands/doctor";
import { flash } from "../../../tools/commands/flash";
import { buildEngine } from "../../../tools/flash/build";
import { engineFor } from "../../../tools/flash/engine";
import { writeBoard, writeImage } from "../../../tools/flash/esptool";
import { findIdf } from "../../../tools/flash/idf";
import { findSdk } from "../../../tools/sdk";
import { changed, folderOf, rubble } from "../../support/boards";
import { fakeToolchain } from "../../support/fake-idf";

const ENGINE = ["0x1000", "bootloader.bin", "0x8000", "partition-table.bin", "0x10000", "app.bin"];
const PACK = ["0x230000", "board.bin", "0x231000", "masks.bin"];

/** A fake toolchain in this process's environment. */
function activated(options?, extraEnv = {}) {
  const toolchain = fakeToolchain(options);
  for (const [name, value] of Object.entries({ ...toolchain.env, ...extraEnv })) vi.stubEnv(name, value);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const tools = () => ({ sdk: findSdk(), idf: findIdf(findSdk()) });
  return {
    ...toolchain,
    printed: () => log.mock.calls.join("\n"),
    build: () => buildEngine(engineFor({ chip: "esp32" }), tools()),
    firmware: () => ({ ...tools(), chip: "esp32", parts: [{ name: "app", address: 16, bytes: Uint8Array.of(1) }] }),
  };
}

describe("rubble flash", () => {
  it("builds a release and has esptool write what differs, with the port as one argument", () => {
    const { env, port, calls } = fakeToolchain();
    const { status, stdout } = rubble(["flash", "--board", "cyd", "--port", port], { env });
    const [build, write, ...others] = calls();
    expect(build.args.slice(0, -1)).toEqual(["mcconfig", "-m", "-p", "esp32:./boards/engine", "-t", "build", "-o"]);
    expect(write.args).toEqual(
      ["-m", "esptool", "--chip", "esp32", "--port", port, "--baud", "460800"].concat(
        "write-flash",
        "--skip-flashed",
        ...ENGINE,
        ...PACK,
      ),
    );
    expect([status, others]).toEqual([0, []]);
    expect(stdout).toContain("scores and settings are kept");
  });

  it("builds an engine once, and for another board of its kind only bakes a pack", async () => {
    const { port, calls, part } = activated();
    await flash({ board: "cyd", port });
    await flash({
      board: changed("t-display", { name: "Den $(cabinet) ../2", switches: { FIRE: { Pin: 21 } } }),
      port,
    });
    expect(calls().map((it) => it.name)).toEqual(["tools", "python", "python"]);
    for (const text of ["Den $(cabinet) ../2", '"fire":{"pin":21']) expect(`${part("board")}`).toContain(text);
  });

  it("builds another engine for another chip, flash mode or variant", async () => {
    const { port, calls } = activated();
    await flash({ board: "esp32s3-devkit", port, instrument: true });
    await flash({ board: changed("cyd", { flashMode: "DIO" }), port });
    const [s3, , dio] = calls();
    expect([s3.args.includes("-i"), s3.cwd]).toEqual([
      true,
      expect.stringContaining("engine-esp32s3-i2s-instrumented"),
    ]);
    expect(readFileSync(join(dio.cwd, "hal/hosts/esp32/build/sdkconfig.defaults.release"), "utf8")).toContain("DIO=y");
  });

  it("with --pack-only builds nothing, and will not blank the engine with a raw image", async () => {
    const { port, calls } = activated();
    const options = { board: "cyd", packOnly: true };
    await expect(flash({ ...options, image: join(folderOf(), "pack.bin") })).rejects.toThrow("would blank the engine");
    await flash({ ...options, port });
    expect(calls().map((it) => it.args.slice(8))).toEqual([["write-flash", "--skip-flashed", ...PACK]]);
  });

  it("writes an image with no port, where its name points from the user's folder", () => {
    const { env, calls } = fakeToolchain();
    const cwd = realpathSync(folderOf());
    rubble(["flash", "--board", "m5stack", "--image", "My Image.hex"], { env, cwd });
    expect(calls()[1].args.slice(7)).toEqual(["-o", join(cwd, "My Image.hex"), ...ENGINE, ...PACK]);
  });

  it.each([
    ["My Image.hex", "hex", "keeps the saved scores"],
    ["image", "hex", "keeps the saved scores"],
    ["My Image.BIN", "raw", "ERASES the saved scores"],
  ])("makes %s as %s, and says that flashing it %s", (name, format, fate) => {
    const { calls, firmware, printed } = activated();
    writeImage(firmware(), name);
    expect(calls()[0].args.slice(4, 7)).toEqual(["merge-bin", "--format", format]);
    expect(printed()).toContain(fate);
  });

  it("compiles everything again once the SDK has changed, and never gives the last build for one that failed", async () => {
    const { env, calls, build } = activated();
    await build();
    const object = join(calls()[0].cwd, "../tmp/old.o");
    writeFileSync(object, "");
    writeFileSync(join(env.MODDABLE, "tools/VERSION"), "8.2.4");
    vi.stubEnv("FAIL", "idf.py");
    await expect(build()).rejects.toThrow("idf.py broke");
    expect([existsSync(object), calls().length]).toEqual([false, 2]);
  });

  it("shows esptool's error and what to try", () => {
    const { env, port, calls } = fakeToolchain();
    const { status, stderr } = rubble(["flash", "--board", "cyd", "--port", port, "--baud", "921600"], {
      env: { ...env, FAIL: "python" },
    });
    expect(status).toBe(1);
    expect(stderr).toMatch(/python broke\npython broke\nrubble: flashing failed.*BOOT button/);
    expect(calls()[1].args[7]).toBe("921600");
  });

  it.each([
    [460800, "460800", ["460800", "115200"], false],
    [921600, "none", ["921600"], false],
    [115200, "115200", ["115200"], true],
  ])("from %d baud, with writes failing at %s, tries %j", (baud, FAIL, tried, fails) => {
    const { port, calls, firmware, printed } = activated({}, { FAIL });
    const writing = expect(() => writeBoard(firmware(), port, baud));
    (fails ? writing : writing.not).toThrow();
    expect(calls().map((it) => it.args[7])).toEqual(tried);
    expect(printed().includes("failed at 460800 baud. Trying 115200")).toBe(tried.length > 1);
  });

  it("gives no engine if a build setting had no effect on the image", async () => {
    const { build } = activated({ inFlash: ["fxRunID", "selectPanel"] });
    await expect(build()).rejects.toThrow("the image has no fxRunID, selectPanel in IRAM");
  });

  it("stops at an SDK that has not been tried, unless it is told to go on", async () => {
    const { env, port, calls } = activated();
    writeFileSync(join(env.MODDABLE, "tools/VERSION"), "9.5.0");
    await expect(flash({ board: "cyd", port })).rejects.toThrow(/is 9.5.0.*--any-sdk.*blob\/8.2.3\/.*-b 8.2.3/s);
    await flash({ board: "cyd", port, anySdk: true, packOnly: true });
    expect(calls().map((it) => it.name)).toEqual(["python"]);
  });

  it("refuses a faulty board, a missing port or folder, or a missing tool before it builds", async () => {
    const { port, calls } = activated();
    const refusal = (options) => expect(flash({ board: "cyd", ...options })).rejects;
    await refusal({ board: changed("cyd", { expander: { sda: 6 } }), port }).toThrow("GPIO 6");
    await refusal({ port: `${port}x` }).toThrow("there is no port");
    await refusal({ image: join(folderOf(), "no", "a.bin") }).toThrow("cannot write");
    vi.stubEnv("PATH", "/usr/bin:/bin");
    await refusal({ port }).toThrow("activate_idf");
    vi.stubEnv("IDF_PATH", "");
    await refusal({ port }).toThrow("git clone -b v6.0.2");
    expect(calls()).toEqual([]);
  });
});

describe("rubble doctor", () => {
  it("says what is missing, the versions that we need and what to do", () => {
    const { status, stdout } = rubble(["doctor"], { env: { PATH: folderOf() } });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^missing +Moddable SDK 8.2.3 .*MODDABLE is not set.*^missing +ESP-IDF .*IDF_PATH is not set/ms,
    );
    expect(stdout).toMatch(/Serial port.*^missing +Meter tools.*apt-get install gcc-xtensa-lx106/ms);
  });

  it.each([
    ["v6.0", "v6.0", "missing"],
    ["v6.0.1", "v6.0", "missing"],
    ["v6.0.2", "v6.0", "ok"],
    ["v6.1", "v6.0", "missing"],
    ["v5.5.1", "v6.0", "missing"],
    ["v6.1", "v6.1.1", "ok"],
    ["v6.0", "v6.1.1", "missing"],
  ])("finds that ESP-IDF %s, for an SDK that expects %s, is %s", (idfVersion, expectedIdf, verdict) => {
    const { printed } = activated({ idfVersion, expectedIdf });
    doctor();
    expect(printed()).toMatch(new RegExp(`^ok +Moddable SDK.*\n${verdict} +ESP-IDF`));
  });
});
