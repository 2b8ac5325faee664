import { describe, expect, it } from "vitest";
import { sightings } from "../../hal/hosts/virtual/replay";
import { Arcade, playing, signing, WITH_SPINNER } from "./support/arcade";

const wiring = WITH_SPINNER;
const headingOf = ({ status }) => sightings(status.game).find((it) => it.kind === "ship").heading;

describe("a spinner", () => {
  it.each([
    [100, 600, 90],
    [100, -600, 270],
    [25, 2400, 90],
    [300, 200, 90],
  ])("at a gain of %i turns the ship by %i counts to %i degrees, fast or slowly", (spinnerGain, counts, degrees) => {
    const fast = playing("start1", { wiring, set: { spinnerGain } }).spin(counts);
    const slow = playing("start1", { wiring, set: { spinnerGain } });
    for (let tick = 0; tick < 50; tick++) slow.spin(counts / 50);
    expect(headingOf(fast)).toBeCloseTo(degrees, 0);
    expect(headingOf(slow.wait(0.1))).toBe(headingOf(fast));
  });

  it("picks initials, 24 letters to a turn", () => {
    const arcade = signing({ wiring });
    expect([99, 1, 250, -550].map((counts) => arcade.spin(counts).status.initials[0])).toEqual(["A", "B", "D", "9"]);
  });

  it("with clicks takes one step a click, and none for a wobble", () => {
    const arcade = new Arcade({ wiring: { ...wiring, countsPerTurn: 80 } }).press("service");
    expect([4, -1, 1, 4, -12].map((counts) => arcade.spin(counts).page?.selected)).toEqual([1, 1, 1, 2, 9]);
  });

  it("takes a whole step either way, whatever is left over from a drag", () => {
    const arcade = new Arcade({ wiring }).press("service");
    expect([250, -100, 100, -100].map((counts) => arcade.spin(counts).page?.selected)).toEqual([2, 1, 2, 1]);
  });

  it("keeps the menu open", () => {
    expect(new Arcade({ wiring }).press("service").wait(100).spin(100).wait(100).cabinet.mode).toBe("service");
  });
});
