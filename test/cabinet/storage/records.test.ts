import { describe, expect, it } from "vitest";
import { LAST_SEQUENCE, seal } from "../../../src/cabinet/storage/envelope";
import { encode, FORMAT } from "../../../src/cabinet/storage/format";
import { Records, StoreTrouble } from "../../../src/cabinet/storage/records";
import { Saved } from "../../../src/cabinet/storage/saved";
import { FakeFlash } from "../support/fake-flash";
import { recover, saveAll } from "../support/saved-states";

const credits = (...counts: number[]) => counts.map((it) => ({ credits: it }));

function sealed(words: Int32Array, format: number, sequence: number) {
  seal(words, format, sequence);
  return new Uint8Array(words.buffer);
}

describe("the two records", () => {
  it("are written in turn, across restarts too", () => {
    const flash = saveAll(credits(4), saveAll(credits(1, 2, 3)));
    expect(flash.writes.map((it) => it.key)).toEqual(["record0", "record1", "record0", "record1"]);
    expect(recover(flash).credits).toBe(4);
  });

  it("are not written when nothing has changed", () => {
    expect(saveAll(credits(0, 1, 1, 1)).writes).toHaveLength(1);
    expect(saveAll(credits(1), new FakeFlash(saveAll(credits(1)).image)).writes).toEqual([]);
  });

  it("keep their order while the sequence number wraps", () => {
    const flash = new FakeFlash(new Map([["record0", sealed(encode(new Saved()), FORMAT, LAST_SEQUENCE - 2)]]));
    for (let count = 1; count <= 6; count++) expect(recover(saveAll(credits(count), flash)).credits).toBe(count);
    expect(new Int32Array(flash.writes[5].bytes.buffer)[2]).toBe(3);
  });

  it("replace a damaged record before the good one", () => {
    const flash = saveAll(credits(1, 2));
    flash.image.set("record1", new Uint8Array(3));
    const records = new Records(flash);
    expect(records).toMatchObject({ lost: false, trouble: "", saved: { credits: 1 } });
    expect(saveAll(credits(5), flash).writes[2].key).toBe("record1");
  });

  it("start afresh, and say so, when neither is whole", () => {
    const flash = new FakeFlash(new Map(["record0", "record1"].map((key) => [key, new Uint8Array(496)])));
    expect(new Records(flash).lost).toBe(true);
    expect(recover(saveAll(credits(2), flash)).credits).toBe(2);
  });

  it.each(["record0", "record1"])("are never written while %s is from a newer version, of whatever length", (key) => {
    const { image } = saveAll(credits(7, 8));
    const flash = new FakeFlash(new Map([...image, [key, sealed(new Int32Array(300), FORMAT + 1, 9)]]));
    expect(new Records(flash)).toMatchObject({
      trouble: StoreTrouble.newer,
      saved: { credits: key === "record0" ? 8 : 7 },
    });
    expect(saveAll(credits(1, 2, 3), flash).writes).toEqual([]);
  });

  it("are never written while one cannot be read", () => {
    const flash = new FakeFlash(saveAll(credits(7, 8)).image);
    flash.readFails = (key) => key === "record1";
    expect(new Records(flash)).toMatchObject({ trouble: StoreTrouble.unreadable, saved: { credits: 7 } });
    expect(saveAll(credits(1, 2), flash).writes).toEqual([]);
  });

  it("shrug off a read that fails once", () => {
    const flash = saveAll(credits(7, 8));
    let reads = 0;
    flash.readFails = () => ++reads === 2;
    expect(new Records(flash)).toMatchObject({ trouble: "", saved: { credits: 8 } });
  });

  it.each(["throws", "does nothing", "only erases"] as const)("keep the good one when each write %s", (failure) => {
    const flash = saveAll(credits(1, 2));
    const records = new Records(flash);
    flash.writing = failure;
    for (records.saved.credits = 3; records.saved.credits < 6; records.saved.credits++) {
      expect(records.write()).toBe(false);
      expect(recover(flash).credits).toBe(2);
    }
    expect(records.trouble).toBe(StoreTrouble.unwritable);

    flash.writing = "works";
    expect(records.write()).toBe(true);
    expect([records.trouble, recover(flash).credits]).toEqual(["", 6]);
  });

  it("keep the good one when a second write follows one that failed in silence", () => {
    const flash = saveAll(credits(1, 2));
    flash.writing = "only erases";
    expect(recover(saveAll(credits(3, 4), flash)).credits).toBe(2);
  });

  it("do not bring back a change that was undone after a write that only seemed to fail", () => {
    const flash = saveAll(credits(1));
    const records = new Records(flash);
    flash.readFails = () => true;
    records.saved.credits = 2;
    records.write();
    flash.readFails = () => false;
    records.saved.credits = 1;
    records.write();
    expect(recover(flash).credits).toBe(1);
  });
});
