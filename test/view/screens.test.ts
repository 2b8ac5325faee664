import { describe, expect, it } from "vitest";
import { controlNamesOf } from "../../src/cabinet/controls";
import { Demo } from "../../src/kit/declaration";
import { Colour } from "../../src/view/colours";
import { wiringOf } from "../../hal/input/wiring";
import { textWidth } from "../../hal/ports";
import { wrap, wrapEvenly } from "../../src/view/layout";
import { THREE_BUTTONS } from "../cabinet/support/arcade";
import { newGame, Table, times } from "../games/classic/table";
import { PANEL_SIZES } from "../support/panels";
import { Screen } from "./screen";
import { CATALOGUE } from "../../hal/hosts/games";

const SCORES = times(10, (i) => ({ initials: "WWW", score: 9_999_990 - i }));
const SCREENS = ["title", "demo", "scores", "help", "instructions", "ready", "play", "initials", "gameOver"];
const card = (ships, spare = ships, score = 100) => ({
  score,
  ships,
  spare,
  inPlay: spare < ships,
  waitingMessage: "NEXT SHIP COMING",
  outcome: ships ? undefined : "lost",
});
const WORDY_GAME = {
  ...CATALOGUE.games[1],
  title: "The Wells of Gravity",
  buttons: { ...CATALOGUE.games[1].buttons, fire: "Drop a depth charge" },
  instructions: ["The sun bends your missiles, so aim wide of it.", "Catch a pod for triple shot."],
};

const boxOf = ({ x, y, text, font }) => ({
  left: x,
  top: y,
  right: x + textWidth(text, font),
  bottom: y + font.height,
});
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

describe.each(PANEL_SIZES)("at %i x %i", (width, height) => {
  const screen = new Screen(undefined, [width, height]);
  const FULLEST = {
    players: times(2, () => card(12, 12, 9_999_990)),
    highScores: SCORES,
    credits: 99,
    halfCredit: true,
  };

  it.each([
    ["the classic game", { featured: CATALOGUE.games[0], coinage: "2c1p", credits: 0, halfCredit: false }],
    ["a choice of games", { featured: CATALOGUE.games[1], playersChoose: true, creditsWanted: 2 }],
    ["a wordy game on three buttons", { featured: WORDY_GAME, controls: controlNamesOf(THREE_BUTTONS) }],
    [
      "a result",
      { featured: { ...WORDY_GAME, hasShip: false }, opponents: [card(0), card(0)], player: 2, finished: 1 },
    ],
    ["a comparison", { ending: "comparison", finished: 2 }],
  ])("no screen of %s has a line off the panel, or on another", (_, status) => {
    for (const name of SCREENS) {
      screen.show({ ...FULLEST, playersChoose: false, creditsWanted: 0, ...status, screen: name });
      const boxes = screen.lines.filter((it) => it.text !== "_").map(boxOf);
      const outside = boxes.filter((it) => it.left < 2 || it.top < 0 || it.right > width - 2 || it.bottom > height);
      const crossed = boxes.filter((it) => boxes.some((other) => other !== it && overlap(it, other)));
      expect([name, outside, crossed]).toEqual([name, [], []]);
    }
  });

  it("the title says how two start, where no second start button does", () => {
    const switches = { fire: { controls: ["fire", "start1"] }, hyperspace: { controls: ["hyperspace", "start2"] } };
    const controls = controlNamesOf(wiringOf({ switches }));
    screen.show({ ...FULLEST, screen: "title", featured: CATALOGUE.games[1], playersChoose: true, controls });
    expect(screen.text).toContain("PRESS FIRE SHIELD: 2 PLAYERS");
  });

  it.each(["", "SETTINGS RESET AFTER FAULTS"])(
    "the table names its game and tuning, and has ten rows, over %j",
    (notice) => {
      screen.show({
        ...FULLEST,
        screen: "scores",
        featured: CATALOGUE.games[0],
        tuning: "gentle",
        newRows: 0b101,
        notice,
      });
      expect(screen.text).toContain("CLASSIC, GENTLE");
      const rows = screen.lines.filter((it) => it.text.includes("WWW"));
      expect([rows.length, rows.filter((it) => it.colour === Colour.amber).length]).toEqual([10, 2]);
    },
  );

  it.each([...CATALOGUE.games, WORDY_GAME])(
    "the help of $title gives its controls, points and instructions",
    (featured) => {
      const [first, second] = ["help", "instructions"].map((name) => {
        screen.show({ screen: name, featured, notice: "" });
        return screen.text;
      });
      expect(first).toMatch(/(CLASSIC|DELUXE|RIVALS|GRAVITY).*TURN.*FLY/);
      expect(first).toContain(featured.targets.map((it) => it.points).join(" "));
      expect(second).toContain(featured.instructions.join(" ").toUpperCase());
    },
  );
});

describe("the spare ships", () => {
  const ships = (screen) => screen.lines.filter((it) => it.text.startsWith("^")).map((it) => it.text);

  it("are those not in play, for the waiting player too", () => {
    const screen = new Screen(undefined);
    screen.show({ players: [card(3, 2), card(3)] });
    expect(ships(screen)).toEqual(["^^", "^^^"]);
  });

  it("turn amber while one is on its way, and after a second the screen says so", () => {
    const screen = new Screen(undefined);
    const own = card(2, 1);
    const after = (frames, change) => {
      Object.assign(own, change);
      times(frames, () => screen.draw());
      return [screen.lines.find((it) => it.text === "^")?.colour, screen.text.includes("NEXT SHIP COMING")];
    };
    screen.show({ players: [own] });
    expect(after(30, card(1))).toEqual([Colour.amber, false]);
    expect(after(31, {})).toEqual([Colour.amber, true]);
    expect(after(1, card(1, 0))).toEqual([undefined, false]);
  });

  it.each([
    [2, false],
    [0, true],
  ])("are awaited after a death only if the other player, with %i, is not next", (othersShips, said) => {
    const screen = new Screen(undefined);
    const own = Object.assign(card(2, 1), { turns: 0 });
    screen.show({ players: [own, card(othersShips)], changesOver: othersShips > 0 });
    Object.assign(own, card(1), { turns: 1 });
    times(100, () => screen.draw());
    expect(screen.text.includes("NEXT SHIP COMING")).toBe(said);
  });

  it("have a bounded cost", () => {
    expect(ships(new Screen(newGame({ ships: 999 })))).toEqual(["^999"]);
  });
});

describe("the screens", () => {
  it.each([1, 2])("tell the other player that their game is over, on the banner of player %s", (player) => {
    const screen = new Screen(undefined);
    const says = (finished) => {
      screen.show({ screen: "ready", players: [1, 2].map((it) => card(it === finished ? 0 : 2)), player, finished });
      return screen.text.includes(`GAME OVER FOR PLAYER ${3 - player}`);
    };
    expect([says(0), says(3 - player)]).toEqual([false, true]);
  });

  it("keep rocks off the scores through a banner", () => {
    const screen = new Screen(undefined);
    screen.show({ screen: "ready", players: [card(2, 2, 0), card(2, 2, 0)] });
    expect(screen.lines.filter((it) => it.text === "00").map((it) => it.backed)).toEqual([true, true]);
  });

  it("leave the last wreck in view before they say GAME OVER", () => {
    const screen = new Screen(undefined);
    const says = (ending) => (screen.show({ screen: "gameOver", players: [card(0)], ending }), screen.text);
    expect([says("wreck"), says("result")]).toEqual(["100", "100 1 COIN 1 PLAY GAME OVER"]);
  });

  it("name the shield and the button that starts", () => {
    const screen = new Screen(undefined);
    screen.show({ screen: "help", featured: CATALOGUE.games.find((it) => it.name === "deluxe") });
    expect(screen.text).toContain("SHIELD PROTECT");
    expect(screen.text).not.toContain("HYPERSPACE");
    screen.show({ featured: { ...WORDY_GAME, buttons: { hyperspace: "Aim down" } } });
    expect(screen.text).toContain("HYPERSPACE AIM DOWN");
    screen.show({ screen: "title", credits: 1, controls: controlNamesOf(THREE_BUTTONS) });
    expect(screen.text).toContain("PRESS FIRE");
  });

  it("use no word of the classic game's where there is no ship", () => {
    const screen = new Screen(undefined);
    const buttons = { left: "Left", right: "Right", hyperspace: "Bomb" };
    screen.show({ screen: "help", featured: { ...WORDY_GAME, hasShip: false, buttons } });
    expect(screen.text).toContain("LEFT, RIGHT MOVE SPECIAL BOMB");
    screen.show({ screen: "initials", players: [card(0)], featured: { ...screen.status.featured, buttons: {} } });
    expect(screen.text).toContain("SPECIAL: BACK");
    screen.show({ screen: "gameOver", opponents: [{ ...card(1), outcome: "won" }] });
    expect(screen.text).toContain("THE COMPUTER WINS");
  });

  it("call the opponent the pilot only where the usual pilot flies", () => {
    const screen = new Screen(undefined);
    screen.show({ screen: "gameOver", players: [card(0)], opponents: [{ ...card(1), outcome: "won" }] });
    expect(screen.text).toContain("THE PILOT WINS");
    screen.show({ featured: { ...CATALOGUE.games[0], demo: class extends Demo {} } });
    expect(screen.text).toContain("THE COMPUTER WINS");
  });

  it("say that a demo is one, and leave the last players' scores off it", () => {
    const screen = new Screen(undefined);
    screen.show({ screen: "demo", players: [card(0, 0, 4320)] });
    expect([screen.text.includes("CLASSIC DEMO"), screen.text.includes("4320")]).toEqual([true, false]);
  });

  it.each(["title", "demo", "gameOver"])("let no rock show through a line of %s", (name) => {
    const [bare, rocky] = [0, 27].map((rocks) => {
      const table = new Table();
      times(rocks, (n) => table.rock(420 + 90 * (n % 3), 20 + 90 * Math.floor(n / 3), 2));
      const screen = new Screen(table);
      screen.show({ screen: name, players: [card(0)] });
      return screen.lines.map(boxOf).map(({ left, top, right, bottom }) => screen.litIn(left, top, right, bottom));
    });
    expect(rocky).toEqual(bare);
  });

  it("blink the prompt, and send nothing else", () => {
    const screen = new Screen(undefined);
    screen.show({ screen: "title" });
    const frames = times(128, () => [screen.draw().length, screen.text.includes("INSERT COIN")]);
    expect(frames.filter(([sent]) => sent > 0).map(([, lit]) => lit)).toEqual([false, true, false, true]);
  });
});

describe("wrapping", () => {
  it("breaks between words, and within one that is longer than a line", () => {
    expect(wrap("AB CD EFGHIJKLMNOP Q", 5)).toEqual(["AB CD", "EFGHI", "JKLMN", "OP Q"]);
  });

  it("can leave no word by itself", () => {
    expect(wrapEvenly("2 PLAYERS NEED 2 CREDITS", 22)).toEqual(["2 PLAYERS NEED", "2 CREDITS"]);
  });
});
