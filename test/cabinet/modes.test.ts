import { describe, expect, it } from "vitest";
import { CATALOGUE } from "../../hal/hosts/games";
import { fifteenSwitches } from "../../hal/input/wiring";
import { Colour } from "../../src/view/colours";
import { Cue } from "../support/catalogue";
import { Game } from "../../src/kit/game";
import { Arcade, playing, STILL, THREE_BUTTONS, WITH_SPINNER } from "./support/arcade";
import { saveAll, unbeatable, withScore } from "./support/saved-states";

/** The screens that come up in this many seconds, in order. */
function screensOver(arcade: Arcade, seconds: number) {
  const screens = [arcade.status.screen];
  for (let frame = 0; frame < seconds * 60; frame++) {
    arcade.frame();
    if (arcade.status.screen !== screens.at(-1)) screens.push(arcade.status.screen);
  }
  return screens;
}

/** How many games can be reached from this object's fields. */
function gamesHeldBy(root: object) {
  const reached = new Set([root]);
  for (const it of reached) for (const value of Object.values(it)) if (value instanceof Object) reached.add(value);
  return [...reached].filter((it) => it instanceof Game).length;
}

describe("attract mode", () => {
  it("shows the title, a demo game, the score table and the help in turn, and enters no demo's score", () => {
    const arcade = new Arcade();
    expect(screensOver(arcade, 30)).toEqual(["title", "demo"]);
    expect(arcade.status.game.scorecard.score).toBeGreaterThan(0);
    expect(screensOver(arcade, 40)).toEqual(["demo", "scores", "help", "instructions", "title", "demo"]);
    expect(arcade.status.highScores).toEqual([]);
  });

  it("is silent unless the operator says otherwise", () => {
    const silent = new Arcade().wait(20);
    expect([silent.heard, silent.cabinet.volume.level]).toEqual([0, 0]);
    expect(new Arcade({ set: { attractSound: "on" } }).wait(20).heard & Cue.shipFire).toBeTruthy();
    expect(playing("start1", { set: { volume: 0 } }).press("fire").heard).toBe(0);
  });

  it("goes back to the title for a coin, and lets none of the demo's sounds out with the chime", () => {
    const arcade = new Arcade().wait(15).press("coin").wait(1);
    expect([arcade.status.screen, arcade.heard]).toEqual(["title", Cue.coin]);
  });

  it.each(["left", "right", "thrust", "fire", "hyperspace"])(
    "calls up the table for %s, and then the help",
    (button) => {
      const arcade = new Arcade().wait(10);
      expect(arcade.press(button, button, button).status.screen).toBe("scores");
      expect(arcade.wait(1.1).press(button).status.screen).toBe("help");
    },
  );

  it("says what two players need, until a coin comes", () => {
    const arcade = new Arcade().press("coin", "start2");
    expect(arcade.status).toMatchObject({ screen: "title", credits: 1, creditsWanted: 2 });
    expect(arcade.press("coin").status.creditsWanted).toBe(0);
  });

  it("names the controls as the board has them", () => {
    expect(new Arcade({ wiring: THREE_BUTTONS }).status.controls).toEqual({
      turn: "LEFT, RIGHT",
      thrust: "LEFT+RIGHT",
      fire: "FIRE",
      hyperspace: "HOLD ALL 3",
      back: "LEFT+RIGHT",
      start: "FIRE",
      startTwo: "",
      hasOwnStart: false,
    });
  });

  it("shows the last score only on the title of the game that it was made in", () => {
    const arcade = playing("start1", { set: { game: "either" } }).crash("title");
    expect(arcade.status.players).toHaveLength(1);
    expect(arcade.press("right").status).toMatchObject({ featured: { name: "deluxe" }, players: [] });
  });

  it("dims after ten minutes alone, unless idle dimming is off, and a button or a spinner wakes it", () => {
    const arcade = new Arcade({ wiring: WITH_SPINNER, catalogue: STILL, set: { brightness: 80 } });
    expect([599, 2].map((seconds) => arcade.wait(seconds).display.brightness)).toEqual([80, 20]);
    expect(arcade.press("left").display.brightness).toBe(80);
    expect([arcade.wait(601).display.brightness, arcade.spin(5).display.brightness]).toEqual([20, 80]);
    expect(new Arcade({ catalogue: STILL, set: { idleDimming: "off" } }).wait(601).display.brightness).toBe(100);
  });
});

describe("with the game left to the players", () => {
  const either = (setup = {}) => new Arcade({ set: { game: "either", coinage: "free", ships: 2 }, ...setup });

  it("left and right on the title pick one, whose table is shown, and write nothing", () => {
    const arcade = either({ flash: saveAll([withScore("rivals/arcade", 50)]) });
    const { length } = arcade.flash.writes;
    expect(arcade.status).toMatchObject({ playersChoose: true, featured: { name: "classic" }, highScores: [] });
    expect(arcade.press("left").status).toMatchObject({ featured: { name: "rivals" }, highScores: [{ score: 50 }] });
    expect([arcade.press("right").status.featured.name, arcade.flash.writes.length]).toEqual(["classic", length]);
  });

  it("the first press in a demo only brings the title back", () => {
    expect(either().wait(10).press("right").status).toMatchObject({ screen: "title", featured: { name: "classic" } });
  });

  it("start deals the picked game as that setting would, and its score enters its own table", () => {
    const picked = either().press("right", "start1").wait(3);
    const set = new Arcade({ set: { game: "deluxe", coinage: "free", ships: 2 } }).press("start1").wait(3);
    expect(picked.status.game.hash()).toBe(set.status.game.hash());
    const { stored } = picked.score().crash("initials");
    expect([stored.settings.game, ...stored.tables.map((it) => it.name)]).toEqual(["either", "deluxe/arcade"]);
  });

  it("each game has a round of attract mode in turn, but not while somebody is choosing", () => {
    const arcade = either();
    const nextTitle = () => (arcade.until("help"), arcade.until("title"), arcade.status.featured.name);
    expect(nextTitle()).toBe("deluxe");
    arcade.press("right", "fire");
    expect([nextTitle(), nextTitle()]).toEqual(["rivals", "classic"]);
  });

  it("a spinner picks too", () => {
    expect(either({ wiring: WITH_SPINNER }).spin(60).spin(60).status.featured.name).toBe("deluxe");
  });
});

describe("a one-player game", () => {
  it("has its first ship out within 1 s of the press, with 200 ms to spare for a save", () => {
    const arcade = new Arcade().press("coin").down("start1");
    expect(arcade.until(() => arcade.cabinet.mode === "play" && arcade.status.game?.scorecard.inPlay)).toBeLessThan(
      0.8,
    );
  });

  it("fires no missile with the press that started it", () => {
    const arcade = new Arcade({ wiring: THREE_BUTTONS }).down("fire").wait(2);
    expect([arcade.cabinet.mode, arcade.heard & Cue.shipFire]).toEqual(["play", 0]);
    expect(arcade.up("fire").wait(0.1).press("fire").heard & Cue.shipFire).toBeTruthy();
  });

  it("takes its ships from the settings", () => {
    expect(playing("start1", { set: { ships: 5 } }).status.game?.scorecard.ships).toBe(5);
  });

  it("is the same for the same seed and switches, however long attract mode ran", () => {
    const hashAfter = (seconds: number, seed: number) =>
      new Arcade({ seed }).wait(seconds).press("coin", "start1").wait(3).cabinet.hash();
    expect(hashAfter(50, 7)).toBe(hashAfter(1, 7));
    expect(hashAfter(1, 8)).not.toBe(hashAfter(1, 7));
  });

  it("is not the same as the next game", () => {
    const arcade = new Arcade({ set: { coinage: "free", ships: 2 } });
    const opening = () => arcade.press("start1").wait(3).status.game?.hash();
    const first = opening();
    arcade.crash("gameOver").until("title");
    expect(opening()).not.toBe(first);
  });

  it("can be flown by the pilot, whose score enters the table like a player's", () => {
    const arcade = playing("start1", { set: { pilot: "on" } });
    arcade.until("gameOver", 3600);
    expect(arcade.status.players[0].score).toBeGreaterThan(1000);
    expect(arcade.status.highScores[0].score).toBe(arcade.status.players[0].score);
  });
});

describe("game over", () => {
  it("lets the rocks carry on, and then gives way to attract mode", () => {
    const arcade = playing("start1", { flash: unbeatable() }).crash("gameOver");
    const before = arcade.status.game?.hash();
    expect(arcade.wait(1).status.game?.hash()).not.toBe(before);
    expect(screensOver(arcade, 3)).toEqual(["gameOver", "title"]);
  });

  it("gives way to a start button at once", () => {
    const arcade = playing("start1", { flash: unbeatable() }).crash("gameOver").press("start2");
    expect(arcade.status.screen).toBe("ready");
  });

  it("does not take a hammered fire button for a start, for 2 s", () => {
    const arcade = new Arcade({ wiring: THREE_BUTTONS, flash: unbeatable() }).press("fire").crash("gameOver");
    expect(arcade.wait(1).press("fire").status.screen).toBe("gameOver");
    expect(arcade.wait(1).press("fire").wait(0.5).status.screen).toBe("play");
  });

  it("lets no start take a player's initials away", () => {
    const arcade = playing().score().crash("gameOver").press("start1");
    expect(screensOver(arcade, 4)).toEqual(["gameOver", "initials"]);
  });
});

describe("two players", () => {
  it("take turns at each death, each named by a 2 s banner, until both are out", () => {
    const arcade = new Arcade({ set: { coinage: "free", ships: 2, bonus: "none" } }).down("start2");
    const turns = [];
    for (let turn = 0; turn < 4; turn++) {
      arcade.crash("ready").up("start2");
      turns.push([arcade.status.player, arcade.status.players[turn % 2].ships, arcade.until("play")]);
      expect(arcade.status).toMatchObject({ changesOver: turn < 3, finished: turn < 3 ? 0 : 1 });
    }
    expect(turns).toEqual([
      [1, 2, 2],
      [2, 2, 2],
      [1, 1, 2],
      [2, 1, 2],
    ]);
    expect(arcade.crash("gameOver").status.players.map((it) => it.ships)).toEqual([0, 0]);
  });

  it.each(["arcade", "gentle"])("change over with missiles still flying, in the %s tuning", (tuning) => {
    for (let seed = 1; seed <= 10; seed++) {
      const arcade = playing("start2", { seed, set: { tuning, ships: 3 } }).down("thrust");
      while (arcade.status.game?.scorecard.inPlay) arcade.press("fire");
      arcade.until(() => arcade.status.screen === "ready" || arcade.status.game?.scorecard.inPlay);
      expect(arcade.status).toMatchObject({ screen: "ready", player: 2 });
    }
  });

  it("each keep their own field, frozen while the other plays", () => {
    const arcade = playing("start2");
    const first = arcade.status.game;
    arcade.crash("ready");
    const left = first.hash();
    expect(arcade.wait(4).status.game.scorecard).toBe(arcade.status.players[1]);
    expect(arcade.crash("ready").status.game).toBe(first);
    expect(first.hash()).toBe(left);
  });

  it("leave no mix behind them: each goes when its player's last turn does", () => {
    const arcade = playing("start2").score();
    expect(gamesHeldBy(arcade.crash("ready").wait(2).cabinet)).toBe(2);
    arcade.crash(() => arcade.status.player === 2 && arcade.status.players[0].ships === 0);
    expect(gamesHeldBy(arcade.cabinet)).toBe(1);
    expect(gamesHeldBy(arcade.crash("initials").cabinet)).toBe(0);
  });

  it("each play a whole game in turn, with one mix between them, if the game says so", () => {
    const catalogue = { ...CATALOGUE, games: [{ ...CATALOGUE.games[0], alternates: false }] };
    const arcade = playing("start2", { catalogue }).crash("ready");
    expect(arcade.status).toMatchObject({ player: 2, finished: 1, players: [{ ships: 0 }, { ships: 2 }] });
    expect(gamesHeldBy(arcade.rig.firmware)).toBe(0);
    arcade.press("service").choose("SETTINGS", "TUNING").press("right", "fire", "service").until("play");
    expect([gamesHeldBy(arcade.rig.firmware), arcade.status.game.world.tuning]).toEqual([
      1,
      catalogue.games[0].tunings.arcade,
    ]);
    expect(arcade.crash("gameOver").status.players[1].ships).toBe(0);
  });

  it("sign in turn once both games are over", () => {
    const arcade = playing("start2").score().crash("ready").wait(2).score().crash("initials").wait(0.6);
    const [first, second] = arcade.status.players;
    expect(arcade.status.player).toBe(1);
    expect(arcade.press("right", "fire", "fire", "fire").wait(3).status).toMatchObject({
      screen: "initials",
      player: 2,
    });
    expect(arcade.press("right", "right", "fire", "fire", "fire").wait(3).status.screen).toBe("scores");
    const rows = arcade.storedRows().map((it) => [it.initials, it.score]);
    expect(Object.fromEntries(rows)).toEqual({ BAA: first.score, CAA: second.score });
  });
});

describe("two players of Rivals", () => {
  /** Ends the game that is up, with these scores for its two sides. */
  function end(arcade, ...scores) {
    arcade.until("play");
    for (const { scorecard, index } of arcade.status.game.world.players) {
      scorecard.score = scores[index];
      scorecard.lose();
      scorecard.outcome = undefined;
    }
    return arcade;
  }
  const secondsOf = (arcade, words) => {
    arcade.until(() => arcade.text.includes(words), 5);
    return Math.round(arcade.until(() => !arcade.text.includes(words)));
  };

  it("on one stick are told each result against the pilot, and then who has the higher score", () => {
    const arcade = new Arcade({ set: { game: "rivals", coinage: "free" } }).press("start2");
    expect(secondsOf(end(arcade, 900, 2000), "THE PILOT BEAT PLAYER 1")).toBe(4);
    expect(secondsOf(end(arcade, 300, 100), "PLAYER 2 BEAT THE PILOT")).toBe(4);
    expect(secondsOf(arcade, "PLAYER 1: 900 PLAYER 2: 300 PLAYER 1 WINS")).toBe(4);
  });

  it("on two sticks each sign with their own, in their own colour", () => {
    const arcade = new Arcade({ wiring: fifteenSwitches(), set: { game: "rivals", coinage: "free" } }).press("start2");
    expect(secondsOf(end(arcade, 300, 900), "PLAYER 2 WINS")).toBe(4);
    const signed = ["", "2"].map((own) => {
      const { text, colour } = arcade.lines.find((it) => it.text.startsWith("PLAYER"));
      const others = (own ? ["right", "fire"] : ["right2", "fire2"]).concat(`right${own}`, `fire${own}`);
      const { initials } = arcade.press(...others, ...others, ...others, ...others.slice(0, 2)).status;
      arcade.wait(2.8);
      return [text, colour, initials];
    });
    expect(signed).toEqual([
      ["PLAYER 1", Colour.cyan, "BBB"],
      ["PLAYER 2", Colour.amber, "BBB"],
    ]);
    expect(arcade.status.screen).toBe("scores");
  });
});
