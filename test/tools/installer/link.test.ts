import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { readStoreText, recordInStoreText, storeText } from "../../../hal/hosts/virtual/store-text";
import { COIN, FIRE, LEFT, RIGHT, SERVICE, START1 } from "../../../hal/ports";
import { MessageWriter } from "../../../src/cabinet/link-message";
import { seal } from "../../../src/cabinet/storage/envelope";
import { LARGEST_RECORD_BYTES, writeRecord } from "../../../src/cabinet/storage/records";
import { BUSY, CabinetLink } from "../../../tools/installer/link";
import { reportText } from "../../../tools/installer/report";
import { Arcade, type Setup, signing } from "../../cabinet/support/arcade";
import { describeSaved, saveAll, unbeatable } from "../../cabinet/support/saved-states";

const FIFO_BYTES = 128;
/** At 115200 baud. */
const BYTES_A_FRAME = 192;

/** The page's end of the link and the firmware's, with a cable between them that may spoil any byte. */
class Bench {
  readonly arcade: Arcade;
  readonly link = new CabinetLink((bytes) => this.toCabinet.push(...bytes), {
    onSwitches: (closed) => this.switches.push(closed),
  });
  readonly switches: (number | undefined)[] = [];
  readonly toCabinet: number[] = [];
  spoil = (byte: number): number[] => [byte];
  /** The calls on the port in the busiest frame. */
  mostCalls = 0;
  private calls = 0;
  private readonly fifo: number[] = [];
  private readonly toPage: number[] = [];

  constructor(setup: Setup = {}) {
    const serial = {
      about: { Release: "9.9.9", Board: "Zoë's" },
      read: () => (this.calls++, this.fifo.shift()),
      write: (byte) => (this.calls++, this.toPage.push(byte)),
    };
    this.arcade = new Arcade({ ...setup, serial });
  }

  async wait(seconds: number) {
    for (let frames = Math.round(seconds * 60); frames > 0; frames--) {
      const arriving = this.toCabinet.splice(0, BYTES_A_FRAME).flatMap(this.spoil);
      this.fifo.push(...arriving.slice(0, FIFO_BYTES - this.fifo.length));
      this.calls = 0;
      this.arcade.frame();
      this.mostCalls = Math.max(this.mostCalls, this.calls);
      this.link.receive(Uint8Array.from(this.toPage.splice(0).flatMap(this.spoil)));
      await vi.advanceTimersByTimeAsync(1000 / 60);
    }
  }

  async done<Result>(promise: Promise<Result>) {
    let isSettled = false;
    promise.catch(() => undefined).then(() => (isSettled = true));
    while (!isSettled) await this.wait(1 / 60);
    return promise;
  }

  /** Each as a tap that is over before the cabinet has heard of it. */
  async press(...controls: number[]) {
    for (const control of controls) {
      this.link.hold(control);
      this.link.hold(0);
      await this.wait(0.1);
    }
  }
}

function line(word: string, ...[sequence, ...numbers]: number[]) {
  const writer = new MessageWriter().start(word, sequence);
  for (const number of numbers) writer.add(number);
  writer.end();
  return [...writer.bytes.subarray(0, writer.length)];
}

const backupOf = (arcade: Arcade) => writeRecord(arcade.cabinet.saver.saved);

/** A well-formed record of so many bytes, which holds one field of a later release. */
function paddedRecord(bytes: number) {
  const words = new Int32Array(bytes / 4).fill((900 << 16) | (bytes / 4 - 5), 3);
  seal(words, 2, 0);
  return words.buffer;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a line is as docs/formats.md shows it, and one that a terminal ends with CR LF is taken", async () => {
  expect(String.fromCharCode(...line("hold", 0x2a, COIN))).toBe("$hold 2a 80*6ba8\n");
  const bench = new Bench();
  bench.link.close();
  bench.toCabinet.push(...Buffer.from("$hold 2a 80*6ba8\r\n"));
  await bench.wait(0.1);
  expect(bench.arcade.status.credits).toBe(1);
});

test("the page pays for a game and plays it, and the audits tell its coin from a real one", async () => {
  const bench = new Bench();
  const { arcade, link } = bench;
  await bench.press(COIN, START1);
  link.hold(LEFT);
  await bench.wait(3);
  for (let shot = 0; shot < 200 && !arcade.status.game.scorecard.score; shot++) {
    link.hold(LEFT | FIRE);
    link.hold(LEFT);
    await bench.wait(0.2);
  }
  expect(arcade.status.game.scorecard.score).toBeGreaterThan(0);
  await bench.press(SERVICE);
  expect(arcade.choose("AUDITS").rows).toMatchObject({ COINS: "0", "LINK COINS": "1", GAMES: "1" });
});

test("the page works the menu, and does not pass for a wired service switch", async () => {
  const bench = new Bench();
  await bench.press(SERVICE, RIGHT, RIGHT);
  expect(bench.arcade.page.selected).toBe(2);
  await bench.press(SERVICE);
  expect(bench.arcade.cabinet.mode).toBe("attract");
  expect(bench.arcade.restart({ holding: "fire" }).wait(3.5).cabinet.mode).toBe("service");
});

test("a held button is let go a second after the cable is cut, and what is pressed meanwhile never happens", async () => {
  const bench = new Bench();
  const held: number[] = [];
  const { cabinet } = bench.arcade;
  const step = cabinet.step;
  cabinet.step = (input) => (held.push(input.held), step(input));
  bench.link.hold(LEFT);
  await bench.wait(3);
  expect(new Set(held.slice(2))).toEqual(new Set([LEFT]));

  bench.spoil = () => [];
  await bench.wait(1);
  expect(held.at(-1)).toBe(0);
  await bench.press(COIN, COIN);
  await bench.wait(1);
  expect(bench.switches.at(-1)).toBeUndefined();
  bench.spoil = (byte) => [byte];
  await bench.wait(1);
  expect([bench.switches.at(-1), cabinet.status.credits]).toEqual([0, 0]);
});

test("a wired switch is seen by the page, even if it opens again between two heartbeats", async () => {
  const bench = new Bench();
  await bench.wait(0.5);
  bench.arcade.down("thrust");
  await bench.wait(1 / 30);
  bench.arcade.up("thrust");
  await bench.wait(0.5);
  const { switches } = await bench.done(bench.link.report());
  const seen = bench.switches.filter(Boolean).map((mask) => switches[Math.log2(mask)].name);
  expect(new Set(seen)).toEqual(new Set(["thrust"]));
});

test("a request that comes again, since its reply was lost, is answered again and not done twice", async () => {
  const bench = new Bench();
  bench.link.close();
  const heard = vi.spyOn(bench.link, "receive");
  const record = new Uint8Array(backupOf(bench.arcade));
  for (const request of [
    line("expect", 1, record.length),
    line("put", 2, 0, ...record),
    line("restore", 3),
    line("restore", 3),
  ]) {
    bench.toCabinet.push(...request);
    await bench.wait(0.2);
  }
  expect(String(Buffer.concat(heard.mock.calls.flat())).match(/\$ok 3\*/g)).toHaveLength(2);
  expect(bench.arcade.stored.restores).toBe(1);
});

test("on a cable that loses and changes bytes, each coin pays once", async () => {
  const bench = new Bench();
  const rolls = fc.sample(fc.nat({ max: 9999 }), { seed: 3, numRuns: 9973, unbiased: true });
  let at = 0;
  bench.spoil = (byte) => {
    const roll = rolls[at++ % rolls.length];
    return roll < 30 ? [] : roll < 60 ? [byte ^ (1 << (roll % 8))] : [byte];
  };
  for (let coin = 0; coin < 40; coin++) await bench.press(COIN, 0, 0, 0);
  await bench.wait(5);
  expect(bench.arcade.status.credits).toBe(40);
});

test("noise, and lines with a byte wrong, do nothing, and no flood makes more than 40 calls in a frame", async () => {
  const [quiet, noisy] = [new Bench(), new Bench()];
  for (const { link } of [quiet, noisy]) link.close();
  const coin = line("hold", 1, COIN);
  for (let at = 0; at < coin.length; at++) {
    for (const wrong of Buffer.from("01789acf $*x\0")) {
      if (wrong === coin[at]) continue;
      noisy.toCabinet.push(...coin.with(at, wrong), 0);
      await Promise.all([quiet.wait(1 / 60), noisy.wait(1 / 60)]);
    }
  }
  noisy.toCabinet.push(...fc.sample(fc.nat(255), { seed: 4, numRuns: 50_000, unbiased: true }));
  await Promise.all([quiet.wait(5), noisy.wait(5)]);
  expect(noisy.arcade.cabinet.hash()).toBe(quiet.arcade.cabinet.hash());
  expect([quiet.mostCalls, noisy.mostCalls]).toEqual([1, 40]);
});

test("a frame that is short of time leaves the port alone, but a run of them does not starve it", async () => {
  const bench = new Bench();
  bench.arcade.frameMs = () => (bench.arcade.rig.stall(14), 14);
  await bench.wait(1 / 60);
  expect(bench.mostCalls).toBe(0);
  await bench.press(COIN);
  expect(bench.arcade.status.credits).toBe(1);
});

test("whole lines with any numbers in them never stop the cabinet", async () => {
  const word = fc.constantFrom(
    "hold",
    "report",
    "backup",
    "get",
    "expect",
    "put",
    "restore",
    "card",
    "test",
    "picture",
    "x",
  );
  const numbers = fc.array(fc.oneof(fc.nat(3), fc.nat(0xffff)), { maxLength: 7 });
  const bench = new Bench();
  bench.link.close();
  for (const [at, request] of fc.sample(fc.tuple(word, numbers), { seed: 5, numRuns: 400 }).entries()) {
    bench.toCabinet.push(...line(request[0], at, ...request[1]));
    await bench.wait(1 / 20);
  }
  await bench.wait(2);
  expect(bench.arcade.page?.title).not.toBe("THIS WAY UP");
});

describe("saved data", () => {
  test("goes through a store file to another board, whose audits count it", async () => {
    const played = signing({ set: { volume: 3 } });
    played.until("title");
    const from = new Bench({ flash: played.flash.copy() });
    const file = storeText(await from.done(from.link.backup()));
    expect(readStoreText(file).damaged).toBe(false);

    const to = new Bench();
    await to.done(to.link.restore(recordInStoreText(file)));
    await to.wait(0.5);
    expect(to.arcade.cabinet.mode).toBe("attract");
    const again = to.arcade.restart();
    expect(played.storedRows()).toHaveLength(1);
    expect([again.storedRows(), again.stored.settings.volume]).toEqual([played.storedRows(), 3]);
    expect(again.press("service").choose("AUDITS").rows).toMatchObject({ GAMES: "1", "BACKUPS PUT BACK": "1" });
  });

  test("comes whole when a report is asked for at the same time", async () => {
    const bench = new Bench({ set: { volume: 3 } });
    const [backup, report] = await bench.done(Promise.all([bench.link.backup(), bench.link.report()]));
    expect(new Uint8Array(backup)).toEqual(new Uint8Array(backupOf(bench.arcade)));
    expect(report.about.Release).toBe("9.9.9");
  });

  test("is put back while the test card is showing", async () => {
    const bench = new Bench();
    await bench.done(bench.link.showCard(true));
    await bench.done(bench.link.restore(backupOf(new Arcade({ set: { volume: 3 } }))));
    await bench.wait(0.5);
    expect([bench.arcade.stored.settings.volume, bench.arcade.status.screen]).toEqual([3, "title"]);
  });

  test("replaces every table, but lowers no count of money, and leaves the board its credits and its picture", async () => {
    const bench = new Bench({ flash: unbeatable(), set: { rotation: 180, rowOffset: 5, volume: 1 } });
    bench.arcade.press("coin", "coin");
    await bench.press(COIN);
    bench.arcade.cabinet.saver.saved.scoreResets = 1;
    const other = new Arcade({ set: { mirror: "on", volume: 3 } }).press("coin", "start1");
    await bench.done(bench.link.restore(backupOf(other)));
    expect(bench.arcade.stored).toMatchObject({
      credits: 3,
      coins: 2,
      linkCoins: 1,
      games: 1,
      scoreResets: 1,
      tables: [],
    });
    expect(bench.arcade.stored.settings).toMatchObject({ rotation: 180, rowOffset: 5, mirror: "off", volume: 3 });
    expect([bench.arcade.display.panel.rotation, bench.arcade.status.highScores]).toEqual([180, []]);
  });

  test("is not offered as a backup when the store could not be read", async () => {
    const flash = saveAll([{ credits: 3 }]);
    flash.readFails = () => true;
    const bench = new Bench({ flash });
    await expect(bench.done(bench.link.backup())).rejects.toThrow("cannot read its saved data");
    const heard = vi.spyOn(bench.link, "receive");
    bench.link.close();
    bench.toCabinet.push(...line("backup", 0xfe));
    await bench.wait(0.2);
    expect(String(Buffer.concat(heard.mock.calls.flat()))).toContain("$refused fe 1*");
  });

  test.each(["throws", "garbles", "only seems to fail"])(
    "is left alone by a restore on a store that %s",
    async (failure) => {
      const bench = new Bench({ flash: unbeatable() });
      const { flash, cabinet } = bench.arcade;
      const before = describeSaved(cabinet.saver.saved);
      if (failure === "only seems to fail") flash.onWrite = () => (flash.readFails = () => true);
      else flash.writing = failure;
      const restore = bench.link.restore(backupOf(new Arcade({ set: { coinage: "free" } })));
      await expect(bench.done(restore)).rejects.toThrow("nothing was changed");
      expect([describeSaved(cabinet.saver.saved), bench.arcade.status.coinage]).toEqual([before, "1c1p"]);
      Object.assign(flash, { writing: "works", onWrite() {}, readFails() {} });
      expect(describeSaved(bench.arcade.wait(11).stored)).toBe(before);
    },
  );

  test("is put back whole up to the limit, and refused past it before any of it is sent", async () => {
    const bench = new Bench({ flash: unbeatable() });
    const tooLarge = paddedRecord(LARGEST_RECORD_BYTES + 4);
    expect(() => recordInStoreText(storeText(tooLarge))).toThrow("3584 bytes");
    expect(() => recordInStoreText("Dear diary")).toThrow("not a file that Rubble saved");
    await expect(bench.done(bench.link.restore(tooLarge))).rejects.toThrow("3584 bytes");
    expect([bench.arcade.now < 200, bench.arcade.stored.tables.length]).toEqual([true, 4]);
    await bench.done(bench.link.restore(paddedRecord(LARGEST_RECORD_BYTES)));
    expect(bench.arcade.press("coin").stored).toMatchObject({
      credits: 1,
      restores: 1,
      unknownFields: { length: 892 },
    });
    await expect(bench.done(bench.link.backup())).rejects.toThrow("3584 bytes");
  });

  test("is left alone by a damaged record, and during a game", async () => {
    const bench = new Bench({ set: { volume: 3, coinage: "free" } });
    const record = backupOf(new Arcade());
    await expect(bench.done(bench.link.restore(record.slice(0, -1)))).rejects.toThrow("damaged");
    await bench.wait(0.1);
    await bench.press(START1);
    await expect(bench.done(bench.link.restore(record))).rejects.toThrow(BUSY);
    expect(bench.arcade.stored.settings.volume).toBe(3);
  });
});

test("the page's switch test sees every switch, and none spends a credit, starts a game or opens the menu", async () => {
  const bench = new Bench({ flash: saveAll([{ credits: 2 }]) });
  const { arcade, link } = bench;
  await bench.done(link.testSwitches(true));
  const { switches } = await bench.done(link.report());
  for (const { name } of switches) {
    arcade.down(name);
    await bench.wait(0.1);
    arcade.up(name);
    await bench.wait(0.1);
  }
  expect(bench.switches.reduce((all, closed) => all | closed)).toBe(2 ** switches.length - 1);
  expect(arcade.page.title).toBe("SWITCH TEST");
  await bench.done(link.testSwitches(false));
  await bench.wait(0.1);
  expect([arcade.status.screen, arcade.stored]).toMatchObject(["title", { credits: 3, coins: 1, games: 0 }]);
});

test("the page's corrections to the picture are kept, and its card goes when the page does", async () => {
  const bench = new Bench({ set: { volume: 3 } });
  const { arcade, link } = bench;
  const { settings } = await bench.done(link.report());
  await bench.done(link.setPicture({ ...settings, rotation: 90, inversion: "on", rowOffset: -20 }));
  await bench.wait(2);
  expect(arcade.page.title).toBe("THIS WAY UP");
  link.close();
  await bench.wait(1.1);
  expect([arcade.page, arcade.status.screen]).toEqual([undefined, "title"]);
  const again = arcade.restart();
  expect(again.display.panel).toMatchObject({ rotation: 90, mirror: false, invert: true, rowNudge: -20 });
  expect(again.stored.settings.volume).toBe(3);
});

test("a report has the release, the board, the last fault, free memory and the last game's frame times", async () => {
  const played = signing();
  played.until("title");
  const bench = new Bench({ flash: played.flash.copy(), restartCause: "RangeError: too many rocks" });
  bench.arcade.system.freeMemory = () => 43210;
  const text = reportText(await bench.done(bench.link.report()));
  expect(text).toMatch(/^- Release: 9\.9\.9\n- Board: Zoë's\n/);
  for (const words of ["RANGEERROR: TOO MANY ROCKS", "43210 bytes", "median 5 ms", "tuning arcade"])
    expect(text).toContain(words);
});

test("a new cabinet's report holds no frozen object, which on a board is in ROM and cannot be stringified", async () => {
  const bench = new Bench();
  const { stringify } = JSON;
  const frozen: string[] = [];
  const spy = vi.spyOn(JSON, "stringify").mockImplementation((whole) =>
    stringify(whole, (key, value) => {
      if (typeof value === "object" && Object.isFrozen(value)) frozen.push(key);
      return value;
    }),
  );
  await bench.done(bench.link.report()).finally(() => spy.mockRestore());
  expect(frozen).toEqual([]);
});

test("opening the menu from the page wakes a dimmed panel", async () => {
  const bench = new Bench();
  for (let tick = 0; tick < 10 * 60 * 60; tick++) bench.arcade.cabinet.parts.display.doze();
  expect(bench.arcade.display.brightness).toBe(25);
  await bench.press(SERVICE);
  expect([bench.arcade.cabinet.mode, bench.arcade.display.brightness]).toEqual(["service", 100]);
});

test.each([
  ["hold", SERVICE],
  ["card", 1],
])("%s brings its service page in a frame that presents no picture", async (word, number) => {
  const bench = new Bench();
  bench.link.close();
  bench.toCabinet.push(...line(word, 1, number));
  let isPresented = false;
  bench.arcade.frameMs = () => ((isPresented = true), 5);
  while (!bench.arcade.page) {
    isPresented = false;
    await bench.wait(1 / 60);
  }
  expect(isPresented).toBe(false);
});
