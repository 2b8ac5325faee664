import { describe, expect, it } from "vitest";
import { checkBoard } from "../../../tools/board/check";
import { sparePins } from "../../../tools/board/check-pins";
import { boardNames, lineOf, loadBoard } from "../../../tools/board/load";
import { changed, rubble } from "../../support/boards";

const ESP32 = "devkit-ili9341";
const S3 = "esp32s3-devkit";

function findings(board: string) {
  const loaded = loadBoard(board);
  return checkBoard(loaded).map((it) => lineOf(it, loaded).replace(/^.*?: /, ""));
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

  it.each(boardNames().filter((name) => !name.startsWith("galagino")))("%s has nothing to report", (name) => {
    expect(findings(name)).toEqual([]);
  });

  it("galagino passes, with a warning about its fire button", () => {
    expect(findings("galagino")).toEqual(only(/^warning: GPIO 12, for the fire switch.*never add a resistor/));
  });

  it("galagino-cyd passes, with warnings about the BOOT button and the marquee", () => {
    expect(findings("galagino-cyd").join("\n")).toMatch(
      /^warning: GPIO 0, .*Keep this switch open.*\nwarning: GPIO 16, .*solder.*$/,
    );
  });

  it("cyd sends only commands that mean the same to both of its controllers", () => {
    expect(loadBoard("cyd").startUp.flatMap((step) => step.command ?? [])).toEqual([0x01, 0x11, 0x3a, 0x13]);
  });
});

describe("a pin", () => {
  it("may not be used twice, and the other user is named with its line", () => {
    expect(wire("fire", { pin: 18 })).toEqual(
      only(/^error: GPIO 18, for the fire switch, is used twice: .* panel's SCK.* at .*devkit.json:\d+/),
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
    expect(found[0]).toContain(`error: GPIO ${pin}, for the left switch`);
  });

  it.each([
    [null, /^warning: GPIO 16, .*WROVER and PICO.*"module": "wroom"/],
    ["wrover", /^error: GPIO 16, .*WROVER and PICO/],
    ["pico", /^error: GPIO 16, .*WROVER and PICO/],
  ])("that some modules keep for memory is reported if the module is %s", (module, report) => {
    expect(findings(changed("m5stack", { module, switches: { coin: { pin: 16 } } }))).toEqual(only(report));
  });

  it("that some modules keep for memory is offered as a cure only if the module is known to leave it free", () => {
    const switches = { fire: { pin: 6 }, hyperspace: null, start1: null };
    expect(findings(changed(ESP32, { switches }))[0]).toMatch(/such as GPIO 4, 16, 17\.$/);
    expect(findings(changed(ESP32, { switches, module: null }))[0]).toMatch(/such as GPIO 4\.$/);
  });

  it("of the DAC is free once the DAC is kept to the other", () => {
    expect(findings(changed("odroid-go", { outputs: { amplifier: { pin: 26 } } }))).toEqual(only(/twice.*the DAC/));
    expect(findings(changed("odroid-go", { speakerPin: 25 }))).toEqual(only(/not drive GPIO 25.*include dac-25/));
    expect(findings(changed("odroid-go", {}, { audioOut: { i2s: { DAC_CHANNEL: null } } }))).toEqual(
      only(/^error: GPIO 25, for the amplifier's ENABLE, is taken by the DAC.*dac-26.json/),
    );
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

describe("a ready-made board", () => {
  const readyMade = boardNames().filter((name) => loadBoard(name).readyMade);

  it("is any that has its panel built in", () => {
    expect(readyMade).toEqual(boardNames().filter((name) => loadBoard(name).board.builtIn?.includes("panel")));
  });

  it.each(readyMade)("such as %s offers only pins that reach a connector and draw no finding", (name) => {
    const onConnectors = loadBoard(name).readyMade.connectors.flatMap((it) => it.pins);
    const added = (pin: number) =>
      wire("extra", { pin, controls: ["slam"] }, name).filter((it) => it.includes("extra"));
    for (const pin of sparePins(loadBoard(name))) expect([onConnectors.includes(pin), added(pin)]).toEqual([true, []]);
    expect(added(6)[0]).toMatch(/such as GPIO|This board has/);
  });

  it("with too few pins says how many it has, and what will work", () => {
    const advice =
      "three free pins: GPIO 22, 27 and 35. For more switches, put an I2C expander or a Wii Nunchuk on GPIO 22 and 27.";
    expect(findings(changed("cyd", { expander: null }))).toEqual([expect.stringContaining(advice)]);
    expect(wire("slam", { expanderPin: null, pin: 6 }, "cyd")[0]).toContain(advice);
  });

  it.each([
    ["cyd", 4, /^warning: GPIO 4, .* is on no connector: it belongs to the board's LED/],
    ["cyd", 18, /^warning: .* SD slot. It works only if you solder/],
    ["t-display", 14, /^warning: .* is on no connector\. /],
    ["m5stack", 21, /^warning: .* is also used by the board's I2C bus/],
  ])("such as %s is told what has GPIO %i", (name, pin, report) => {
    expect(wire("slam", { expanderPin: null, pin }, name)).toEqual(only(report));
  });

  it("shares its own I2C bus with a Nunchuk", () => {
    expect(findings(changed("m5stack", { nunchuk: { sda: 21, scl: 22 } }))).toEqual([]);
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
    ["error", ESP32, "start2", { pin: 0, normallyClosed: true }],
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
    expect(wire(control, null)).toEqual(only(new RegExp(`^error: the .* control has no switch.*"${control}"`)));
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
    expect(chords(["a", "b"], ["b", "middle"])).toEqual(only(/needs the middle switch/));
    expect(chords(["a", "b"], ["b", "b"])).toEqual(only(/names a switch twice/));
    expect(chords(["a", "b"], ["b", "a"])).toEqual(only(/A \+ B is already a chord/));
  });

  it("are not worked by a misspelt switch", () => {
    expect(findings(changed(ESP32, { switches: { coin: null, coins: { pin: 21 } } }))).toEqual(only(/mean "coin"/));
  });
});

describe("a switch on an expander", () => {
  it.each([
    [{ expanderPin: 1 }, /^error: GPA1, .* used twice/],
    [{ expanderPin: 7 }, /^warning: GPA7/],
    [{ to: "3v3" }, /^error: .* no pull-down/],
    [{ pin: 35, pull: "external" }, /^error: .* exactly one of "pin", "expanderPin"/],
  ])("wired as %j is reported", (wired, report) => {
    expect(wire("slam", wired, "cyd")).toEqual(only(report));
  });

  it("needs the expander, and one with that pin", () => {
    expect(wire("slam", { pin: null, expanderPin: 0 })).toEqual(only(/has no expander/));
    expect(findings(changed("cyd", { expander: { chip: "mcp23008" } }))[0]).toMatch(/past the 8 pins of the MCP23008/);
  });
});

describe("a PCF857x", () => {
  const on = (chip: string, slam: object, address = 0x20) =>
    findings(changed(ESP32, { expander: { chip, address, sda: 19, scl: 22 }, switches: { ...spare, slam } }));
  const spare = { start2: null, service: null };

  it("takes a switch to ground on any of its pins", () => {
    expect(on("pcf8574", { pin: null, expanderPin: 7 })).toEqual([]);
    expect(on("pcf8575", { pin: null, expanderPin: 15 })).toEqual([]);
    expect(on("pcf8574", { pin: null, expanderPin: 8 })).toEqual(only(/past the 8 pins of the PCF8574/));
    expect(on("pcf8574", { pin: null, expanderPin: 0, to: "3v3", pull: "external" })).toEqual(
      only(/Wire it to ground/),
    );
  });

  it("draws a warning for a coin, which it cannot remember", () => {
    expect(on("pcf8574", { pin: null, expanderPin: 0, controls: ["coin"] })).toEqual(only(/^warning: .*is lost/));
  });

  it("has the addresses of the PCF8574A only with eight pins", () => {
    expect(on("pcf8574", {}, 0x3f)).toEqual([]);
    expect(on("pcf8575", {}, 0x3f)).toEqual(only(/^error: .* 0x3F, is not one that it has. Use 0x20 to 0x27/));
  });
});

describe("a Nunchuk", () => {
  it("shares the expander's bus, but not its address", () => {
    const nunchuk = { sda: 22, scl: 27 };
    expect(findings(changed("cyd", { nunchuk }))).toEqual([]);
    expect(findings(changed("cyd", { nunchuk, expander: { address: 0x52 } }))).toEqual(only(/is the Nunchuk's too/));
    expect(findings(changed("cyd", { nunchuk: { sda: 18, scl: 19 } })).at(-1)).toMatch(/one I2C bus/);
    expect(findings(changed("cyd", { nunchuk: { sda: 27, scl: 22 } }))[0]).toMatch(/GPIO 22.* used twice/);
  });

  it("must be declared for a switch to be on it", () => {
    expect(wire("slam", { pin: null, nunchuk: "c" })).toEqual(only(/Add one to the board.*"nunchuk"/));
  });
});

describe("an analogue switch", () => {
  it.each([
    [{ analogPin: 19 }, /^error: GPIO 19, for the analogue input of left, has no ADC.*such as GPIO 4, 15\./],
    [{ analogPin: 12 }, /^error: GPIO 12, .*strapping pin.*either level/],
    [{ analogPin: 32 }, /^error: GPIO 32, .* used twice/],
    [{ range: [60, 100] }, /^error: the range of the right switch overlaps that of the left/],
    [{ range: [100, 75] }, /^error: .* from less to more/],
    [{ range: null }, /^error: .* "range": \[70/],
    [{ pull: "external" }, /^error: .* remove "pull"/],
  ])("wired as %j is reported", (wired, report) => {
    expect(wire("left", wired, "odroid-go")).toEqual(only(report));
  });
});

describe("a spinner and the outputs", () => {
  it.each([
    [{ spinner: null }, /^error: the left control has no switch/],
    [{ spinner: { a: 36 } }, /^warning: GPIO 36, for the spinner's A, has no pull-up/],
    [{ spinner: { b: 12 } }, /^error: GPIO 12, .*either level/],
    [{ outputs: { start1Lamp: { pin: 36 } } }, /^error: GPIO 36, for the start 1 lamp, is input-only/],
    [{ outputs: { start1Lamp: { pin: 0 } } }, /^error: GPIO 0, .*transistor pulls it the other way/],
    [{ outputs: { start1Lamp: { pin: 12, on: "low" } } }, /^error: GPIO 12, .*transistor pulls it the other way/],
    [{ outputs: { coinCounter: { pin: 15 } }, switches: { coin: { pin: 13 } } }, /^warning: .*count each power-on/],
    [{ marquee: { pin: 13 } }, /^error: GPIO 13, for the marquee's DIN, is used twice: it is also the coin counter/],
    [{ fixedPins: [{ pin: 7, level: "low" }] }, /^error: GPIO 7, for a fixed low level, .*flash memory/],
    [{ switches: { fire: { pushButton: true } } }, /^error: the fire switch takes no coins/],
  ])("changed by %j are reported", (change, report) => {
    expect(findings(changed("bartop-spinner", change))[0]).toMatch(report);
  });
});

describe("the panel", () => {
  const driven = (base: string, ili9341: object) => findings(changed(base, {}, { ili9341 }));

  it("on a bus that is not at 40 MHz draws a warning that says what that costs", () => {
    expect(driven(ESP32, { hz: 20_000_000 })).toEqual(only(/^warning: .* 20 MHz takes 61 ms .* not 31, .*60 fps/));
    expect(driven(ESP32, { hz: 50_000_000 })).toEqual([]);
    expect(driven(ESP32, { hz: 80_000_000 })).toEqual(only(/^warning: .* 80 MHz leaves some panels blank/));
  });

  it.each([
    { width: 240, height: 240, row_offset: 80 },
    { width: 240, height: 280, row_offset: 20 },
    { width: 172, height: 320, column_offset: 34 },
    { width: 320, height: 172, row_offset: 34 },
    { width: 135, height: 240, column_offset: 52, row_offset: 40 },
    { width: 320, height: 240 },
  ])("of an ST7789 may be %j", (glass) => {
    expect(driven("devkit-st7789", glass)).toEqual([]);
  });

  it.each([
    ["devkit-st7789", { width: 320, height: 480 }, /^error: a width of 320 is past the ST7789's memory of 240 x 320/],
    ["devkit-st7789", { height: 280, row_offset: 41 }, /^error: an offset of 41 .* Use 40 or less/],
    ["devkit-st7796", { width: 240, height: 320 }, /^warning: 240 x 320 fills only a corner/],
    [ESP32, { width: 320, height: 240 }, /^warning: .* driven as an ILI9342/],
    [ESP32, { registers_append: ["0x3A, 1, 0x66,"] }, /^error: .*16-bit pixels.*command 0x3A/],
    [ESP32, { registers: ["0x11, 0, kDelayMS, 0,"] }, /^warning: .*16-bit pixels/],
  ])("of %s with %j is reported", (base, ili9341, report) => {
    expect(driven(base, ili9341)[0]).toMatch(report);
  });

  it.each([
    { width: 128, height: 160 },
    { width: 200, height: 200 },
    { width: 480, height: 480 },
    { width: 800, height: 480 },
  ])("may not be %j", (glass) => {
    expect(() => driven("devkit-st7796", glass)).toThrow("panels from 240 x 135 to 480 x 320");
  });
});

describe("a part that Rubble does not support", () => {
  const refusal = (board: object) => () => loadBoard(changed("cyd", board));

  it.each([
    [{ panel: { controller: "ILI9481" } }, "not supported: it turns its picture"],
    [{ panel: { controller: "st7735s" } }, "not supported: its panels are smaller"],
    [
      { panel: { controller: "ili9340" } },
      "not supported. Rubble supports ili9341, ili9342, ili9486, ili9488, st7789, st7796.",
    ],
    [{ panel: { bus: "parallel" } }, "A parallel panel is not supported"],
    [{ chip: "esp32-s2" }, "not supported: it has one core"],
    [{ chip: "esp32c3" }, "not supported: it has one core"],
    [{ chip: "esp32p4" }, "not supported. Rubble supports esp32, esp32s3."],
    [{ expander: { chip: "mcp23s17" } }, "not supported: it is on SPI"],
    [{ expander: { chip: "mcp23018" } }, "not supported. Rubble supports"],
  ])("as in %j is said to be so", (board, message) => {
    expect(refusal(board)).toThrow(message);
  });

  it.each([
    [{ panel: { controller: "ili9431" } }, "ili9341"],
    [{ panel: { controller: "ST7789V" } }, "st7789"],
    [{ chip: "ESP32-S3" }, "esp32s3"],
  ])("is told from the slip in %j", (board, meant) => {
    expect(refusal(board)).toThrow(`Did you mean "${meant}"?`);
  });
});

it("the speaker must agree with the chip and with the defines", () => {
  expect(findings(changed(S3, { speaker: "dac" }))).toEqual(only(/ESP32-S3 has no DAC/));
  expect(findings(changed(ESP32, { speaker: "i2s" }))).toEqual(only(/i2s.DAC to 0/));
  expect(findings(changed(S3, {}, { audioOut: { i2s: { lr_pin: null } } }))).toEqual(only(/^error: .*lr_pin/));
  expect(findings(changed(S3, { speaker: null }))).toEqual(only(/^warning: the board is silent/));
});

it("the chip must agree with the one that the SDK is told to build for", () => {
  expect(findings(changed(S3, { chip: "esp32" }))[0]).toMatch(/build is for an ESP32-S3.*ESP32_SUBCLASS/);
});

it("the command lists every error with its file and line, and exits with 1", () => {
  const folder = changed(ESP32, { switches: { left: { pin: 6 }, right: { pin: 34 } } });
  const { status, stdout, stderr } = rubble(["board", "check", "."], { cwd: folder });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(
    /^rubble: .* 2 errors.\nmanifest.json:7: error: GPIO 6,.*\nmanifest.json:10: error: GPIO 34,.*\n$/,
  );
});

describe("a panel", () => {
  const st7789 = (ili9341: object) => findings(changed("devkit-st7789", {}, { ili9341 }));

  it("that is an ST7789 with no CS pin needs another SPI mode", () => {
    expect(st7789({ cs_pin: null })).toEqual(only(/^warning: .*mode 2 or 3.*"spi_mode"/));
    expect(st7789({ cs_pin: null, spi_mode: 3 })).toEqual([]);
    expect(findings(changed(ESP32, {}, { ili9341: { cs_pin: null } }))).toEqual([]);
  });

  it.each([
    [170, 320, 35, 0],
    [320, 170, 0, 35],
    [240, 135, 40, 53],
    [200, 300, 20, 10],
  ])("of %i x %i with no offsets is told to try %i and %i", (width, height, column, row) => {
    expect(st7789({ width, height })).toEqual(only(RegExp(`"column_offset": ${column}, "row_offset": ${row}$`)));
    expect(st7789({ width, height, column_offset: 0, row_offset: 0 })).toEqual([]);
  });

  it("on a parallel bus is not taken for a slip, and one behind a power chip is said to stay dark", () => {
    expect(() => findings(changed(S3, {}, { ili9341p8: { data0_pin: 39 } }))).toThrow(
      "parallel panel is not supported",
    );
    const core2 = changed("m5stack", { panel: { backlightPin: null } }, { ili9341: { rst_pin: null } });
    expect(findings(core2)).toEqual(only(/^warning: .*power chip.*not supported/));
  });

  it("must be started with the pixels that its controller is sent", () => {
    const appended = { ili9341: { registers_append: ["0x3A, 1, 0x55,"] } };
    expect(findings(changed("devkit-ili9488", {}, appended))).toEqual(only(/^error: .*18-bit.*0x66/));
  });
});

it("a second player needs all five controls", () => {
  expect(wire("hyperspace2", null, "bartop-duo")).toEqual(
    only(/^error: the player 2 hyperspace control has no switch/),
  );
  expect(wire("slam", { pin: 15, controls: ["fire2"] })).toHaveLength(4);
});

it("a marquee's colours may come in any order, each once", () => {
  const ordered = (order: string) => loadBoard(changed("bartop-spinner", { marquee: { order } })).board.marquee.order;
  expect(["rbg", "WBGR"].map(ordered)).toEqual(["RBG", "WBGR"]);
  for (const order of ["RRB", "RGW", "RG"]) expect(() => ordered(order)).toThrow("marquee.order");
});
