import { describe, expect, it } from "vitest";
import { CATALOGUE } from "../../hal/hosts/games";
import { SUPPLY_DIPPED } from "../../hal/ports";
import { Arcade, signing } from "./support/arcade";
import { FakeFlash } from "./support/fake-flash";
import { sample } from "./support/saved-states";

const own = { ...CATALOGUE.games[0], hasDemo: () => false, name: "my-game", title: "My Game" };
const catalogue = { ...CATALOGUE, games: [own, ...CATALOGUE.games], ownGames: [own] };

describe("a game of one's own, flashed onto a cabinet that was set to Deluxe", () => {
  const used = () => ({ catalogue, flash: new FakeFlash({ record0: sample(1) }) });

  it("is the one that plays, with a table of its own, and the others' scores stay", () => {
    const arcade = signing(used());
    expect(arcade.status.featured.name).toBe("my-game");
    expect(["my-game/arcade", "deluxe/arcade"].map((it) => arcade.storedRows(it).length)).toEqual([1, 10]);
  });

  it("gives way to the operator's next choice, for good", () => {
    const arcade = new Arcade(used()).press("service").choose("SETTINGS", "GAME").press("right", "fire");
    expect(arcade.restart({ catalogue }).status.featured.name).toBe("classic");
  });
});

it("players choose among several games of one's own, until the operator chooses one", () => {
  const ownGames = [own, { ...own, name: "other" }];
  const both = { catalogue: { ...CATALOGUE, games: [...ownGames, ...CATALOGUE.games], ownGames } };
  const arcade = new Arcade(both);
  expect([arcade.status.featured.name, arcade.press("right").status.featured.name]).toEqual(["my-game", "other"]);
  const chosen = new Arcade({ ...both, set: { game: "other" } }).wait(0.2).restart(both);
  expect(chosen.press("right").status.featured.name).toBe("other");
});

describe("a game of one's own that makes the cabinet restart", () => {
  function crashed(times, { seconds = 0, restartCause = "HANG", set = {} } = {}) {
    let arcade = new Arcade({ catalogue, set: { volume: 2, ...set } });
    for (; times > 0; times--) arcade = arcade.wait(seconds).restart({ catalogue, restartCause });
    return arcade;
  }
  const shown = ({ status }) => [status.featured.name, status.notice];

  it.each([0, 70])("gives way to the classic game the third time, after %i s of each run", (seconds) => {
    expect(shown(crashed(2, { seconds }))).toEqual(["my-game", ""]);
    const arcade = crashed(3, { seconds });
    expect([...shown(arcade), arcade.stored.settings.volume]).toEqual(["classic", "OWN GAME FAILED: NOW CLASSIC", 2]);
  });

  it("is back at the next power-on, which may follow the flashing of a mended one", () => {
    expect(shown(crashed(3).restart({ catalogue }))).toEqual(["my-game", ""]);
  });

  it("is no longer among the players' choices", () => {
    const arcade = crashed(3, { set: { game: "either" } });
    const offered = CATALOGUE.games.map(() => arcade.press("right").status.featured.name);
    expect(offered.sort()).toEqual(CATALOGUE.games.map((it) => it.name).sort());
  });

  it("is not blamed for dips in the supply, or while another game is chosen", () => {
    expect(shown(crashed(5, { restartCause: SUPPLY_DIPPED }))).toEqual(["my-game", ""]);
    expect(shown(crashed(3, { set: { game: "deluxe" } }))).toEqual(["deluxe", ""]);
  });

  it("is followed by the settings, if the restarts go on", () => {
    expect([5, 6].map((times) => crashed(times).stored.settings.volume)).toEqual([2, 7]);
  });
});
