import { describe, expect, it } from "vitest";
import { CATALOGUE } from "../../hal/hosts/games";
import { SUPPLY_DIPPED } from "../../hal/ports";
import { DEFAULT_SETTINGS } from "../../src/cabinet/settings";
import { Arcade, signing } from "./support/arcade";
import { FakeFlash } from "./support/fake-flash";
import { sample, saveAll } from "./support/saved-states";

const own = { ...CATALOGUE.games[0], demo: false, name: "my-game", title: "My Game" };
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

describe("several games of one's own", () => {
  const flashed = (...names) => {
    const ownGames = names.map((name) => ({ ...own, name }));
    return { catalogue: { ...CATALOGUE, games: [...ownGames, ...CATALOGUE.games], ownGames } };
  };

  it("are left to the players to choose, until the operator chooses one, and again when others are flashed", () => {
    const arcade = new Arcade(flashed("a", "b"));
    expect([arcade.status.featured.name, arcade.press("right").status.featured.name]).toEqual(["a", "b"]);
    const chosen = new Arcade({ ...flashed("a", "b"), set: { game: "classic" } }).wait(0.2);
    const after = (...names) => chosen.restart(flashed(...names)).stored.settings.game;
    expect([after("a", "b"), after("b", "a"), after("a", "c")]).toEqual(["classic", "classic", "either"]);
  });

  it.each([
    ["classic", "classic"],
    ["b", "b"],
    ["gone", "either"],
  ])("that 3.0.0 only counted, with %s chosen, leave the choice at %s", (game, after) => {
    const flash = saveAll([{ ownGame: "2-games", settings: { ...DEFAULT_SETTINGS, game } }]);
    const arcade = new Arcade({ ...flashed("a", "b"), flash });
    expect(arcade.stored.settings.game).toBe(after);
    expect(arcade.restart(flashed("c", "d")).stored.settings.game).toBe("either");
  });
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
