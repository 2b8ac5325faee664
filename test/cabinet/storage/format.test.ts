import fc from "fast-check";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { FlashFile } from "../../../hal/hosts/headless/flash-file";
import { packAll, unpack } from "../../../src/cabinet/ascii";
import { BODY_AT, seal } from "../../../src/cabinet/storage/envelope";
import { readRecords, writeRecord } from "../../../src/cabinet/storage/records";
import { Saved } from "../../../src/cabinet/storage/fields";
import { Random } from "../../../src/core/random";
import { FakeFlash } from "../support/fake-flash";
import { anySaved, describeSaved, recover, sample, saveAll, TABLES } from "../support/saved-states";

const holding = (bytes: Uint8Array) => new FakeFlash({ record0: bytes });

const field = (tag: number, ...words: number[]) => [(tag << 16) | words.length, ...words];

function recordOf(...body: number[]) {
  const words = Int32Array.of(0, 0, 0, ...body, 0);
  seal(words, 2, 1);
  return holding(new Uint8Array(words.buffer));
}

describe.each([1, 2])("the stored sample of format %i", (format) => {
  it("opens whole", () => {
    const saved = recover(holding(sample(format)));
    expect(saved).toMatchObject({ credits: 7, halfCredit: true, coins: 1234, games: 987, playSeconds: 86461 });
    expect(saved).toMatchObject({ restarts: 2, restartsInARow: 1 });
    expect(saved.timing).toEqual({ frames: 9000, median: 6, p99: 12, worst: 18, late: 3 });
    expect(saved.settings).toMatchObject({
      game: "deluxe",
      tuning: "arcade",
      ships: 5,
      bonus: 15000,
      coinage: "2c1p",
      volume: 4,
      attractSound: "on",
      brightness: 80,
      idleDimming: "off",
      rotation: 270,
      mirror: "on",
      inversion: "off",
      colourOrder: "swapped",
    });
    expect(saved.lastFault.map(unpack).join("")).toBe("WATCHDOG");
    const rowsOf = (name: string) => saved.openTable(name).rows.map((row) => `${row.initials} ${row.score}`);
    expect(TABLES.map(rowsOf)).toEqual([
      ["TOP 9999990", "A 1 4200", "TIE 4200"],
      ["GEN 20"],
      [..."ABCDEFGHIJ"].map((letter, rank) => `${letter}XZ ${10_000 - rank * 1000}`),
      [],
    ]);
    expect([saved.playTicks, saved.serviceSwitchUsed, rowsOf("my-game/arcade")]).toEqual(
      format === 1 ? [0, false, []] : [42, true, ["OWN 730"]],
    );
  });
});

it.each([
  ["1.0.0", 129, ["AAB 40", "AAA 1710", "AAA 660"]],
  ["1.1.0", 102, ["AAA 20", "ABA 1100", "AAA 730"]],
])("a store that release %s played on opens whole, and is whole after a save", (release, playSeconds, rows) => {
  const store = new FlashFile(fileURLToPath(new URL(`fixtures/store-${release}.txt`, import.meta.url)));
  const flash = Object.assign(new FakeFlash(), { records: store.records });
  const before = recover(flash);
  expect(before).toMatchObject({ credits: 2, halfCredit: true, coins: 13, games: 4, playSeconds });
  expect(before.settings).toMatchObject({ game: "deluxe", tuning: "gentle", ships: 2, volume: 3, rotation: 180 });
  expect(before.tables.flatMap((it) => it.rows.map((row) => `${row.initials} ${row.score}`))).toEqual(rows);
  const after = recover(saveAll([{ coins: 14 }], flash));
  expect(describeSaved(after)).toBe(describeSaved(Object.assign(before, { coins: 14 })));
});

describe("format 2", () => {
  it("gives a missing field its default", () => {
    const expected = Object.assign(new Saved(), { credits: 5 });
    expect(describeSaved(recover(recordOf(...field(1, 5))))).toBe(describeSaved(expected));
  });

  it("carries a field that it does not know through every save", () => {
    const unknown = [...field(900, -1, 0, 7), ...field(0x8001)];
    const flash = saveAll([{ credits: 6 }, { credits: 7 }], recordOf(...unknown, ...field(1, 5)));
    expect(recover(flash).credits).toBe(7);
    expect(new Int32Array(writeRecord(recover(flash))).join()).toContain(unknown.join());
  });

  it("takes the default for a value that it does not offer, but keeps the name of any game", () => {
    const flash = saveAll(
      [{ credits: 1 }],
      recordOf(...field(66, ...packAll("9")), ...field(64, ...packAll("my-game"))),
    );
    expect(recover(flash).settings).toMatchObject({ ships: 3, game: "my-game" });
  });

  it("gives back any state, from the journal and from a record", () => {
    const check = (saved: Saved) => {
      expect(describeSaved(recover(saveAll([saved])))).toBe(describeSaved(saved));
      expect(describeSaved(recover(holding(new Uint8Array(writeRecord(saved)))))).toBe(describeSaved(saved));
    };
    fc.assert(fc.property(anySaved, check), { seed: 1, numRuns: 200 });
  });
});

describe("the decoder", () => {
  it("takes 10,000 runs of random bytes for damage", () => {
    const random = new Random(2);
    const outcomes = new Set<boolean>();
    for (let run = 0; run < 10_000; run++) {
      const bytes = new Uint8Array(run % 2 ? 496 : random.between(1, 1000)).map(() => random.next());
      if (run % 3 && bytes.length > 8) bytes.set([0x52, 0x55, 0x42, 0x4c, 1 + (run & 1), 0, 0, 0]);
      outcomes.add(readRecords([bytes.buffer]).damaged);
    }
    expect([...outcomes]).toEqual([true]);
  });

  it.each([1, 2])("accepts, of 10,000 altered records of format %i with good checksums, only sane ones", (format) => {
    const random = new Random(3);
    const original = new Int32Array(sample(format).buffer);
    const odd = [-1, 0, 1, 2, 4, 11, 99, 100, 9_999_990, 10_000_000, 1e9, 2 ** 31 - 1, -(2 ** 31), 0x414141];
    let accepted = 0;
    for (let run = 0; run < 10_000; run++) {
      const words = original.slice(0, run % 100 ? undefined : random.between(4, original.length - 1));
      for (let edits = random.between(1, 3); edits > 0; edits--) {
        const at = random.between(BODY_AT, words.length - 1);
        words[at] = [odd[random.below(odd.length)], words[at] ^ (1 << random.below(32)), random.next()][run % 3];
      }
      seal(words, format, run);
      const saved = readRecords([words.buffer]).latest?.saved;
      if (!saved) continue;
      accepted++;
      expect(isSane(saved) && describeSaved(readRecords([writeRecord(saved)]).latest.saved)).toBe(describeSaved(saved));
    }
    expect(accepted).toBeGreaterThan(300);
    expect(accepted).toBeLessThan(5000);
  });
});

function isSane({ credits, coins, games, playSeconds, restarts, settings, tables, lastFault }: Saved) {
  const ordered = (scores: number[]) => scores.every((it, rank) => it > 0 && it <= (scores[rank - 1] ?? 9_999_990));
  return (
    credits >= 0 &&
    credits <= 99 &&
    [coins, games, playSeconds, restarts].every((it) => it >= 0 && it < 1e9) &&
    !Object.values<unknown>(settings).includes(undefined) &&
    /^[ -~]*$/.test(lastFault.map(unpack).join("")) &&
    tables.every(({ rows }) => rows.every((it) => /^[A-Z0-9 ]{3}$/.test(it.initials))) &&
    tables.every(({ rows }) => ordered(rows.map((it) => it.score)))
  );
}
