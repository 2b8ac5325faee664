import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Saved } from "../../../src/cabinet/storage/saved";
import { cutsOf, FakeFlash } from "../support/fake-flash";
import { anySaved, describeSaved, recover, sample, saveAll } from "../support/saved-states";

const states = fc.sample(anySaved, { seed: 6, numRuns: 6 });
const history = [new Saved(), ...states].map(describeSaved);
const found = (flash: FakeFlash) => describeSaved(recover(flash));

describe("a power cut", () => {
  it("leaves the old state or the new one, whole, at every step of every save", () => {
    let cuts = 0;
    saveAll(states).writes.forEach((write, index) => {
      const outcomes = [...cutsOf(write)].map(found);
      expect(new Set(outcomes)).toEqual(new Set([history[index], history[index + 1]]));
      expect(outcomes.at(-1)).toBe(history[index + 1]);
      cuts += outcomes.length;
    });
    expect(cuts).toBeGreaterThan(8000);
  });

  it("leaves the same choice when it comes again, at every step of the first save after recovery", () => {
    let cuts = 0;
    for (const write of saveAll(states.slice(0, 2)).writes) {
      const firstCuts = [...cutsOf(write)];
      for (const flash of [0, 1, 2, 302, 753, -2, -1].map((step) => firstCuts.at(step) as FakeFlash)) {
        const recovered = found(flash);
        expect(flash.writes).toEqual([]);
        const outcomes = [...cutsOf(saveAll([states[5]], flash).writes[0])].map(found);
        expect(new Set(outcomes)).toEqual(new Set([recovered, history[6]]));
        cuts += outcomes.length;
      }
    }
    expect(cuts).toBeGreaterThan(15_000);
  });
});

describe("the move from format 1", () => {
  it.each(["record0", "record1"])("loses nothing to a cut at any step of its first two saves, from %s", (key) => {
    const flash = new FakeFlash(new Map([[key, sample(1)]]));
    const { coins } = recover(flash);
    const before = found(flash);
    expect(flash.writes).toEqual([]);
    saveAll([{ coins: coins + 1 }, { coins: coins + 2 }], flash).writes.forEach((write, index) => {
      const outcomes = [...cutsOf(write)].map(recover);
      expect(new Set(outcomes.map((it) => it.coins - coins))).toEqual(new Set([index, index + 1]));
      expect(new Set(outcomes.map((it) => describeSaved(Object.assign(it, { coins }))))).toEqual(new Set([before]));
    });
    expect([...flash.image.values()].map((bytes) => bytes[4])).toEqual([2, 2]);
  });
});

describe("a flipped bit", () => {
  it("anywhere in either record gives the other record", () => {
    const { image } = saveAll(states.slice(0, 2));
    let flips = 0;
    for (const [key, other] of [
      ["record0", history[2]],
      ["record1", history[1]],
    ]) {
      const bytes = image.get(key) as Uint8Array;
      const outcomes = new Set<string>();
      for (let bit = 0; bit < bytes.length * 8; bit++, flips++) {
        const flipped = bytes.slice();
        flipped[bit >> 3] ^= 1 << (bit & 7);
        outcomes.add(found(new FakeFlash(new Map([...image, [key, flipped]]))));
      }
      expect([...outcomes]).toEqual([other]);
    }
    expect(flips).toBeGreaterThan(5000);
  });
});
