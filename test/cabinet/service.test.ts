import { describe, expect, it } from "vitest";
import { wiringOf } from "../../hal/input/wiring";
import { choicesWith, DEFAULT_SETTINGS } from "../../src/cabinet/settings";
import { BUILT_IN } from "../../src/games/built-in";
import { Random } from "../../src/core/random";
import { Cue } from "../support/catalogue";
import { Arcade, playing, type Setup, signing, THREE_BUTTONS, WITH_SPINNER } from "./support/arcade";
import { saveAll } from "./support/saved-states";

const inService = (setup?: Setup) => new Arcade(setup).press("service");
const onThreeButtons = () => new Arcade({ wiring: THREE_BUTTONS, holding: "fire" }).wait(3.1).up("fire").wait(0.1);

describe("the service menu", () => {
  it("opens and closes by its switch", () => {
    const arcade = inService();
    expect([arcade.cabinet.mode, arcade.page?.title]).toEqual(["service", "SERVICE"]);
    expect([arcade.press("service").cabinet.mode, arcade.page]).toEqual(["attract", undefined]);
  });

  it("opens with fire held at power-on, which chooses nothing, and closes by EXIT, which starts nothing", () => {
    const arcade = onThreeButtons();
    expect(arcade.page?.title).toBe("SERVICE");
    expect(arcade.choose("EXIT").wait(1).cabinet.mode).toBe("attract");
  });

  it("stays shut for fire that is let go within 3 s, pressed just after power-on, or held through a restart after a fault", () => {
    const tapping = new Arcade({ holding: "fire" }).wait(2.9).up("fire").wait(0.05).down("fire");
    const crashed = new Arcade({ holding: "fire", restartCause: "HANG" });
    expect([tapping, new Arcade().down("fire"), crashed].map((it) => it.wait(5).pages)).toEqual([[], [], []]);
  });

  it("stays shut for fire once the service switch has been used, unless the board has none", () => {
    const used = inService();
    expect(used.restart({ holding: "fire" }).wait(5).pages).toEqual([]);
    expect(used.restart({ holding: "fire", wiring: THREE_BUTTONS }).wait(5).cabinet.mode).toBe("service");
  });

  it("lets a game start while fire is being held from power-on", () => {
    expect(new Arcade({ holding: "fire" }).press("coin", "start1").wait(4).cabinet.mode).toBe("play");
  });

  it("closes by itself when the fire button that opened it is stuck", () => {
    const arcade = new Arcade({ holding: "fire" });
    expect(arcade.until("service") + arcade.until("title")).toBeLessThan(11);
    expect(arcade.wait(0.1).status.notice).toBe("FIRE SWITCH STUCK");
  });

  it("stays shut for a service switch that is closed at power-on, which does not count as used", () => {
    const arcade = new Arcade({ holding: "service" }).wait(15).up("service").wait(1);
    expect([arcade.pages, arcade.stored.serviceSwitchUsed]).toEqual([[], false]);
  });

  it("takes no button while its switch is jammed, and closes after 5 s", () => {
    const arcade = playing().down("service").wait(0.6).press("fire", "fire", "right", "fire");
    expect(arcade.until("ready")).toBeCloseTo(4, 1);
    expect([arcade.pages.length, arcade.stored.serviceSwitchUsed]).toEqual([1, false]);
  });

  it("closes by itself after two minutes alone", () => {
    expect(inService().wait(100).choose("AUDITS").until("title")).toBeCloseTo(120, 0);
  });

  it("shows a page again only when it has changed", () => {
    expect(inService().wait(30).press("thrust").pages).toHaveLength(1);
  });

  it("keeps every page to ASCII, and each line but the last fault to 30 characters, under any mashing", () => {
    const flash = saveAll([{ coins: 999_999_999, playSeconds: 999_999_999 }]);
    const arcade = new Arcade({ flash, restartCause: "x".repeat(30) });
    const random = new Random(5);
    for (let press = 0; press < 2500; press++) {
      const opens = arcade.cabinet.mode !== "service" || random.below(60) === 0;
      arcade.press(opens ? "service" : ["left", "right", "right", "fire"][random.below(4)]);
      if (arcade.page?.title === "SWITCH TEST") arcade.down("fire").wait(2.1).up("fire").wait(0.1);
    }
    const lines = arcade.pages.flatMap(({ title, rows, hints }) => [
      title,
      ...hints,
      ...rows.map((it) => `${it.label} ${it.value}`.trim()),
    ]);
    expect(new Set(arcade.pages.map((it) => it.title)).size).toBe(10);
    expect([...new Set(lines)].filter((it) => !/^[ -~]{1,30}$/.test(it))).toEqual([]);
  });
});

describe("a setting", () => {
  it("can be changed with left, right and fire, whichever it is, and is saved when confirmed", () => {
    const arcade = inService({ wiring: WITH_SPINNER, panel: [240, 135] });
    for (const page of ["SETTINGS", "PANEL"]) {
      for (const label of Object.keys(arcade.choose(page).rows)) {
        if (label === "BACK") arcade.choose(label);
        else arcade.choose(label).press("right", "fire");
      }
    }
    const next = Object.entries(DEFAULT_SETTINGS).map(([name, value]) => {
      const choices: readonly unknown[] = choicesWith(BUILT_IN)[name];
      return [name, choices[(Math.max(choices.indexOf(value), 0) + 1) % choices.length]];
    });
    expect(arcade.stored.settings).toEqual(Object.fromEntries(next));
    const panel = { rotation: 90, mirror: true, invert: true, swapRedBlue: true, columnNudge: 1, rowNudge: 1 };
    expect(arcade.restart().display.panel).toEqual(panel);
  });

  it("of the game goes round the games and EITHER", () => {
    const arcade = inService().choose("SETTINGS", "GAME");
    const shown = ["right", "left", "left"].map((button) => arcade.press(button).rows.GAME);
    expect([...shown, arcade.press("fire").stored.settings.game]).toEqual(["DELUXE", "CLASSIC", "EITHER", "either"]);
  });

  it("and every other page name the board's own controls", () => {
    const switches = { a: { controls: ["fire"] }, service: {} };
    const arcade = inService({ wiring: wiringOf({ switches, spinner: { a: 1, b: 2, pulsesPerTurn: 6 } }) });
    const hints = [arcade.page.hints, arcade.press("a").press("a").page.hints];
    expect(hints).toEqual([
      ["SPINNER: MOVE", "A: CHOOSE"],
      ["SPINNER: CHANGE", "A: KEEP   UNDO IN 10 S"],
    ]);
  });

  it("is not offered where it would do nothing", () => {
    const arcade = inService();
    expect(arcade.choose("SETTINGS").rows).not.toHaveProperty(["SPINNER GAIN"]);
    expect(arcade.choose("BACK", "PANEL").rows).not.toHaveProperty(["ROW OFFSET"]);
  });

  it("of an offset moves the picture live, inside a border that shows where its edges are", () => {
    const arcade = inService({ panel: [240, 240] })
      .choose("PANEL", "ROW OFFSET")
      .press("left", "left");
    expect([arcade.display.panel?.rowNudge, arcade.rows["ROW OFFSET"], arcade.page?.border]).toEqual([-2, "-2", true]);
  });

  it("of the panel applies live, and goes back after 10 s unless confirmed", () => {
    const arcade = inService().choose("PANEL", "ROTATION").press("left");
    expect([arcade.display.panel?.rotation, arcade.page?.editing]).toEqual([270, true]);
    expect(arcade.until(() => arcade.display.panel?.rotation === 0)).toBeCloseTo(10, 0);
    expect([arcade.rows.ROTATION, arcade.page?.editing, arcade.stored.settings.rotation]).toEqual(["0", false, 0]);
  });

  it("on trial is undone when the menu closes, and is not saved along with a coin", () => {
    const arcade = inService().choose("PANEL", "INVERSION").press("right", "coin").wait(3);
    expect(arcade.stored).toMatchObject({ credits: 1, settings: { inversion: "off" } });
    expect(arcade.press("service").display.panel?.invert).toBe(false);
  });

  it("that could not be saved is marked, until a later write works", () => {
    const arcade = inService().choose("SETTINGS");
    arcade.flash.writing = "garbles";
    arcade.choose("SHIPS").press("right", "fire");
    expect([arcade.rows.SHIPS, arcade.page?.hints[0]]).toEqual(["4*", "* NOT SAVED: SEE PROBLEMS"]);
    arcade.flash.writing = "works";
    expect([arcade.wait(12).rows.SHIPS, arcade.stored.settings.ships]).toEqual(["4", 4]);
  });

  it("of coinage is not offered on a board with no coin switch", () => {
    const arcade = onThreeButtons().choose("SETTINGS", "COINAGE");
    expect([arcade.rows.COINAGE, arcade.page?.editing]).toEqual(["FREE: NO COIN SWITCH", false]);
  });

  it("that is misspelt in a recording is refused, with the choices", () => {
    expect(() => new Arcade({ set: { ships: 9 } })).toThrow('ships cannot be "9". Choose from: 2, 3, 4, 5.');
    expect(() => new Arcade({ set: { constructor: 1 } })).toThrow(/no setting "constructor".*coinage/);
    expect(() => new Arcade({ set: { rowOffset: 81 } })).toThrow("Choose from: -80 to 80.");
  });
});

describe("the tests and reports", () => {
  it("show each switch, and leave the switch test on a long press of fire", () => {
    const arcade = inService().choose("SWITCH TEST").press("slam", "fire").down("left").down("coin").wait(3);
    expect(arcade.rows).toMatchObject({ LEFT: "CLOSED", RIGHT: "-", SLAM: "OK", COIN: "STUCK" });
    expect(arcade.down("fire").wait(3).page?.title).toBe("SERVICE");
  });

  it("test the service switch too, and do not take the press that opened the page for a test of fire", () => {
    const arcade = inService().choose("SWITCH TEST").press("service");
    expect(arcade.rows).toMatchObject({ SERVICE: "OK", FIRE: "-" });
    expect(arcade.press("fire").rows.FIRE).toBe("OK");
  });

  it("keep the switch that closed last in view", () => {
    const spares = Array.from({ length: 12 }, (_, at) => [`spare${at}`, {}]);
    const wiring = wiringOf({ switches: { right: {}, fire: {}, service: {}, ...Object.fromEntries(spares) } });
    const arcade = inService({ wiring }).choose("SWITCH TEST").down("spare11").wait(0.1);
    expect(arcade.page?.rows[arcade.page.focus]).toEqual({ label: "SPARE11", value: "CLOSED" });
  });

  it("show the spinner and the analogue readings live, above the switches", () => {
    const arcade = inService({ wiring: WITH_SPINNER }).choose("SWITCH TEST").spin(-7);
    arcade.readings = [{ label: "GPIO 34 LEVEL", value: "47%" }];
    expect(arcade.wait(0.1).rows).toMatchObject({ SPINNER: "-7 OF 2400", "GPIO 34 LEVEL": "47%" });
    expect(arcade.page?.pinned).toBe(2);
  });

  it("label each colour, inside a border", () => {
    const { page } = inService().choose("COLOUR TEST");
    expect(page?.border).toBe(true);
    expect(page?.rows[0]).toMatchObject({ label: "RED", swatch: 0xf800 });
  });

  it("play every sound, though attract mode is silent", () => {
    const cues = Object.values(Cue);
    const arcade = inService()
      .choose("SOUND TEST")
      .press(...cues.map(() => "right"));
    expect(arcade.heard).toBe(cues.reduce((all, cue) => all | cue));
  });

  it("count coins, games and the time in play", () => {
    const arcade = new Arcade({ flash: saveAll([{ playSeconds: 60 }]) })
      .press("coin", "coin", "start1")
      .wait(5.5)
      .press("service");
    const counts = { COINS: "2", CREDITS: "1", GAMES: "1", "PLAY TIME": "0:01:05", "LAST FAULT": "NONE" };
    expect(arcade.choose("AUDITS").rows).toMatchObject(counts);
  });

  it("show a half credit only while the coinage has a use for it", () => {
    const shown = (coinage) =>
      inService({ set: { coinage }, flash: saveAll([{ credits: 2, halfCredit: true }]) }).choose("AUDITS").rows.CREDITS;
    expect(["2c1p", "1c1p"].map(shown)).toEqual(["2 1/2", "2"]);
  });

  it("count every tick of every turn as play time, over a power cut too", () => {
    let ticks = 0;
    let arcade = new Arcade({ set: { coinage: "free", ships: 2 } });
    for (let game = 0; game < 3; game++, arcade = arcade.wait(0.1).restart()) {
      arcade
        .press("start2")
        .crash(() => ((ticks += Number(arcade.status.screen === "play")), arcade.status.screen === "gameOver"));
    }
    expect(arcade.stored.playSeconds * 60 + arcade.stored.playTicks).toBe(ticks);
  });

  it("give the frame times of the last game's play, even after a power cut", () => {
    const arcade = new Arcade({ set: { coinage: "free" } });
    const slow = [400, 17];
    let frames = 0;
    arcade.frameMs = () => (arcade.cabinet.mode !== "play" ? 90 : (slow[frames++] ?? (frames % 10 ? 6 : 13)));
    const later = arcade.press("start1").crash("gameOver").wait(0.1).restart();
    later.system.freeMemory = () => 23456;
    expect(later.press("service").choose("FRAME TIMES").rows).toEqual({
      "FRAMES OF LAST GAME": `${frames}`,
      MEDIAN: "6 MS",
      "99TH PERCENTILE": "13 MS",
      WORST: "400 MS",
      "17 MS OR MORE": "2",
      "FREE MEMORY": "23456 B",
    });
  });

  it("reset the scores only when that is confirmed", () => {
    const arcade = signing().press("service").choose("RESET SCORES").press("fire");
    expect(arcade.storedRows()).toHaveLength(1);
    arcade.choose("RESET SCORES", "YES, ERASE EVERY TABLE").press("service");
    expect([arcade.storedRows(), arcade.status.highScores, arcade.status.screen]).toEqual([[], [], "title"]);
  });

  it("say so, and keep the scores, when the reset could not be saved", () => {
    const arcade = signing().press("service");
    arcade.flash.writing = "does nothing";
    arcade.choose("RESET SCORES", "YES, ERASE EVERY TABLE");
    expect(arcade.rows).toHaveProperty(["NOTHING WAS ERASED"]);
    expect([arcade.status.highScores.length, arcade.storedRows().length]).toEqual([1, 1]);
  });
});

describe("a game in progress", () => {
  it("waits for the menu, and goes on after a 2 s banner", () => {
    const arcade = playing().wait(1);
    const { game } = arcade.status;
    arcade.press("service");
    const paused = game.hash();
    arcade.choose("SETTINGS", "TUNING").press("right", "fire").down("service").until("ready");
    expect([arcade.until("play"), arcade.status.game === game, game.hash()]).toEqual([2, true, paused]);
  });

  it("keeps its own game and table on show until it has been signed", () => {
    const arcade = playing().score().press("service").choose("SETTINGS", "TUNING").press("right", "fire");
    arcade
      .choose("GAME")
      .press("right", "fire", "service")
      .crash("initials")
      .press("right", "fire", "fire", "fire")
      .wait(3);
    expect(arcade.status).toMatchObject({
      screen: "scores",
      featured: { name: "classic" },
      tuning: "arcade",
      newRows: 1,
    });
    expect(arcade.stored.tables.map((it) => it.name)).toEqual(["classic/arcade"]);
    arcade.until("title");
    expect(arcade.status).toMatchObject({ featured: { name: "deluxe" }, tuning: "gentle", highScores: [] });
  });

  it("ends, after a warning, if the field changes shape, with its scores kept and its credits returned", () => {
    const arcade = new Arcade().press("coin", "coin", "start2").wait(2).score();
    const warned = () => arcade.page?.hints[0] === "THIS ENDS THE GAME IN PLAY";
    arcade.press("service").choose("PANEL", "ROTATION");
    expect([1, 2, 3].map(() => (arcade.press("right"), warned()))).toEqual([true, false, true]);
    expect(arcade.page?.hints[1]).toBe("BOTH CREDITS COME BACK");
    // Before the menu closes, which a power cut would not wait for.
    expect(arcade.press("fire").stored).toMatchObject({ credits: 2, coins: 2, games: 0 });
    expect(arcade.storedRows()[0].score).toBe(arcade.status.players[0].score);
    expect(arcade.press("service").status).toMatchObject({ screen: "initials", credits: 2 });
  });

  it("that ends so refunds nobody whose last ship is lost, though its missiles still fly", () => {
    const arcade = new Arcade({ set: { ships: 2, tuning: "gentle" } }).press("coin", "start1").down("thrust");
    const { game } = arcade.status;
    for (let frame = 0; game.scorecard.spare > 0 || game.scorecard.inPlay; frame++) {
      arcade[frame % 8 < 4 ? "down" : "up"]("fire").frame();
    }
    arcade.up("fire").up("thrust").press("service").choose("PANEL", "ROTATION").press("right");
    expect(arcade.page?.hints).toEqual(["THIS ENDS THE GAME IN PLAY", expect.stringContaining("KEEP")]);
    expect(arcade.press("fire", "service").status).toMatchObject({ screen: "initials", credits: 0 });
    expect(arcade.stored.games).toBe(1);
  });

  it("goes on through any rotation of a square panel", () => {
    const arcade = playing("start1", { panel: [240, 240] })
      .press("service")
      .choose("PANEL", "ROTATION");
    expect(arcade.press("right").page?.warns).toBe(false);
    expect(arcade.press("fire", "service").status.screen).toBe("ready");
  });

  it("comes back to its initials as they stood", () => {
    const { status, text } = signing().press("right", "fire", "service", "service");
    expect(text).toContain("ENTER YOUR INITIALS B A A");
    expect(status).toMatchObject({ screen: "initials", initials: "BAA", initialsCursor: 1 });
  });
});
