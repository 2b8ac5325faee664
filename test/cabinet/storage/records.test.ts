import { describe, expect, it } from "vitest";
import { seal } from "../../../src/cabinet/storage/envelope";
import { load, StoreTrouble } from "../../../src/cabinet/storage/saver";
import { writeRecord } from "../../../src/cabinet/storage/records";
import { Saved } from "../../../src/cabinet/storage/fields";
import { FakeFlash } from "../support/fake-flash";
import { recover, saveAll } from "../support/saved-states";

function record(credits: number, sequence: number, format = 2) {
  const words = new Int32Array(writeRecord(Object.assign(new Saved(), { credits })));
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
