import { describe, expect, it } from "vitest";
import { seal } from "../../../src/cabinet/storage/envelope";
import { load, StoreTrouble } from "../../../src/cabinet/storage/load";
import { writeRecord } from "../../../src/cabinet/storage/records";
import { Saved } from "../../../src/cabinet/storage/fields";
import { FakeFlash } from "../support/fake-flash";
import { recover, saveAll, withScore } from "../support/saved-states";

function record(credits: number, sequence: number, format = 2, rest = new Saved()) {
  const words = new Int32Array(writeRecord(Object.assign(new Saved(), rest, { credits })));
  seal(words, format, sequence);
  return new Uint8Array(words.buffer);
}

describe("of an earlier release's two records", () => {
  it.each([
    [1, 2, 8],
    [3, 2, 7],
    [2 ** 30 - 1, 0, 8],
  ])("the later of numbers %i and %i is taken over", (first, second, credits) => {
    expect(recover(new FakeFlash({ record0: record(7, first), record1: record(8, second) })).credits).toBe(credits);
  });

  it("one with any bit flipped gives way to the other", () => {
    for (let bit = 0; bit < 8 * record(8, 2).length; bit++) {
      const record1 = record(8, 2);
      record1[bit >> 3] ^= 1 << (bit & 7);
      expect(load(new FakeFlash({ record0: record(7, 1), record1 }))).toMatchObject({
        damaged: false,
        saved: { credits: 7 },
      });
    }
  });

  it("if neither is whole, the cabinet starts afresh and says so", () => {
    const flash = new FakeFlash({ record0: new Uint8Array(496), record1: new Uint8Array(3) });
    expect(load(flash).damaged).toBe(true);
    expect(load(saveAll([{ credits: 2 }], flash))).toMatchObject({ damaged: false, saved: { credits: 2 } });
  });

  it("if one is from a newer version, the other is read and nothing is written", () => {
    const flash = saveAll([{ credits: 1 }], new FakeFlash({ record0: record(7, 1), record1: record(8, 2, 9) }));
    expect(load(flash)).toMatchObject({ trouble: StoreTrouble.newer, saved: { credits: 7 } });
    expect(flash.writes).toEqual([]);
  });

  it("if one cannot be read, the journal stays empty, so that a later power-on can take it over", () => {
    const flash = new FakeFlash({ record0: record(7, 1), record1: record(8, 2) });
    flash.readFails = (key) => key === "record1";
    expect(load(saveAll([{ credits: 1 }], flash)).trouble).toBe(StoreTrouble.unreadable);
    expect(recover(flash.copy()).credits).toBe(8);
  });
});

describe.each([
  ["this release", {}],
  ["3.0.0, which did not note the record that it took over", { recordsSeen: undefined }],
])("after %s, and then a return to a release that keeps records", (_, asWritten) => {
  const TABLE = "classic/arcade";
  const scoresIn = (flash) =>
    recover(flash)
      .openTable(TABLE)
      .rows.map((it) => it.score);
  const old = (...scores) => Object.assign(withScore(TABLE, ...scores), { coins: 10, games: 9 });

  function upgraded(saves = 0) {
    const played = {
      ...asWritten,
      credits: 5,
      coins: 50,
      linkCoins: 2,
      tables: withScore(TABLE, 900, 500, 500).tables,
    };
    const coins = Array.from({ length: saves }, (_, n) => ({ restarts: n }));
    return saveAll([asWritten, played, ...coins], new FakeFlash({ record0: record(1, 1, 2, old(500, 500)) }));
  }

  function returned(flash, changes) {
    const record1 = record(3, 2, 2, Object.assign(old(700, 500, 500), changes));
    return Object.assign(flash.copy(), { records: { ...flash.records, ...new FakeFlash({ record1 }).records } });
  }

  it("nothing changes if that saved nothing, and power-on writes no more", () => {
    const flash = saveAll([{}], upgraded());
    expect([recover(flash).credits, scoresIn(flash), saveAll([{}], flash.copy()).writes]).toEqual([
      5,
      [900, 500, 500],
      [],
    ]);
  });

  it.each([{ coins: 12 }, { settings: { ...new Saved().settings, ships: 5 } }])(
    "what it saved stands, once, and the tables are merged: %#",
    (changes) => {
      const flash = returned(upgraded(), changes);
      expect(recover(flash)).toMatchObject({ credits: 3, linkCoins: 2, ...changes });
      saveAll([{ credits: 4 }], flash);
      expect([recover(flash).credits, scoresIn(flash)]).toEqual([4, [900, 700, 500, 500]]);
    },
  );

  it("its scores are merged, and its higher counts stand, when the journal's first entry has gone", () => {
    const flash = upgraded(2000);
    flash.erase(0);
    expect(scoresIn(returned(flash, { coins: 12 }))).toEqual([900, 700, 500, 500]);
    expect(recover(returned(flash, { coins: 60 }))).toMatchObject({ credits: 3, coins: 60 });
  });

  it("damage to the record that was taken over does not bring back the one before", () => {
    const flash = saveAll([{ credits: 4 }], returned(upgraded(), { coins: 12 }));
    flash.records = { ...flash.records, record1: "00000000" };
    expect(load(flash)).toMatchObject({ damaged: false, saved: { credits: 4 } });
  });

  it("scores that were reset stay so", () => {
    const flash = saveAll([{ ...asWritten, scoreResets: 1, tables: [] }], upgraded());
    expect(scoresIn(flash)).toEqual([]);
  });
});
