// What only shows when a recording goes through the whole firmware. test/cabinet has the cabinet's own rules.

import { describe, expect, test } from "vitest";
import { MemoryStore } from "../../hal/hosts/memory-store";
import { playing } from "../cabinet/support/arcade";
import { at, play, tap } from "../support/play";
import { THREE_BUTTONS } from "../support/sampling";
import { changes, ofKind, playedUntil, taps, watch } from "./watch";

const FREE_GAME = `set coinage free\nset ships 2\n${tap(500, "start1")}`;
const last = (text, ports?) => watch(text, ports).at(-1);
const afterPowerCut = (store) => last("100 end", { store: new MemoryStore(store.records) });

describe("coins", () => {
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
  test.each([10_000, 15_000, "none"])("with bonus %s the extra ship comes at that score", (bonus) => {
    const arcade = playing("start1", { set: { pilot: "on", bonus, ships: 5 } });
    const [card] = arcade.status.players;
    let awardAt: number | "none" = "none";
    while (card.score < 16_000 && awardAt === "none") {
      const { ships } = card;
      arcade.frame();
      if (ships === 0) expect.fail("The pilot lost too soon");
      if (card.ships > ships) awardAt = card.score - (card.score % 5000);
    }
    expect(awardAt).toBe(bonus);
  });

  test.each([
    ["arcade", 260],
    ["gentle", 200],
  ])("tuning %s turns the ship %i degrees in a second", (tuning, degrees) => {
    const { ship } = last(`set tuning ${tuning}\n${FREE_GAME}${tap(1700, "right", 1000)}2800 end`);
    expect(Math.abs(ship.heading - degrees)).toBeLessThan(5);
  });

  test("a panel turned upright has an upright field", () => {
    expect(last(`set rotation 90\n${FREE_GAME}1700 end`).ship).toMatchObject({ x: 384, y: 512 });
  });
});

describe("saving", () => {
  test("a coin is saved in the frame that counts it", () => {
    const store = new MemoryStore();
    const frames = watch(`${tap(500, "coin")}${tap(2000, "coin")}${tap(5000, "coin")}5100 end`, { store });
    expect(frames.filter((it) => it.saved).map((it) => it.ms)).toEqual([583, 2083, 5083]);
    expect(afterPowerCut(store).credits).toBe(3);
  });
});

describe("buttons", () => {
  const shots = (frames) =>
    frames.filter((it, n) => n > 0 && ofKind(it, "missile").length > ofKind(frames[n - 1], "missile").length);

  test("a 10 ms press fires, within two frames, at every phase", () => {
    for (let ms = 1700; ms < 1717; ms++) {
      const fired = shots(watch(`${FREE_GAME}${tap(ms, "fire", 10)}1800 end`));
      expect(fired).toHaveLength(1);
      expect(fired[0].ms - ms).toBeLessThanOrEqual(17);
    }
  });

  test("a bouncing press fires once, however long it is held", () => {
    for (let ms = 1700; ms < 1717; ms++) {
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
