import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Header } from "../../../../hal/board/pack";
import { engineLooks } from "../../../../tools/bake/masks";
import { crc16, bakePack, PACK_PARTITION } from "../../../../tools/bake/pack";
import { loadBoard } from "../../../../tools/board/load";
import { spelledOut } from "../../../../tools/board/start-up";
import { packagePath } from "../../../../tools/paths";
import { changed } from "../../../support/boards";
import { FakeEsp32 } from "./support/fake-esp32";

const wordsOf = (esp32) => new Uint32Array(esp32.pack.buffer);

describe("the engine takes from its pack", () => {
  it("the panel's size and bus, with the SDK's numbers for pins that are absent", () => {
    const board = changed("t-display", {}, { ili9341: { cs_pin: null, spi_mode: 3, hz: 26_666_667 } });
    expect(new FakeEsp32(board).boot().lcd.values).toMatchObject({
      ...{ width: 240, height: 135, hasWidePixels: 0 },
      ...{ port: 2, hz: 26_666_667, mode: 3, mosi: 19, sck: 18, miso: -1, dc: 16, cs: 255, reset: 23 },
    });
    expect(new FakeEsp32("devkit-ili9488").boot().lcd.values.hasWidePixels).toBe(1);
  });

  it.each([
    ["devkit-ili9341", { dacChannels: 0b11, volumeDivider: 1 }],
    ["bartop-spinner", { dacChannels: 0b01 }],
    ["odroid-go", { dacChannels: 0b10 }],
    ["esp32s3-devkit", { bck: 41, lr: 42, dataOut: 40, slots: 0b11, volumeDivider: 2 }],
  ])("the sound output of %s", (name, values) => {
    expect(new FakeEsp32(name).boot().lcd.values).toMatchObject(values);
  });

  it("the start-up list, whatever its commands' numbers", () => {
    const board = changed("m5stack", {}, { ili9341: { registers_append: ["0x00, 0xFF, 2, 0xFF, 0, kDelayMS, 255,"] } });
    const commands = spelledOut(loadBoard(board).startUp).filter((it) => "command" in it);
    const esp32 = new FakeEsp32(board, 0).boot();
    expect(esp32.lcd.commands.slice(0, commands.length)).toEqual(commands);
    expect(esp32.ms).toBeGreaterThanOrEqual(120 + 120 + 255);
  });
});

describe("with a bad pack", () => {
  function refusal(spoil) {
    const esp32 = new FakeEsp32("bartop-spinner");
    spoil(esp32);
    esp32.journal.fill(0x5a);
    esp32.boot().run(4500);
    expect([esp32.driven, esp32.lcd.values]).toEqual([{}, undefined]);
    expect([esp32.journal.every((byte) => byte === 0x5a), esp32.preferences.size]).toEqual([true, 0]);
    const lines = esp32.serialOutput.trim().split("\r\n");
    expect(lines).toEqual([lines[0], lines[0], lines[0]]);
    return lines[0];
  }

  it.each([
    ["missing", (it) => it.pack.fill(0xff)],
    ["missing", (it) => it.pack.fill(0x5a)],
    ["missing", (it) => (it.pack = new Uint8Array(0))],
    ["short", (it) => it.pack.fill(0xff, 0x8000)],
    ["format", (it) => wordsOf(it)[Header.format]++],
    ["damaged", (it) => (it.pack[0x8000] ^= 1)],
    ["damaged", (it) => (wordsOf(it)[Header.packBytes] = 0xffffffff)],
    ["chip", (it) => (it.engine.board.chip = "esp32s3")],
    ["sound", (it) => (it.engine.board.speaker = "i2s")],
    ["engine", (it) => it.engine.identity++],
  ])("the cabinet drives no pin, writes nothing, and keeps saying %s", (problem, spoil) => {
    expect(refusal(spoil)).toMatch(new RegExp(`^Rubble: pack ${problem}: `));
  });

  it("no flipped bit of the header or the board goes unseen", () => {
    const flip = fc.property(fc.oneof(fc.nat(27), fc.nat(1200)), fc.nat(7), (at, bit) => {
      expect(refusal((it) => (it.pack[at] ^= 1 << bit))).toMatch(/^Rubble: pack /);
    });
    fc.assert(flip, { seed: 21, numRuns: 20 });
  });
});

it("a silent board runs on an engine with either kind of sound", () => {
  const esp32 = new FakeEsp32(changed("cyd", { speaker: null, speakerPin: null }, { audioOut: null }));
  esp32.engine.board.speaker = "i2s";
  expect(esp32.boot().run(500).lcd.rectangles).toBeGreaterThan(0);
});

describe("baking", () => {
  it("a moved wire changes one sector, and looks that have been through JSON bake the same", () => {
    const looks = engineLooks();
    const [board, masks] = bakePack(loadBoard("t-display"), looks);
    const moved = loadBoard(changed("t-display", { switches: { left: { pin: 2 } } }));
    const [newBoard, newMasks] = bakePack(moved, JSON.parse(JSON.stringify(looks)));
    expect([newBoard.bytes.length, Buffer.compare(board.bytes, newBoard.bytes) !== 0]).toEqual([4096, true]);
    expect([newMasks.address, Buffer.compare(masks.bytes, newMasks.bytes)]).toEqual([masks.address, 0]);
  });

  it("puts the pack where the partition table has it", () => {
    const table = readFileSync(packagePath("hal/hosts/esp32/build/partitions.csv"), "utf8");
    const [address, bytes] = /^board,.*/m.exec(table)[0].split(",").slice(3).map(Number);
    expect(PACK_PARTITION).toEqual({ address, bytes });
  });
});

it("the checksum is CRC-16/CCITT-FALSE, by its published check value", () => {
  expect(crc16(new TextEncoder().encode("123456789"))).toBe(0x29b1);
});
