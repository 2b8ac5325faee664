import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { changed, folderOf, rubble } from "../../support/boards";
import { fakeToolchain } from "../../support/fake-idf";

const ENGINE = ["0x1000", "bootloader.bin", "0x8000", "partition-table.bin", "0x10000", "app.bin"];
const PACK = ["0x230000", "board.bin", "0x231000", "masks.bin"];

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

  it("builds an engine once, and for another board of its kind only bakes a pack", () => {
    const { env, port, calls, part } = fakeToolchain();
    const flash = (board) => expect(rubble(["flash", "--board", board, "--port", port], { env }).status).toBe(0);
    flash("cyd");
    flash(changed("t-display", { name: "Den $(cabinet) ../2", switches: { FIRE: { Pin: 21 } } }));
    expect(calls().map((it) => it.name)).toEqual(["tools", "python", "python"]);
    for (const text of ["Den $(cabinet) ../2", '"fire":{"pin":21']) expect(`${part("board")}`).toContain(text);
  });

  it("builds another engine for another chip, flash mode or variant", () => {
    const { env, port, calls } = fakeToolchain();
    rubble(["flash", "--board", "esp32s3-devkit", "--port", port, "--instrument"], { env });
    rubble(["flash", "--board", changed("cyd", { flashMode: "DIO" }), "--port", port], { env });
    const [s3, , dio] = calls();
    expect([s3.args.includes("-i"), s3.cwd]).toEqual([
      true,
      expect.stringContaining("engine-esp32s3-i2s-instrumented"),
    ]);
    expect(readFileSync(join(dio.cwd, "hal/hosts/esp32/build/sdkconfig.defaults.release"), "utf8")).toContain("DIO=y");
  });

  it("with --pack-only builds nothing, and will not blank the engine with a raw image", () => {
    const { env, port, calls } = fakeToolchain();
    const flash = (...args) => rubble(["flash", "--board", "cyd", "--pack-only", ...args], { env });
    expect(flash("--image", join(folderOf(), "pack.bin")).stderr).toContain("would blank the engine");
    flash("--port", port);
    expect(calls().map((it) => it.args.slice(8))).toEqual([["write-flash", "--skip-flashed", ...PACK]]);
  });

  it.each([
    ["My Image.hex", "hex", "keeps the saved scores"],
    ["image", "hex", "keeps the saved scores"],
    ["My Image.BIN", "raw", "ERASES the saved scores"],
  ])("makes %s with no port, as %s, and says that flashing it %s", (name, format, fate) => {
    const { env, calls } = fakeToolchain();
    const cwd = realpathSync(folderOf());
    const { stdout } = rubble(["flash", "--board", "m5stack", "--image", name], { env, cwd });
    expect(calls()[1].args.slice(4)).toEqual([
      "merge-bin",
      "--format",
      format,
      "-o",
      join(cwd, name),
      ...ENGINE,
      ...PACK,
    ]);
    expect(stdout).toContain(fate);
  });

  it("never flashes the last build in place of one that failed", () => {
    const { env, port, calls } = fakeToolchain();
    const args = ["flash", "--board", "cyd", "--port", port];
    rubble(args, { env });
    writeFileSync(join(env.MODDABLE, "tools/VERSION"), "8.2.4");
    const { status, stderr } = rubble(args, { env: { ...env, FAIL: "idf.py" } });
    expect([status, calls().map((it) => it.name)]).toEqual([1, ["tools", "python", "tools"]]);
    expect(stderr).toContain("idf.py broke");
  });

  it("compiles everything again once the SDK has changed", () => {
    const { env, port, calls } = fakeToolchain();
    const flash = () => rubble(["flash", "--board", "cyd", "--port", port], { env });
    flash();
    const object = join(calls()[0].cwd, "../tmp/old.o");
    writeFileSync(object, "");
    writeFileSync(join(env.MODDABLE, "tools/VERSION"), "8.2.4");
    expect([flash().status, existsSync(object), calls()[2].name]).toEqual([0, false, "tools"]);
  });

  it("shows esptool's error and what to try", () => {
    const { env, port } = fakeToolchain();
    const { status, stderr } = rubble(["flash", "--board", "cyd", "--port", port], { env: { ...env, FAIL: "python" } });
    expect(status).toBe(1);
    expect(stderr).toMatch(/python broke\npython broke\nrubble: flashing failed.*BOOT button/);
  });

  it.each([
    [[], "460800", ["460800", "115200"], 0],
    [["--baud", "921600"], "none", ["921600"], 0],
    [["--baud", "115200"], "115200", ["115200"], 1],
  ])("given %j, with writes failing at %s, tries %j", (args, FAIL, tried, status) => {
    const { env, port, calls } = fakeToolchain();
    const run = rubble(["flash", "--board", "cyd", "--port", port, ...args], { env: { ...env, FAIL } });
    expect([run.status, calls().flatMap((it) => (it.name === "python" ? it.args[7] : []))]).toEqual([status, tried]);
    expect(run.stdout.includes("failed at 460800 baud. Trying 115200")).toBe(tried.length > 1);
  });

  it("flashes nothing if a build setting had no effect on the image", () => {
    const { env, port, calls } = fakeToolchain({ inFlash: ["fxRunID", "spi_device_polling_transmit"] });
    const { stderr } = rubble(["flash", "--board", "cyd", "--port", port], { env });
    expect(stderr).toContain("the image has no fxRunID, spi_device_polling_transmit in IRAM");
    expect(calls().map((it) => it.name)).toEqual(["tools"]);
  });

  it("refuses a faulty board, a missing port or folder, or a missing tool before it builds", () => {
    const { env, port, calls } = fakeToolchain();
    const refusal = (args: string[], without = {}) =>
      rubble(["flash", ...args], { env: { ...env, ...without } }).stderr;
    expect(refusal(["--board", changed("cyd", { expander: { sda: 6 } }), "--port", port])).toContain("GPIO 6");
    expect(refusal(["--board", "cyd", "--port", `${port}x`])).toContain("there is no port");
    expect(refusal(["--board", "cyd", "--image", join(folderOf(), "no", "a.bin")])).toContain("cannot write");
    expect(refusal(["--board", "cyd", "--port", port], { IDF_PATH: "" })).toContain("needs ESP-IDF v6.0");
    expect(refusal(["--board", "cyd", "--port", port], { PATH: "/usr/bin:/bin" })).toContain("activate_idf");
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
    const { stdout } = rubble(["doctor"], { env: fakeToolchain({ idfVersion, expectedIdf }).env });
    expect(stdout).toMatch(new RegExp(`^ok +Moddable SDK.*\n${verdict} +ESP-IDF`));
  });
});
