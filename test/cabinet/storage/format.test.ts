import fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { unpack } from "../../../src/cabinet/ascii";
import { BODY_AT, seal } from "../../../src/cabinet/storage/envelope";
import { decode, encode, FORMAT, RECORD_WORDS } from "../../../src/cabinet/storage/format";
import { Records } from "../../../src/cabinet/storage/records";
import { Saved } from "../../../src/cabinet/storage/saved";
import { Random } from "../../../src/core/random";
import { FakeFlash } from "../support/fake-flash";
import { anySaved, describeSaved, recover } from "../support/saved-states";

const holding = (bytes: Uint8Array) => new FakeFlash(new Map([["record0", bytes]]));

describe("format 1", () => {
  const hex = readFileSync(new URL("fixtures/format-1.hex", import.meta.url), "utf8");
  const sample = Uint8Array.from(Buffer.from(hex.replace(/\s/g, ""), "hex"));

  it("reads the stored sample", () => {
    const saved = recover(holding(sample));
    expect(saved).toMatchObject({ credits: 7, halfCredit: true, coins: 1234, games: 987, playSeconds: 86461 });
    expect(saved).toMatchObject({ restarts: 2, restartsInARow: 1 });
    expect(saved.timing).toEqual({ frames: 9000, median: 6, p99: 12, worst: 18, late: 3 });
    expect(saved.settings).toEqual({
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
    expect(saved.tables.map((table) => table.rows.map((row) => `${row.initials} ${row.score}`))).toEqual([
      ["TOP 9999990", "A 1 4200", "TIE 4200"],
      ["GEN 20"],
      [..."ABCDEFGHIJ"].map((letter, rank) => `${letter}XZ ${10_000 - rank * 1000}`),
      [],
    ]);
  });

  it("writes the stored sample again, byte for byte", () => {
    const words = encode(recover(holding(sample)));
    seal(words, FORMAT, 41);
    expect(new Uint8Array(words.buffer)).toEqual(sample);
  });

  it("gives back any state", () => {
    const check = (saved: Saved) => {
      expect(describeSaved(decode(encode(saved)) as Saved)).toBe(describeSaved(saved));
    };
    fc.assert(fc.property(anySaved, check), { seed: 1, numRuns: 200 });
  });
});

describe("the decoder", () => {
  it("takes 10,000 runs of random bytes for damage", () => {
    const random = new Random(2);
    const outcomes = new Set<boolean>();
    for (let run = 0; run < 10_000; run++) {
      const bytes = new Uint8Array(run % 2 ? RECORD_WORDS * 4 : random.below(1000)).map(() => random.next());
      if (run % 3 && bytes.length > 8) bytes.set([0x52, 0x55, 0x42, 0x4c, 1, 0, 0, 0]);
      outcomes.add(new Records(holding(bytes)).lost);
    }
    expect([...outcomes]).toEqual([true]);
  });

  it("accepts, of 30,000 altered records with good checksums, only those that a cabinet could have written", () => {
    const random = new Random(3);
    const originals = fc.sample(anySaved, { seed: 3, numRuns: 50 }).map((it) => encode(it));
    const odd = [-1, 0, 1, 2, 4, 11, 99, 100, 9_999_990, 10_000_000, 1e9, 2 ** 31 - 1, -(2 ** 31), 0x414141];
    const body = (words: Int32Array) => words.subarray(BODY_AT, -1).join();
    let accepted = 0;
    for (let run = 0; run < 30_000; run++) {
      const words = originals[run % 50].slice(0, run % 100 ? RECORD_WORDS : random.between(4, RECORD_WORDS - 1));
      for (let edits = random.between(1, 3); edits > 0; edits--) {
        const at = random.between(BODY_AT, words.length - 1);
        words[at] = [odd[random.below(odd.length)], words[at] ^ (1 << random.below(32)), random.next()][run % 3];
      }
      seal(words, FORMAT, run);
      const { saved, lost } = new Records(holding(new Uint8Array(words.buffer)));
      if (lost) continue;
      accepted++;
      expect(isSane(saved) && body(encode(saved))).toBe(body(words));
    }
    expect(accepted).toBeGreaterThan(1000);
    expect(accepted).toBeLessThan(15_000);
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
