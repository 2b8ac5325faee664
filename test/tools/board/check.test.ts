import { describe, expect, it } from "vitest";
import { checkBoard } from "../../../tools/board/check";
import { boardNames, loadBoard } from "../../../tools/board/load";
import { changed, rubble } from "../../support/boards";

const ESP32 = "devkit-ili9341";
const S3 = "esp32s3-devkit";

function findings(board: string) {
  return checkBoard(loadBoard(board)).map(({ level, message }) => `${level}: ${message}`);
}

function wire(name: string, wired: object | null, base = ESP32) {
  return findings(changed(base, { switches: { [name]: wired } }));
}

const only = (pattern: RegExp) => [expect.stringMatching(pattern)];

describe("the built-in boards", () => {
  it("are each named after their folder", () => {
    expect(boardNames()).toContain(ESP32);
    expect(boardNames().map((name) => loadBoard(name).board.name)).toEqual(boardNames());
  });

  it.each(boardNames().filter((name) => name !== "galagino"))("%s has nothing to report", (name) => {
    expect(findings(name)).toEqual([]);
  });

  it("galagino passes, with a warning about its fire button", () => {
    expect(findings("galagino")).toEqual(only(/^warning: GPIO 12, for switch "fire".*never add a resistor/));
  });

  it("cyd sends only commands that mean the same to both of its controllers", () => {
    expect(loadBoard("cyd").startUp.flatMap((step) => step.command ?? [])).toEqual([0x01, 0x11, 0x3a, 0x13]);
  });
});

describe("a pin", () => {
  it("may not be used twice, and the other user is named with its line", () => {
    expect(wire("fire", { pin: 18 })).toEqual(
      only(/^error: GPIO 18, for switch "fire", is used twice: .* panel's SCK \(.*manifest.json:\d+\)/),
    );
  });

  it.each([
    [ESP32, 6, /flash memory/],
    [ESP32, 11, /flash memory/],
    [ESP32, 1, /serial port/],
    [ESP32, 3, /serial port/],
    [ESP32, 20, /does not exist on the ESP32\./],
    [ESP32, 40, /does not exist/],
    [ESP32, 25, /taken by the DAC/],
    [ESP32, 26, /taken by the DAC/],
    [ESP32, 34, /no pull-up.*10 kΩ to 3V3/],
    [S3, 22, /does not exist on the ESP32-S3/],
    [S3, 27, /flash memory/],
    [S3, 43, /serial port/],
  ])("of %s numbered %i is refused for a switch", (base, pin, cause) => {
    const found = wire("left", { pin }, base);
    expect(found).toEqual(only(cause));
    expect(found[0]).toContain(`error: GPIO ${pin}, for switch "left"`);
  });

  it.each([ESP32, S3])("that %s offers as the cure does cure it", (base) => {
    const offered = /such as GPIO ([\d, ]+)\./.exec(wire("fire", { pin: 99 }, base)[0])?.[1].split(", ") ?? [];
    expect(offered).not.toEqual([]);
    for (const pin of offered) expect(wire("fire", { pin: Number(pin) }, base)).toEqual([]);
  });

  it("that is input-only takes a switch with its own resistor, but no output", () => {
    expect(wire("left", { pin: 34, pull: "external" })).toEqual([]);
    expect(findings(changed(ESP32, {}, { ili9341: { dc_pin: 35 } }))).toEqual(only(/^error: GPIO 35.*an output/));
    expect(findings(changed("cyd", { expander: { sda: 35 } }))).toEqual(only(/^error: GPIO 35.*an output/));
  });

  it("of the DAC is free on a silent board", () => {
    expect(findings(changed(ESP32, { speaker: null, switches: { left: { pin: 26 } } }, { audioOut: null }))).toEqual(
      [],
    );
  });

  it("that some S3 modules keep for PSRAM draws a warning", () => {
    expect(wire("left", { pin: 35 }, S3)).toEqual(only(/^warning: GPIO 35.*PSRAM/));
  });
});

describe("a strapping pin", () => {
  it.each([
    ["error", ESP32, "left", { pin: 12, pull: "external" }],
    ["error", ESP32, "left", { pin: 12, to: "3v3" }],
    ["warning", ESP32, "left", { pin: 12 }],
    ["error", ESP32, "fire", { pin: 0 }],
    ["error", ESP32, "coin", { pin: 0 }],
    ["error", ESP32, "left", { pin: 0, to: "3v3", pull: "external" }],
    ["warning", ESP32, "start2", { pin: 0 }],
    ["error", "galagino", "left", { pin: 2, pull: "external" }],
    ["error", S3, "left", { pin: 45, pull: "external" }],
    ["error", S3, "left", { pin: 46, pull: "external" }],
  ])("is an %s on %s with %s wired as %j", (level, base, name, wired) => {
    expect(wire(name, wired, base)[0]).toMatch(new RegExp(`^${level}: GPIO ${wired.pin}, .* strapping pin`));
  });

  it("that must be low cannot carry I2C", () => {
    expect(findings(changed("cyd", { expander: { scl: 12 } }))).toEqual(only(/^error: GPIO 12.*I2C's pull-up/));
  });

  it("that drives a part draws a warning about the part's resistors", () => {
    expect(findings(changed(ESP32, {}, { ili9341: { rst_pin: 12 } }))).toEqual(only(/^warning: GPIO 12.*no pull-up/));
  });
});

describe("the controls", () => {
  it.each(["left", "right", "thrust", "fire", "hyperspace", "start1"])("must include %s", (control) => {
    expect(wire(control, null)).toEqual(only(new RegExp(`^error: the ${control} control has no switch`)));
  });

  it.each(["start2", "coin", "service", "slam"])("need not include %s", (control) => {
    expect(wire(control, null)).toEqual([]);
  });

  it("may come from chords, which must name real and different switches", () => {
    const chords = (...switches: string[][]) =>
      findings(
        changed("m5stack", {
          chords: switches.map((it, at) => ({ switches: it, control: at ? "hyperspace" : "thrust" })),
        }),
      );
    expect(chords(["a", "b"], ["b", "c"])).toEqual([]);
    expect(chords(["a", "b"])).toEqual(only(/hyperspace control has no switch/));
    expect(chords(["a", "b"], ["b", "middle"])).toEqual(only(/needs a switch called "middle"/));
    expect(chords(["a", "b"], ["b", "b"])).toEqual(only(/names a switch twice/));
    expect(chords(["a", "b"], ["b", "a"])).toEqual(only(/a \+ b is already a chord/));
  });

  it("are not worked by a misspelt switch", () => {
    expect(findings(changed(ESP32, { switches: { coin: null, coins: { pin: 21 } } }))).toEqual(only(/mean "coin"/));
  });
});

describe("a switch on an expander", () => {
  it.each([
    [{ expanderPin: 1 }, /^error: expander pin 1, .* used twice/],
    [{ expanderPin: 7 }, /^warning: .* GPA7/],
    [{ to: "3v3" }, /^error: .* no pull-down/],
    [{ pin: 4 }, /^error: .* either "pin" or "expanderPin"/],
  ])("wired as %j is reported", (wired, report) => {
    expect(wire("slam", wired, "cyd")).toEqual(only(report));
  });

  it("needs the expander, and one with that pin", () => {
    expect(wire("slam", { pin: null, expanderPin: 0 })).toEqual(only(/has no expander/));
    expect(findings(changed("cyd", { expander: { chip: "mcp23008" } }))[0]).toMatch(/pin 8.* not on an MCP23008/);
  });
});

it("a bus under 40 MHz is too slow, and one above it draws a warning", () => {
  const at = (hz: number) => findings(changed(ESP32, {}, { ili9341: { hz } }));
  expect(at(15_000_000)).toEqual(only(/^error: .* 15 MHz is too slow for 60 fps. Set "hz" to 40000000/));
  expect(at(80_000_000)).toEqual(only(/^warning: .* 80 MHz/));
});

it("the speaker must agree with the chip and with the defines", () => {
  expect(findings(changed(S3, { speaker: "dac" }))).toEqual(only(/ESP32-S3 has no DAC/));
  expect(findings(changed(ESP32, { speaker: "i2s" }))).toEqual(only(/i2s.DAC to 0/));
  expect(findings(changed(S3, {}, { audioOut: { i2s: { lr_pin: null } } }))).toEqual(only(/^error: .*lr_pin/));
  expect(findings(changed(S3, { speaker: null }))).toEqual(only(/^warning: the board is silent/));
});

it("the chip must agree with the one that the SDK is told to build for", () => {
  expect(findings(changed(S3, { chip: "esp32" }))[0]).toMatch(/ESP32_SUBCLASS is esp32s3/);
});

it("the command lists every error with its file and line, and exits with 1", () => {
  const folder = changed(ESP32, { switches: { left: { pin: 6 }, right: { pin: 34 } } });
  const { status, stdout, stderr } = rubble(["board", "check", "."], { cwd: folder });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(
    /^rubble: .* 2 errors.\nmanifest.json:7: error: GPIO 6,.*\nmanifest.json:10: error: GPIO 34,.*\n$/,
  );
});
