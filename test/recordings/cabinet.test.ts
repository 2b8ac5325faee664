import { describe, expect, test } from "vitest";
import { MemoryStore } from "../../hal/hosts/memory-store";
import { at, play, tap } from "../support/play";
import { THREE_BUTTONS } from "../support/sampling";
import { changes, ofKind, playedUntil, taps, times, watch } from "./watch";

const FREE_GAME = `set coinage free\nset ships 2\n${tap(500, "start1")}`;
const last = (text, ports?) => watch(text, ports).at(-1);
const afterPowerCut = (store) => last("100 end", { store: new MemoryStore(store.records) });
const toInitials = (start = FREE_GAME, ports?) => playedUntil(start, (it) => it.mode === "initials", ports);

describe("modes", () => {
  test("a coin and start lead through ready, play, game over and initials, and back to attract", () => {
    const { text, ms } = toInitials(`set ships 2\n${tap(500, "coin")}${tap(1000, "start1")}`);
    const frames = watch(`${text}${taps(ms + 500, times(3, "fire"))}${ms + 50_000} end`);
    expect(changes(frames, "mode")).toEqual(["attract", "ready", "play", "gameOver", "initials", "attract"]);
    expect(changes(frames, "screen").slice(-5)).toEqual(["scores", "help", "instructions", "title", "demo"]);
    expect(changes(frames, "ships")).toEqual([0, 2, 1, 0]);
  });

  test("the demo game has a ship, and neither scores nor enters the table", () => {
    const frames = watch("90000 end");
    expect(frames.some((it) => it.screen === "demo" && it.ship)).toBe(true);
    expect(frames.filter((it) => it.mode !== "attract" || it.score || it.ships || it.highScores.length)).toEqual([]);
  });
});

describe("coins", () => {
  const chattering = (from, ms) =>
    [0, 1, 3, 5, 8, ms - 8, ms - 6, ms - 4, ms - 1, ms]
      .map((it, n) => `${from + it} coin ${n % 2 ? "up" : "down"}\n`)
      .join("");

  test.each([30, 31, 100, 800])("a chattering closure of %i ms is one coin, whenever it begins", (ms) => {
    const coins = Array.from({ length: 50 }, (_, n) => chattering(100 + n * 851, ms));
    expect(play(coins.join("")).at(-1).credits).toBe(50);
  });

  test("glitches of 3 ms are none", () => {
    const glitches = Array.from({ length: 200 }, (_, n) => tap(100 + n * 11, "coin", 3));
    expect(play(glitches.join("")).at(-1).credits).toBe(0);
  });

  test.each(["attract", "ready", "play", "gameOver", "initials", "service"])("a coin counts in %s", (mode) => {
    const start = `set ships 2\n${taps(100, ["coin", "coin", mode === "service" ? "service" : "start2"])}`;
    const { text, ms } = playedUntil(start, (it) => it.mode === mode && it.ms > 300);
    const frames = watch(`${text}${tap(ms + 100, "coin")}${ms + 300} end`);
    expect(frames.at(-1)).toMatchObject({ mode, credits: at(frames, ms).credits + 1 });
  });

  test("a stuck switch is no coin, and the screen says so until it opens", () => {
    const frames = watch(tap(500, "coin", 3000));
    expect(changes(frames, "notice")).toEqual(["", "COIN SWITCH STUCK", ""]);
    expect(frames.at(-1).credits).toBe(0);
  });

  test("a slam voids the coin in progress and those of the next half second, and the game goes on", () => {
    const game = `${tap(100, "coin")}${tap(500, "start1")}`;
    const slam = `2000 coin down\n${tap(2020, "slam", 20)}2080 coin up\n${tap(2400, "coin")}${tap(2550, "coin")}3000 end`;
    const frames = play(game + slam);
    expect([at(frames, 2540).credits, frames.at(-1).credits]).toEqual([0, 1]);
    expect(frames.at(-1).objects).toEqual(play(`${game}3000 end`).at(-1).objects);
  });
});

describe("settings", () => {
  test.each([
    ["", 3],
    ["set coinage 1c1p", 3],
    ["set coinage 1c2p", 6],
    ["set coinage 2c1p", 1],
    ["set coinage free", 0],
  ])('with "%s" three coins are %i credits', (setting, credits) => {
    expect(last(`${setting}\n${taps(100, times(3, "coin"))}`).credits).toBe(credits);
  });

  test.each([2, 3, 4, 5])("a game can start with %i ships", (ships) => {
    expect(last(`set coinage free\nset ships ${ships}\n${tap(500, "start1")}`)).toMatchObject({ mode: "play", ships });
  });

  test.each([10_000, 15_000, "none"])("with bonus %s the extra ship comes at that score", (bonus) => {
    const frames = play(
      `set pilot on\nset bonus ${bonus}\nset ships 5\nset coinage free\n${tap(100, "start1")}240000 end`,
    );
    const awards = frames.flatMap((it, n) => (it.score > 0 && it.ships > frames[n - 1].ships ? [it.score] : []));
    expect(frames.at(-1).score).toBeGreaterThan(15_000);
    expect(awards.length > 0 ? Math.floor(awards[0] / 5000) * 5000 : "none").toBe(bonus);
  });

  test.each([
    ["arcade", 260],
    ["gentle", 200],
  ])("tuning %s turns the ship %i degrees in a second", (tuning, degrees) => {
    const { ship } = last(`set tuning ${tuning}\n${FREE_GAME}${tap(1700, "right", 1000)}2800 end`);
    expect(Math.abs(ship.heading - degrees)).toBeLessThan(5);
  });

  test("the panel's settings reach the display, and it dims after ten idle minutes until a button is pressed", () => {
    const sent = [];
    const note = (it) => sent.push(it);
    const display = { width: 320, height: 240, configure: note, setBrightness: note };
    const settings = "set rotation 180\nset mirror on\nset inversion on\nset colourOrder swapped\nset brightness 80\n";
    play(`${settings}${tap(601_000, "left")}`, { display });
    expect(sent.slice(-4)).toMatchObject([
      { rotation: 180, mirror: true, invert: true, swapRedBlue: true },
      80,
      20,
      80,
    ]);
  });

  test("a panel turned upright has an upright field", () => {
    expect(last(`set rotation 90\n${FREE_GAME}1700 end`).ship).toMatchObject({ x: 384, y: 512 });
  });

  test.each([
    ["20000 end", false],
    ["set attractSound on\n20000 end", true],
    [`${FREE_GAME}5000 end`, true],
    [`set volume 0\n${FREE_GAME}5000 end`, false],
  ])("whether %j is heard: %s", (text, heard) => {
    let volume = 0;
    let played = false;
    play(text, { audio: { play: () => (played ||= volume > 0), stop() {}, setVolume: (level) => (volume = level) } });
    expect(played).toBe(heard);
  });
});

describe("credits", () => {
  test("start does nothing without a credit for each player", () => {
    expect(last(tap(100, "start1")).mode).toBe("attract");
    expect(last(taps(100, ["coin", "start2"]))).toMatchObject({ mode: "attract", credits: 1 });
    expect(last(taps(100, ["coin", "coin", "coin", "start2"]))).toMatchObject({ mode: "ready", credits: 1 });
  });

  test("they stop at 99, and survive a power cut once the cabinet is idle", () => {
    const store = new MemoryStore();
    expect(last(`${taps(100, times(105, "coin"))}24000 end`, { store }).credits).toBe(99);
    expect(afterPowerCut(store).credits).toBe(99);
  });

  test("a coin that comes during the demo game is saved as promptly as any", () => {
    const store = new MemoryStore();
    watch(`${tap(12_000, "coin")}14200 end`, { store });
    expect(afterPowerCut(store).credits).toBe(1);
  });
});

describe("saving", () => {
  test("a coin is saved in the frame that counts it", () => {
    const store = new MemoryStore();
    const frames = watch(`${tap(500, "coin")}${tap(2000, "coin")}${tap(5000, "coin")}5100 end`, { store });
    expect(frames.filter((it) => it.saved).map((it) => it.ms)).toEqual([583, 2083, 5083]);
    expect(afterPowerCut(store).credits).toBe(3);
  });

  test("a cut during a game does not give back the credit that paid for it", () => {
    const store = new MemoryStore();
    watch(`${taps(100, ["coin", "coin"])}${tap(3000, "start1")}4000 end`, { store });
    expect(afterPowerCut(store)).toMatchObject({ mode: "attract", credits: 1 });
  });

  test("a score is safe within 0.1 s of the end of the game", () => {
    const store = new MemoryStore();
    const { text, ms } = playedUntil(FREE_GAME, (it) => it.mode === "gameOver");
    const { score } = last(`${text}${ms + 100} end`, { store });
    expect(afterPowerCut(store).highScores).toEqual([{ initials: "AAA", score }]);
  });

  test("an idle cabinet writes nothing", () => {
    expect(watch("120000 end").filter((it) => it.saved)).toEqual([]);
  });
});

describe("two players", () => {
  test("they take turns at each death, after a 2 s banner, each with the rocks and score that they left", () => {
    const { text, ms } = toInitials(`set coinage free\nset ships 2\n${tap(500, "start2")}`);
    const frames = watch(`${text}${ms} end`).filter((it) => it.mode === "ready" || it.mode === "play");
    expect(changes(frames, "player")).toEqual([1, 2, 1, 2]);
    expect(frames.filter((it) => it.mode === "ready")).toHaveLength(4 * 120);
    for (const player of [1, 2]) {
      const own = frames.filter((it) => it.player === player);
      const back = own.findIndex((it, n) => n > 0 && it.frame > own[n - 1].frame + 1);
      const [before, after] = [own[back - 1], own[back]].map((it) => ofKind(it, "asteroid"));
      // The turn's last tick shows only when the player comes back, and a rock moves under 6 units in a tick.
      const moved = before.filter((rock, n) => Math.hypot(rock.x - after[n].x, rock.y - after[n].y) > 6);
      expect([after.length, moved.length]).toEqual([before.length, 0]);
      expect(own[back]).toMatchObject({ score: own[back - 1].score, wave: own[back - 1].wave, ships: 1 });
    }
  });
});

describe("high scores", () => {
  test("left and right choose, fire accepts, and the table is there after a power cut, for that tuning alone", () => {
    const store = new MemoryStore();
    const { text, ms } = toInitials();
    const keys = ["right", "fire", "left", "left", "fire", "right", "right", "fire"];
    const { score, highScores } = last(text + taps(ms + 500, keys), { store });
    expect(highScores).toEqual([{ initials: "B9C", score }]);
    expect(afterPowerCut(store).highScores).toEqual(highScores);
    expect(last("set tuning gentle\n100 end", { store }).highScores).toEqual([]);
  });

  test("after 30 s idle, what stands is kept", () => {
    const { text, ms } = toInitials();
    const frames = watch(`${text}${tap(ms + 500, "right")}${ms + 30_600} end`);
    expect(at(frames, ms + 30_400).mode).toBe("initials");
    expect(frames.at(-1)).toMatchObject({ mode: "attract", highScores: [{ initials: "BAA" }] });
  });

  test("a tie ranks below, and the table holds ten", () => {
    const store = new MemoryStore();
    const { text, ms } = toInitials();
    for (let game = 0; game < 11; game++) {
      play(text + taps(ms + 500, [...times(game, "right"), ...times(3, "fire")]), { store });
    }
    expect(
      afterPowerCut(store)
        .highScores.map((it) => it.initials[0])
        .join(""),
    ).toBe("ABCDEFGHIJ");
  });
});

describe("buttons", () => {
  const shots = (frames) =>
    frames.filter((it, n) => n > 0 && ofKind(it, "missile").length > ofKind(frames[n - 1], "missile").length);

  test("a 10 ms press fires, within two frames, at every phase", () => {
    for (let ms = 1700; ms < 1750; ms++) {
      const fired = shots(watch(`${FREE_GAME}${tap(ms, "fire", 10)}1800 end`));
      expect(fired).toHaveLength(1);
      expect(fired[0].ms - ms).toBeLessThanOrEqual(17);
    }
  });

  test("a bouncing press fires once, however long it is held", () => {
    for (let ms = 1700; ms < 1750; ms++) {
      const bounces = tap(ms, "fire", 2) + tap(ms + 4, "fire", 1) + tap(ms + 8, "fire", 300) + tap(ms + 314, "fire", 2);
      expect(shots(watch(`${FREE_GAME}${bounces}2100 end`))).toHaveLength(1);
    }
  });

  test.each(["left", "thrust", "fire", "start1", "service", "slam"])(
    "with %s stuck from power-on, a game can be had",
    (name) => {
      const escape = tap(12_000, "coin") + tap(12_500, "coin") + tap(13_000, "start2");
      const frame = last(`0 ${name} down\n${escape}16000 end`);
      expect(frame).toMatchObject({ mode: "play", notice: `${name.toUpperCase()} SWITCH STUCK` });
      expect(frame.ship).toMatchObject({ x: 512, y: 384, heading: 0 });
    },
  );
});

describe("few buttons", () => {
  const wiring = THREE_BUTTONS;
  const started = tap(500, "fire");
  const both = `${started}1700 left down\n1700 right down\n`;

  test("a board with no coin switch plays free, and fire starts the game without firing", () => {
    const frames = watch(started, { wiring });
    expect(frames.at(-1).mode).toBe("play");
    expect(frames.flatMap((it) => ofKind(it, "missile"))).toEqual([]);
  });

  test("left with right is thrust", () => {
    const { ship } = last(`${both}2200 end`, { wiring });
    expect(ship).toMatchObject({ y: 384, heading: 0 });
    expect(ship.x).toBeGreaterThan(530);
  });

  test("all three for 150 ms is hyperspace, and for 140 ms is only a shot", () => {
    const stays = (ms) => last(`${both}${tap(1800, "fire", ms)}2100 end`, { wiring }).ship?.y === 384;
    expect([140, 150].map(stays)).toEqual([true, false]);
  });
});

describe("service", () => {
  const opened = (row, then = []) => tap(100, "service") + taps(500, [...times(row, "right"), "fire", ...then]);
  const valueOf = (frame, label) => frame.page.rows.find((it) => it.label === label).value;

  test("it opens by its switch, or by fire held for 3 s from power-on, but not by fire a moment later", () => {
    const modes = [tap(500, "service"), tap(0, "fire", 3100), tap(5, "fire", 3100)].map((text) => last(text).mode);
    expect(modes).toEqual(["service", "service", "attract"]);
  });

  test("it has each of its pages", () => {
    const titles = Array.from({ length: 9 }, (_, row) => last(opened(row)).page.title);
    expect(titles.join(", ")).toBe(
      "SETTINGS, PANEL, SWITCH TEST, COLOUR TEST, SOUND TEST, AUDITS, FRAME TIMES, PROBLEMS, RESET SCORES",
    );
  });

  test("a setting made there holds after a power cut", () => {
    const store = new MemoryStore();
    watch(opened(0, ["right", "right", "fire", "right", "fire"]), { store });
    expect(last(taps(100, ["coin", "start1"]), { store }).ships).toBe(4);
  });

  test("the switch test shows a switch that is closed", () => {
    const frame = last(`${opened(2)}2000 thrust down`);
    expect([valueOf(frame, "THRUST"), valueOf(frame, "SLAM")]).toEqual(["CLOSED", "-"]);
  });

  test("the audits count coins and games, and scores are reset only when that is confirmed", () => {
    const store = new MemoryStore();
    watch(toInitials(`set ships 2\n${taps(100, ["coin", "coin", "start1"])}`).text, { store });
    const audits = last(opened(5), { store });
    expect([valueOf(audits, "COINS"), valueOf(audits, "GAMES")]).toEqual(["2", "1"]);
    expect(last(opened(8, ["fire"]), { store }).highScores).toHaveLength(1);
    watch(opened(8, ["right", "fire"]), { store });
    expect(afterPowerCut(store).highScores).toEqual([]);
  });
});
