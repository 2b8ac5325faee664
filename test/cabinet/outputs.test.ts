import { describe, expect, test } from "vitest";
import { SIGNALS } from "../../hal/board/board";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";
import { replay, report } from "../../hal/hosts/virtual/replay";
import { tap } from "../support/play";

/** Each frame of a recording, with the signals, the marquee's colours and the service page as they then stood. */
function watchOutputs(text, { pixels = 7, ...ports } = {}) {
  const on = Object.fromEntries(SIGNALS.map((signal) => [signal, false]));
  const filled = Array(pixels).fill(0);
  let [lit, shows, page] = [[...filled], 0, undefined];
  const marquee = {
    pixels,
    fill(colour, first, count) {
      if (first < 0 || count < 1 || first + count > pixels) throw new RangeError(`fill from ${first}, for ${count}`);
      filled.fill(colour, first, first + count);
    },
    show: () => ([lit, shows] = [[...filled], shows + 1]),
  };
  const outputs = { signals: SIGNALS, set: (signal, level) => (on[signal] = level), marquee };
  const serviceScreen = { show: (shown) => (page = shown), hide: () => (page = undefined) };
  return Array.from(replay(parseRecording(text), { outputs, serviceScreen, ...ports }), (rig) => {
    const frame = { ...report(rig), ...on, lit, shows, page, ms: rig.now };
    shows = 0;
    return frame;
  });
}

const between = (frames, from, to) => frames.filter(({ ms }) => ms >= from && ms < to);
const values = (frames, field) => new Set(frames.map((frame) => frame[field]));
const taps = (from, controls) => controls.map((control, n) => tap(from + n * 300, control)).join("");
const [DARK, LIT, BLINKING] = [new Set([false]), new Set([true]), new Set([true, false])];

/** How many milliseconds a signal spent on and then off, for each time that it came on. */
function pulses(frames, signal) {
  const edges = frames.filter((frame, at) => at > 0 && frame[signal] !== frames[at - 1][signal]).map(({ ms }) => ms);
  return edges.flatMap((ms, at) =>
    at % 2 ? [] : { on: edges[at + 1] - ms, off: (edges[at + 2] ?? Infinity) - edges[at + 1] },
  );
}

describe("a start lamp", () => {
  const lamps = (frames) => [values(frames, "start1Lamp"), values(frames, "start2Lamp")];

  test("blinks while the credits allow its game, and is steady in its player's turn", () => {
    const frames = watchOutputs(`${tap(2000, "coin")}${tap(4000, "coin")}${tap(6000, "start2")}10000 end`);
    expect(lamps(between(frames, 0, 2000))).toEqual([DARK, DARK]);
    expect(lamps(between(frames, 2200, 4000))).toEqual([BLINKING, DARK]);
    expect(lamps(between(frames, 4200, 6000))).toEqual([BLINKING, BLINKING]);
    expect(lamps(between(frames, 6200, 10000))).toEqual([LIT, DARK]);
  });

  test("blinks with no credits in free play", () => {
    expect(lamps(watchOutputs("set coinage free\n2000 end"))).toEqual([BLINKING, BLINKING]);
  });
});

test.each([0, 200])(
  "coins that fall faster than the counter works each get a pulse, with writes of %i ms",
  (writeMs) => {
    const coins = Array.from({ length: 30 }, (_, n) => tap(1000 + n * 110, "coin", 50)).join("");
    const frames = watchOutputs(`${coins}12000 end`, { writeMs });
    const counted = pulses(frames, "coinCounter");
    expect(counted).toHaveLength(frames.at(-1).credits);
    expect(counted.length).toBeGreaterThan(25);
    for (const { on, off } of counted) expect(Math.min(on, off)).toBeGreaterThanOrEqual(80);
  },
);

test("the amplifier is on only while there may be sound", () => {
  const game = `${tap(1000, "coin")}${tap(4000, "start1")}6000 end`;
  const frames = watchOutputs(game);
  expect(frames.find(({ credits }) => credits === 1).amplifier).toBe(true);
  expect(values([...between(frames, 0, 1000), ...between(frames, 2500, 4000)], "amplifier")).toEqual(DARK);
  expect(values(between(frames, 4100, 6000), "amplifier")).toEqual(LIT);
  expect(values(watchOutputs(`set volume 0\n${game}`), "amplifier")).toEqual(DARK);
});

describe("the marquee", () => {
  const game = `seed 3\nset pilot on\nset coinage free\n${tap(4000, "start2")}150000 end`;
  const frames = watchOutputs(game);
  const flashesWhen = (happened) =>
    frames.flatMap((frame, at) => {
      const before = frames[at - 1];
      const counts = frame.mode === "play" && before.mode === "play" && happened(frame, before);
      return counts ? [frames.slice(at, at + 3).map(({ lit }) => lit[0])] : [];
    });

  test.each([
    ["red for a lost ship", 0xff0000, (now, before) => now.ships < before.ships],
    ["green for an extra ship", 0x00ff00, (now, before) => now.ships > before.ships],
    ["white for the first hit", 0xffffff, (now, before) => now.score > 0 && before.score === 0],
  ])("flashes %s", (_, colour, happened) => {
    const flashes = flashesWhen(happened);
    expect(flashes.length).toBeGreaterThan(0);
    for (const flash of flashes) expect(flash).toContain(colour);
  });

  test("lights the half of the player who is up", () => {
    const half = (player) => frames.findLast((it) => it.mode === "ready" && it.player === player).lit.map(Boolean);
    expect(half(1)).toEqual([true, true, true, true, false, false, false]);
    expect(half(2)).toEqual(half(1).reverse());
  });

  test("is sent at most once a frame, and in play only when it changes", () => {
    expect(values(frames, "shows")).toEqual(new Set([0, 1]));
    const repeats = frames.filter(
      ({ mode, shows, lit }, at) => mode === "play" && shows && `${lit}` === `${frames[at - 1].lit}`,
    );
    expect(repeats).toEqual([]);
  });

  test.each([1, 2, 7, 60, 144])("sweeps a light over each of %i pixels in attract mode", (pixels) => {
    const attract = watchOutputs("4000 end", { pixels });
    for (let pixel = 0; pixel < pixels; pixel++) {
      const blues = attract.map(({ lit }) => lit[pixel] & 0xff);
      expect([Math.min(...blues) < 0x40, Math.max(...blues)]).toEqual([true, 0xff]);
    }
  });
});

describe("the output test", () => {
  const steps = watchOutputs(`${tap(500, "service")}${taps(1000, Array(14).fill("right"))}`).map(({ page }) => page);
  const row = steps.at(-1).rows.findIndex(({ label }) => label === "OUTPUT TEST");
  const opened = ["service", ...Array(row).fill("right"), "fire"];
  const after = (...controls) => watchOutputs(taps(500, [...opened, ...controls]));

  test("works each output by hand", () => {
    expect(after("fire").at(-1)).toMatchObject({ start1Lamp: true, start2Lamp: false });
    expect(after("right", "fire").at(-1)).toMatchObject({ start1Lamp: false, start2Lamp: true });
    expect(pulses(after("right", "right", "fire", "fire"), "coinCounter")).toHaveLength(2);
    expect(after("right", "right", "right", "fire").at(-1).amplifier).toBe(false);
    const { lit, page } = after("left", "left", "fire", "fire").at(-1);
    expect(new Set(lit)).toEqual(new Set([0x00ff00]));
    expect(page.rows[page.selected]).toEqual({ label: "MARQUEE", value: "GREEN" });
  });

  test("buys no credit, and leaves nothing switched", () => {
    const worked = ["fire", "right", "right", "fire", "right", "fire"];
    expect(after(...worked, "right", "right", "fire").at(-1)).toMatchObject({ start1Lamp: false, amplifier: true });
    expect(after(...worked, "service", "coin").at(-10)).toMatchObject({ credits: 1, amplifier: true });
  });
});
