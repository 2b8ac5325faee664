import { describe, expect, test } from "vitest";
import { boardNames } from "../../../../tools/board/load";
import { changed } from "../../../support/boards";
import { sample } from "../../../cabinet/support/saved-states";
import { FakeEsp32 } from "./support/fake-esp32";

const TASK_WATCHDOG = 6;

function switchFor(esp32, control) {
  return Object.entries(esp32.board.switches).find(([name, it]) => (it.controls ?? [name]).includes(control))?.[0];
}

function startGame(esp32) {
  if (switchFor(esp32, "coin")) esp32.press(switchFor(esp32, "coin"));
  return esp32.press(switchFor(esp32, "start1")).run(2000);
}

/** Opens the nth entry of the service menu. */
function openPage(esp32, index) {
  esp32.press("service");
  for (let step = 0; step < index; step++) esp32.press("right");
  return esp32.press("fire");
}

const pageText = (esp32) => esp32.piuText();
const booted = (board = "devkit-ili9341") => new FakeEsp32(board).boot().run(500);

describe.each(boardNames())("on %s", (name) => {
  test("a game is played, drawn and heard within the SDK's limits", () => {
    const esp32 = startGame(booted(name));
    const { cabinet } = esp32.firmware;
    expect(cabinet.mode).toBe("play");
    if (switchFor(esp32, "left")) esp32.closed.add(switchFor(esp32, "left"));
    for (let shot = 0; shot < 100 && cabinet.status.game.scorecard.score === 0; shot++)
      esp32.press(switchFor(esp32, "fire")).run(200);
    expect(cabinet.status.game.scorecard.score).toBeGreaterThan(0);
    expect(esp32.lcd.rectangles).toBeGreaterThan(100);
    expect(esp32.mixer?.running).toBe(esp32.board.speaker && true);
    expect(cabinet.status.notice).toBe("");
  });
});

test("the display list is at most two thirds full through attract mode and whole games", () => {
  const esp32 = new FakeEsp32("devkit-ili9341").boot();
  esp32.firmware.cabinet.set("pilot", "on");
  startGame(esp32.run(60_000)).run(120_000);
  expect(esp32.lcd.fullestList).toBeGreaterThan(200);
  expect(esp32.lcd.fullestList).toBeLessThan((4096 * 2) / 3);
});

test("the DAC runs on through a silent attract mode, so the next coin does not start it again", () => {
  const esp32 = booted().press("coin").run(3000);
  expect([esp32.firmware.cabinet.volume.level, esp32.mixer.running]).toEqual([0, true]);
  expect(esp32.press("coin").firmware.cabinet.volume.level).toBeGreaterThan(0);
});

test("no sprite is rubbed out over the service menu, however many there were as it opened", () => {
  const esp32 = new FakeEsp32("devkit-ili9341").boot();
  esp32.firmware.cabinet.set("pilot", "on");
  startGame(esp32.run(2500));
  const { lcd } = esp32;
  const { begin } = esp32.lcd.modules["commodetto/Poco"].prototype;
  let overMenu = 0;
  lcd.modules["commodetto/Poco"].prototype.begin = function (...area) {
    if (lcd.glyphs.length > 0) overMenu++;
    begin.apply(this, area);
  };
  for (let visit = 0; visit < 6; visit++) {
    expect(pageText(esp32.run(3000).press("service"))).toContain("SERVICE");
    esp32.press("service");
  }
  expect(overMenu).toBe(0);
});

test("the loop runs 60 ticks a second, across the wrap of the millisecond clock", () => {
  const esp32 = new FakeEsp32("devkit-ili9341", 2 ** 31 - 5000).boot().run(1000);
  const { firmware } = esp32;
  let ticks = 0;
  firmware.frame = (due) => (ticks += due);
  esp32.run(10_000);
  expect(Math.abs(ticks - 600)).toBeLessThanOrEqual(1);
});

describe("a pulse from the acceptor in the first 2 s", () => {
  const after = (reason) => new FakeEsp32("devkit-ili9341", 0).boot(reason).run(500).press("coin");

  test.each([
    ["a power-on", 1],
    ["a dip in the supply", 9],
  ])("pays nothing after %s, and no coin is asked for until they are over", (_, reason) => {
    const esp32 = after(reason);
    const { status } = esp32.firmware.cabinet;
    expect([status.credits, status.coinsWelcome]).toEqual([0, false]);
    esp32.run(1500);
    expect([status.coinsWelcome, esp32.press("coin").firmware.cabinet.status.credits]).toEqual([true, 1]);
  });

  test("pays after a restart by the watchdog, through which the acceptor had power", () => {
    expect(after(6).firmware.cabinet.status.credits).toBe(1);
  });
});

test("the first start takes over release 2.0.0's record from NVS, into a partition full of junk", () => {
  const esp32 = new FakeEsp32("devkit-ili9341");
  esp32.journal.fill(0xfe, 4000);
  esp32.preferences.set("rubble/record1", sample(2).buffer);
  esp32.boot().preferences.clear();
  expect(esp32.boot().run(200).firmware.cabinet.status).toMatchObject({ credits: 7, notice: "" });
});

test("the timing page gives the free memory", () => {
  const esp32 = Object.assign(booted(), { freeBytes: 54321 });
  expect(pageText(openPage(esp32, 6))).toContain("FREE MEMORY 54321");
});

test.each([false, true])(
  "the serial port takes the link's lines, unless the build is instrumented: %s",
  (isInstrumented) => {
    const esp32 = Object.assign(new FakeEsp32("cyd"), { isInstrumented }).boot().run(500);
    esp32.serialInput.push(...Buffer.from("$hold 2a 80*6ba8\n"));
    expect(esp32.run(100).firmware.cabinet.status.credits).toBe(isInstrumented ? 0 : 1);
    expect(esp32.serialOutput).toMatch(isInstrumented ? /^$/ : /^\$ok 2a 0 0\*\w+\n$/);
  },
);

test("the link answers again after a flood has overflowed the UART", () => {
  const esp32 = booted("esp32s3-devkit");
  esp32.serialInput.push(...Buffer.from("x".repeat(200)));
  esp32.run(100).serialInput.push(...Buffer.from("$hold 2a 80*6ba8\n"));
  expect(esp32.run(100).serialOutput).toMatch(/^\$ok 2a /);
});

describe("the panel", () => {
  /** Where a controller puts a pixel of the picture in its 240 x 320 memory. */
  function physical({ memoryAccess }, x, y) {
    const [column, row] = memoryAccess & 0x20 ? [y, x] : [x, y];
    return [memoryAccess & 0x40 ? 239 - column : column, memoryAccess & 0x80 ? 319 - row : row];
  }

  function configured(settings, board = "devkit-ili9341") {
    const esp32 = new FakeEsp32(board).boot();
    for (const [name, value] of Object.entries(settings)) esp32.firmware.cabinet.set(name, value);
    return esp32.run(500);
  }

  test("an ILI9341 on its side turns through the four values that every driver uses", () => {
    const values = ["0", "90", "180", "270"].map((rotation) => configured({ rotation }).lcd.memoryAccess);
    expect(values).toEqual([0x28, 0x88, 0xe8, 0x48]);
  });

  test.each(["0", "90", "180", "270"])("at rotation %s the mirror swaps the picture's left and right", (rotation) => {
    const { lcd } = configured({ rotation });
    expect(physical(configured({ rotation, mirror: "on" }).lcd, 5, 9)).toEqual(physical(lcd, lcd.screen.width - 6, 9));
  });

  test("inversion and colour order undo what the board says", () => {
    const asBuilt = configured({}, "devkit-st7789").lcd;
    const corrected = configured({ inversion: "on", colourOrder: "swapped" }, "devkit-st7789").lcd;
    expect(corrected.inverted).toBe(!asBuilt.inverted);
    expect(corrected.memoryAccess ^ asBuilt.memoryAccess).toBe(0x08);
  });

  test("the backlight follows the setting, whichever level lights it", () => {
    const duty = (brightness, backlightOn) =>
      configured({ brightness }, changed("cyd", { panel: { backlightOn } })).duty;
    expect(duty("100", "high")).toBe(1023);
    expect(duty("100", "low")).toBe(0);
    expect(duty("50", "high")).toBe(255);
  });

  test("a rotation that is not confirmed goes back, and play resumes with nothing left for Piu to paint", () => {
    const esp32 = openPage(startGame(booted()), 1).press("fire").press("right");
    expect(esp32.lcd.screen.width).toBe(240);
    const rectangles = esp32.lcd.rectangles;
    esp32.press("service").run(3000);
    expect(esp32.lcd.screen.width).toBe(320);
    expect(esp32.firmware.cabinet.mode).toBe("play");
    expect(esp32.lcd.rectangles).toBeGreaterThan(rectangles);
  });
});

describe("faults", () => {
  test("an uncaught exception restarts with the credits kept, and the audits name it once", () => {
    const esp32 = booted().press("coin").run(3000);
    esp32.abort(new RangeError("too many rocks")).run(500);
    expect(esp32.firmware.cabinet.status.credits).toBe(1);
    expect(pageText(openPage(esp32, 5))).toMatch(/RESTARTS 1 .*RANGEERROR: TOO MANY ROCKS/);
    expect(pageText(openPage(esp32.boot().run(500), 5))).toContain("RESTARTS 1 ");
  });

  test("so does one in the panel's Worker", () => {
    const esp32 = booted();
    esp32.abort(new Error("display list overflow"), esp32.workerGlobal).run(500);
    expect(pageText(openPage(esp32, 5))).toMatch(/RESTARTS 1 .*ERROR: DISPLAY LIST OVERFLOW/);
  });

  test("an exception still restarts when its note cannot be written", () => {
    const esp32 = booted();
    esp32.broken.flash = true;
    expect(pageText(openPage(esp32.abort(new Error("lost")).run(500), 5))).toContain("OUT OF MEMORY OR STACK");
  });

  test("a restart by the watchdog is recorded as a hang, and a power-on as nothing", () => {
    expect(pageText(openPage(new FakeEsp32("devkit-ili9341").boot(TASK_WATCHDOG).run(500), 5))).toContain("HANG");
    expect(pageText(openPage(booted(), 5))).toContain("LAST FAULT NONE");
  });

  test("a missing expander is reported, presses nothing, and works within two seconds of being plugged in", () => {
    const esp32 = new FakeEsp32("cyd");
    esp32.broken.expander = true;
    const { cabinet } = esp32.boot().run(5000).firmware;
    expect(cabinet.status).toMatchObject({ notice: "SWITCH EXPANDER NOT FOUND", credits: 0, screen: "title" });
    esp32.broken.expander = false;
    esp32.run(2000).press("coin");
    expect(cabinet.status).toMatchObject({ notice: "", credits: 1 });
  });

  test("audio that will not start leaves a silent game and a message", () => {
    const esp32 = new FakeEsp32("devkit-ili9341");
    esp32.broken.audio = true;
    const { cabinet } = esp32.boot().run(500).firmware;
    expect(cabinet.status.notice).toBe("SOUND FAILED TO START");
    startGame(esp32);
    expect(cabinet.mode).toBe("play");
  });
});
