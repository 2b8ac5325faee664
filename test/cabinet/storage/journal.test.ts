import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SECTOR_BYTES } from "../../../hal/ports";
import { seal } from "../../../src/cabinet/storage/envelope";
import { load, StoreTrouble } from "../../../src/cabinet/storage/load";
import { LARGEST_RECORD_BYTES, writeRecord } from "../../../src/cabinet/storage/records";
import { packAll } from "../../../src/cabinet/ascii";
import { MOST_TABLES, Saved } from "../../../src/cabinet/storage/fields";
import { Random } from "../../../src/core/random";
import { atEveryCut, FakeFlash } from "../support/fake-flash";
import { anySaved, describeSaved, powerOn, recover, sample, saveAll, settle } from "../support/saved-states";

const states = fc.sample(anySaved, { seed: 6, numRuns: 4 });
const found = (flash) => describeSaved(recover(flash));
const coins = (...counts) => counts.map((it) => ({ coins: it }));
const upTo = (count) => Array.from({ length: count }, (_, n) => n + 1);

function fillWithJunk(flash, junk) {
  for (let sector = 0; sector < flash.sectors; sector++) flash.written.set(sector, junk(sector));
  return flash;
}

/** Makes a change, and checks that a cut at any step of saving it leaves the state before or after. Returns the cuts. */
function changeThroughCuts(saver, flash, change, afterCut = () => {}) {
  const before = found(flash);
  change(saver.saved);
  const allowed = [before, describeSaved(saver.saved)];
  let cuts = 0;
  atEveryCut(flash, (cut) => {
    const { saved, damaged } = load(cut);
    if (damaged || !allowed.includes(describeSaved(saved))) expect.fail(`Cut ${cuts} left another state, or damage`);
    afterCut(cut, cuts++);
  });
  expect(settle(saver)).toBe(true);
  flash.onWrite = flash.onErase = () => {};
  expect(found(flash)).toBe(allowed[1]);
  return cuts;
}

describe("a power cut", () => {
  it("leaves the old state or the new one, whole, at every byte, and so does a second cut after it", () => {
    const flash = saveAll([{}]);
    const saver = powerOn(flash);
    let cuts = 0;
    const cutAgain = (cut, n) => {
      if (n % 97 === 0) cuts += changeThroughCuts(powerOn(cut), cut, (it) => it.coins--);
    };
    for (const state of states) {
      const first = changeThroughCuts(
        saver,
        flash,
        (it) => Object.assign(it, state, { coins: 9 }),
        saver.saved.coins ? cutAgain : undefined,
      );
      cuts += first;
    }
    expect(cuts).toBeGreaterThan(3000);
  });

  it("does the same while a full journal erases sectors and copies old parts forward", () => {
    const flash = saveAll([states[0]]);
    const saver = powerOn(flash);
    const oneMore = (it) => (it.coins = (it.coins + 1) % 1000);
    while (flash.erases.length === 0) settle(saver, oneMore);
    const lastWrite = () => flash.writes.at(-1).address % SECTOR_BYTES;
    const erasesBefore = flash.erases.length;
    const copiesAtCuts = [];
    while (flash.erases.length < erasesBefore + 3) {
      const { length } = flash.writes;
      if (lastWrite() > 60 && lastWrite() < SECTOR_BYTES - 130) settle(saver, oneMore);
      else copiesAtCuts.push(changeThroughCuts(saver, flash, oneMore) && flash.writes.length - length - 2);
    }
    expect(Math.max(...copiesAtCuts)).toBeGreaterThan(3);
  });

  it.each([1, 2])("loses nothing at any byte of taking over format %i", (format) => {
    const flash = new FakeFlash({ record1: sample(format) });
    expect(changeThroughCuts(powerOn(flash), flash, () => {})).toBeGreaterThan(300);
    const taken = found(flash);
    flash.records = {};
    expect([found(flash), recover(flash).coins]).toEqual([taken, 1234]);
  });
});

describe("the journal", () => {
  it("takes a few bytes for a coin, and none when nothing has changed", () => {
    const flash = saveAll([states[0]]).copy();
    saveAll([{}, { coins: 5 }, { coins: 5 }], flash);
    expect(flash.writes.flatMap((it) => [...it.bytes]).length).toBeLessThanOrEqual(60);
  });

  it("wins over the records that it took over", () => {
    expect(recover(saveAll(coins(5), new FakeFlash({ record0: sample(2) }))).coins).toBe(5);
  });

  it("keeps every state through several laps, wears its sectors alike, and has little to read at power-on", () => {
    const flash = saveAll([states[1]]);
    for (let run = 0; run < 40; run++) powerOn(saveAll(coins(...upTo(400)), flash)).tidy(60, false);
    expect(found(flash)).toBe(describeSaved({ ...states[1], coins: 400 }));
    const erases = upTo(flash.sectors).map((n) => flash.erases.filter((it) => it === n - 1).length);
    expect([Math.min(...erases) >= 2, Math.max(...erases) - Math.min(...erases)]).toEqual([true, 1]);
    let reads = 0;
    flash.readFails = () => void reads++;
    load(flash);
    expect(reads).toBeLessThan(20);
  });

  it("holds the most tables with the longest names, and drops none of them for another", () => {
    const longest = { lastFault: packAll("x".repeat(60)), ownGame: "x".repeat(32), tables: [] };
    const saved = Object.assign(new Saved(), states[0], longest);
    const names = upTo(MOST_TABLES).map((n) => `${`${n}`.padEnd(24, "x")}/gentle`);
    for (const name of [...names, "late/arcade"]) while (saved.openTable(name).enter(100));
    const flash = saveAll([saved, ...coins(...upTo(600))]);
    expect([saved.open.kept, recover(flash).tables.map((it) => it.name)]).toEqual([false, names]);
    // The rest of the limit is for counts and settings that have their defaults here.
    expect(writeRecord(saved).byteLength).toBeLessThan(LARGEST_RECORD_BYTES - 200);
  });

  it("goes on in order when its sequence number wraps", () => {
    const flash = new FakeFlash();
    const entry = new Int32Array(5);
    seal(entry, (entry.length << 16) | (1 << 8) | 3, 2 ** 31 - 300);
    flash.write(0, entry.buffer);
    for (const count of upTo(8)) {
      saveAll(coins(...upTo(count * 20)), flash);
      expect(load(flash)).toMatchObject({ damaged: false, saved: { coins: count * 20 } });
    }
  });

  it("is not written at power-on, in whatever order its tables were opened, filled and emptied", () => {
    const steps = fc.array(fc.tuple(fc.constantFrom("a", "b", "c", "d"), fc.constantFrom("open", "fill", "empty")));
    const check = (changes) => {
      const flash = saveAll([{}]);
      const saver = powerOn(flash);
      for (const [name, step] of changes) {
        const table = saver.saved.openTable(name);
        if (step === "fill") table.enter(100);
        if (step === "empty") table.rows = [];
        saver.saved.openTable(name);
        saver.save();
      }
      settle(saver);
      expect([found(flash), saveAll([{}], flash.copy()).writes]).toEqual([describeSaved(saver.saved), []]);
    };
    fc.assert(fc.property(steps, check), { seed: 2 });
  });

  it("does not bring back a table that was emptied", () => {
    const flash = saveAll([states[2]]);
    const saver = powerOn(flash);
    saver.saved.tables[0].rows = [];
    saver.saveAll();
    expect(found(saveAll(coins(1), flash))).toBe(describeSaved({ ...saver.saved, coins: 1 }));
  });
});

describe("flash that is not as it should be", () => {
  const random = new Random(3);
  const blank = () => new Uint8Array(SECTOR_BYTES).fill(0xff);

  it.each([
    ["random bytes", () => blank().map(() => random.next())],
    ["zeros", () => new Uint8Array(SECTOR_BYTES)],
    ["an empty file system's marks", () => blank().fill(0x29, 252, 256)],
    ["old records", () => ((bytes) => (bytes.set(sample(2), 32), bytes))(blank())],
  ])("takes %s from other firmware for a new cabinet, and erases them as it needs to", (_, junk) => {
    const flash = fillWithJunk(new FakeFlash(), junk);
    const saver = powerOn(flash);
    expect([saver.damaged, saver.trouble]).toEqual([false, ""]);
    for (const count of upTo(1000)) saver.save((saver.saved.coins = count));
    expect(recover(flash).coins).toBe(1000);
  });

  it("passes over worn sectors, whether they fail to write or to erase", () => {
    const flash = new FakeFlash();
    flash.written.set(3, new Uint8Array(SECTOR_BYTES));
    for (const sector of [0, 1, 3, 4, 6]) flash.worn.add(sector);
    const saver = powerOn(flash);
    for (const count of upTo(500)) expect(saver.save((saver.saved.coins = count))).toBe(true);
    settle(saver);
    saver.tidy(600, false);
    expect(load(flash)).toMatchObject({ damaged: false, saved: { coins: 500 } });
    expect(flash.erases).toEqual([...flash.worn]);
  });

  it("goes on saving though every sector fails after its first entry", () => {
    const flash = saveAll([states[0]]);
    flash.onWrite = (address, bytes) => {
      if (Buffer.from(bytes).indexOf("RUBL") === 0) flash.writing = address % SECTOR_BYTES ? "garbles" : "works";
    };
    const saver = powerOn(flash);
    for (const count of upTo(200)) expect(saver.save((saver.saved.coins = count))).toBe(true);
    expect(found(flash)).toBe(describeSaved({ ...states[0], coins: 200 }));
  });

  it.each(["throws", "does nothing", "garbles"])("keeps the last state while each write %s", (failure) => {
    const flash = saveAll([states[0], { coins: 2 }]);
    const saver = powerOn(flash);
    flash.writing = failure;
    for (const count of upTo(100)) expect(saver.save((saver.saved.coins = 2 + count))).toBe(false);
    expect([saver.trouble, found(flash)]).toEqual([StoreTrouble.unwritable, describeSaved({ ...states[0], coins: 2 })]);
    flash.writing = "works";
    saver.tidy(600, false);
    expect([saver.save(), saver.trouble, recover(flash).coins]).toEqual([true, "", 102]);
  });

  it("does not bring back a change that was undone after a write that only seemed to fail", () => {
    const flash = saveAll(coins(1));
    const saver = powerOn(flash);
    flash.readFails = () => true;
    saver.save((saver.saved.coins = 2));
    flash.readFails = () => false;
    saver.save((saver.saved.coins = 1));
    expect(recover(flash).coins).toBe(1);
  });

  it("loses at most the last change to a flipped bit, once each part has been copied forward", () => {
    const flash = saveAll([states[3], ...coins(...upTo(400))]);
    const allowed = [399, 400].map((count) => describeSaved({ ...states[3], coins: count }));
    for (const bytes of flash.written.values()) {
      for (let at = 0; at < SECTOR_BYTES; at += 13) {
        bytes[at] ^= 1 << (at & 7);
        if (!allowed.includes(found(flash))) expect.fail(`Byte ${at} lost more`);
        bytes[at] ^= 1 << (at & 7);
      }
    }
  });

  it("reports each flipped bit that changes the state, unless it is in the very last entry", () => {
    const flash = saveAll([states[3], ...coins(...upTo(80))]);
    const saver = powerOn(flash);
    const table = saver.saved.openTable("classic/arcade");
    for (const count of upTo(12)) {
      settle(saver, (it) => (it.playSeconds = count));
      settle(saver, (it) => (count % 4 ? it.coins++ : (table.rows = table.rows.slice(1))));
    }
    const beforeLast = found(flash);
    const { length } = flash.writes;
    settle(saver, (it) => it.coins++);
    const whole = found(flash);
    let reported = 0;
    for (const [sector, bytes] of flash.written) {
      for (let at = 0; at < SECTOR_BYTES; at++) {
        bytes[at] ^= 1 << (at % 7);
        const { saved, damaged } = load(flash);
        bytes[at] ^= 1 << (at % 7);
        const isLast = sector * SECTOR_BYTES + at >= flash.writes[length].address;
        const state = describeSaved(saved);
        if (state !== whole && damaged) reported++;
        else if (state !== whole && !(isLast && state === beforeLast)) expect.fail(`Byte ${at} of ${sector} is silent`);
      }
    }
    expect([flash.written.size, reported > 500]).toEqual([2, true]);
  });

  it.each([
    ["zeros over the last two entries", (bytes, last, before) => bytes.fill(0, before, last + 8)],
    [
      "a wrong length before a torn entry",
      (bytes, last, before) => ((bytes[before + 7] ^= 1), bytes.fill(0xff, last + 12)),
    ],
  ])("does not take %s for a cut", (_, spoil) => {
    const flash = saveAll(coins(1, 2, 3));
    spoil(flash.written.get(0), flash.writes.at(-1).address, flash.writes.at(-2).address);
    expect(load(flash)).toMatchObject({ damaged: true, saved: { coins: 1 } });
  });

  it("says once that a change was lost, and keeps the rest", () => {
    const flash = saveAll([{ games: 7 }, { restarts: 3 }, { coins: 5 }]);
    flash.written.get(0)[flash.writes[1].address + 20] ^= 1;
    expect(load(flash)).toMatchObject({ damaged: true, saved: { games: 7, restarts: 0, coins: 5 } });
    expect(load(saveAll([{}], flash))).toMatchObject({ damaged: false, saved: { games: 7, coins: 5 } });
  });

  it("keeps the other parts if one holds what no cabinet writes", () => {
    const flash = saveAll([{ credits: 1000, restarts: 3 }]);
    expect(load(flash)).toMatchObject({ damaged: true, saved: { credits: 0, restarts: 3 } });
  });

  it("is neither written nor erased if it cannot be read, but one failed read is shrugged off", () => {
    const flash = saveAll(coins(7)).copy();
    flash.written.set(9, new Uint8Array(SECTOR_BYTES));
    let reads = 0;
    flash.readFails = () => ++reads === 2;
    expect(load(flash)).toMatchObject({ trouble: "", saved: { coins: 7 } });
    flash.readFails = (address) => address === 0;
    const saver = powerOn(flash);
    saver.tidy(1e6, false);
    expect([saver.save(), saver.trouble, flash.writes, flash.erases]).toEqual([false, StoreTrouble.unreadable, [], []]);
  });

  it("is neither written nor erased once a later release has written to it", () => {
    const flash = saveAll(coins(7)).copy();
    const entry = new Int32Array(9);
    seal(entry, (entry.length << 16) | 4, 50);
    flash.written.set(5, new Uint8Array(SECTOR_BYTES).fill(0xff));
    flash.written.get(5).set(new Uint8Array(entry.buffer));
    saveAll(coins(8), flash);
    expect([load(flash).trouble, flash.writes, flash.erases]).toEqual([StoreTrouble.newer, [], []]);
  });
});
