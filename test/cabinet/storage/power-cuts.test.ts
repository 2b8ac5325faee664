import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Saved } from "../../../src/cabinet/storage/saved";
import { cutsOf, FakeFlash } from "../support/fake-flash";
import { anySaved, describeSaved, recover, saveAll } from "../support/saved-states";

const states = fc.sample(anySaved, { seed: 6, numRuns: 12 });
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
    expect(cuts).toBe(17_892);
  });

  it("leaves the same choice when it comes again, at every step of the first save after recovery", () => {
    let cuts = 0;
    for (const write of saveAll(states.slice(0, 3)).writes) {
      const firstCuts = [...cutsOf(write)];
      for (const flash of [0, 1, 2, 302, 753, 1204, -2, -1].map((step) => firstCuts.at(step) as FakeFlash)) {
        const recovered = found(flash);
        expect(flash.writes).toEqual([]);
        const outcomes = [...cutsOf(saveAll([states[11]], flash).writes[0])].map(found);
        expect(new Set(outcomes)).toEqual(new Set([recovered, history[12]]));
        cuts += outcomes.length;
      }
    }
    expect(cuts).toBe(35_784);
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
    expect(flips).toBe(7936);
  });
});
