import { describe, expect, it, vi } from "vitest";
import { Arcade, signing } from "./support/arcade";
import { FakeFlash } from "./support/fake-flash";
import { sample } from "./support/saved-states";

vi.mock("../../src/own-game", async () => {
  const { CLASSIC } = await import("../../src/games/classic/classic");
  return { OWN_GAME: { ...CLASSIC, name: "my-game", title: "My Game" } };
});

describe("a game of one's own, flashed onto a cabinet that was set to Deluxe", () => {
  const used = () => new FakeFlash(new Map([["record0", sample(1)]]));

  it("is the one that plays, with a table of its own, and the others' scores stay", () => {
    const arcade = signing({ flash: used() });
    expect(arcade.status.featured.name).toBe("my-game");
    expect(["my-game/arcade", "deluxe/arcade"].map((it) => arcade.storedRows(it).length)).toEqual([1, 10]);
  });

  it("gives way to the operator's next choice, for good", () => {
    const arcade = new Arcade({ flash: used() }).press("service").choose("SETTINGS", "GAME").press("right", "fire");
    expect(arcade.restart().status.featured.name).toBe("classic");
  });
});
