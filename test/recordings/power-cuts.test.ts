import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";
import { replay } from "../../hal/hosts/virtual/replay";
import { recover, saveAll } from "../cabinet/support/saved-states";
import { tap } from "../support/play";
import { runs } from "../support/sampling";
import { taps, times } from "./watch";

const LONGEST_MS = 45_000;
/** All that a cut may lose. */
const GRACE_MS = 100;
/** In half credits. */
const COIN_VALUES = { "1c2p": 4, "1c1p": 2, "2c1p": 1 };
/** Into the menu, a change of the attract sound, and out again. */
const VISIT = ["service", "fire", "left", "left", "fire", "right", "fire", "service"];
const OTHER_SWITCHES = ["left", "right", "fire", "hyperspace", "start1", "start2", "service"];

const between = (min, max) => fc.integer({ min, max });
const moments = (most) => fc.array(between(100, LONGEST_MS), { maxLength: most, size: "max" });
const anyEvening = fc.record({
  seed: fc.nat(),
  coinage: fc.constantFrom(...Object.keys(COIN_VALUES)),
  /** Saves that the flash holds already, so that sectors fill and old parts are copied forward at any moment. */
  earlierSaves: between(300, 450),
  pulses: fc.array(
    fc.record({
      // From an acceptor's run of pulses up to a new player's arrival.
      gap: fc.oneof({ arbitrary: between(20, 120), weight: 5 }, between(120, 9000)),
      length: fc.oneof({ arbitrary: between(20, 50), weight: 5 }, between(50, 800)),
      spikeAt: fc.nat(),
      startAt: fc.option(fc.nat(), { freq: 2 }),
    }),
    { minLength: 20, maxLength: 45, size: "max" },
  ),
  visits: moments(2),
  cutAt: between(1, LONGEST_MS),
});

/** The recording, and when each pulse began and ended. The players are reckless, so deaths come often. */
function stage({ seed, coinage, pulses, visits }, coinSwitch) {
  let ms = 200;
  let startedAt = 0;
  const coins = [];
  const lines = pulses.flatMap(({ gap, length, spikeAt, startAt }) => {
    const from = ms + gap;
    const made = [tap(ms + 1 + (spikeAt % (gap - 2)), "coin", 1), tap(from, "coin", length)];
    if (startAt !== null && ms > startedAt + 100)
      made.push(tap((startedAt = ms + (startAt % (gap + length))), startAt % 3 ? "start1" : "start2"));
    coins.push({ from, to: (ms = from + length) });
    return made;
  });
  for (let slot = 0; slot < LONGEST_MS; slot += 3000) {
    if (visits.some((it) => it >= slot && it < slot + 3000))
      lines.push(...VISIT.map((it, n) => tap(slot + 300 * (n + 1), it)));
    else lines.push(taps(slot + 100, times(7, ["fire", "hyperspace"]).flat()));
  }
  const timed = lines.flatMap((it) => it.trim().split("\n")).sort((a, b) => parseInt(a) - parseInt(b));
  const setup = [`seed ${seed}`, `set coinage ${coinage}`, "set ships 2", coinSwitch];
  const wiring = OTHER_SWITCHES.map((it) => `switch ${it} ${it}`);
  const until = (end) =>
    parseRecording([...setup, ...wiring, ...timed.filter((it) => parseInt(it) < end), `${end} end`].join("\n"));
  return { until, coins };
}

/** What a bystander can count without asking the cabinet's books, and when each thing happened. */
class Tally {
  games = [];
  deaths = [];
  private playTicks = 0;
  private players;
  private screen;
  private ships = [];

  see({ status }, ms) {
    if (status.players !== this.players) {
      this.players = status.players;
      this.ships = status.players.map((it) => it.ships);
      this.games.push(...status.players.map(() => ms));
    }
    status.players.forEach((card, at) => {
      if (card.ships < this.ships[at]) this.deaths.push({ ms, card, score: card.score, playTicks: this.playTicks });
      this.ships[at] = card.ships;
    });
    if (status.screen === "play" && this.screen === "play") this.playTicks++;
    this.screen = status.screen;
  }
}

/** Holds what a cut at `ms` leaves to what had happened by then. */
function check(stored, ms, { coins, tally, coinage }) {
  const safeBy = ms - GRACE_MS;
  const within = (what, least, most) => {
    if (stored[what] < least || stored[what] > most) expect.fail(`${stored[what]} ${what} are stored at ${ms} ms`);
  };
  within("coins", coins.filter((it) => it.to <= safeBy).length, coins.filter((it) => it.to <= ms).length);
  within("games", tally.games.filter((it) => it <= safeBy).length, tally.games.filter((it) => it <= ms).length);
  const credits = (stored.coins * COIN_VALUES[coinage] - 2 * stored.games - Number(stored.halfCredit)) / 2;
  within("credits", credits, credits);

  const deaths = tally.deaths.filter((it) => it.ms <= safeBy);
  if (60 * stored.playSeconds + stored.playTicks < deaths.at(-1)?.playTicks)
    expect.fail(`Play time is lost at ${ms} ms`);
  const best = [...new Map(deaths.map((it) => [it.card, it.score])).values()].filter(Boolean).sort((a, b) => b - a);
  const { rows } = stored.openTable("classic/arcade");
  if (!best.slice(0, 10).every((score, rank) => rows[rank]?.score >= score)) expect.fail(`A score is lost at ${ms} ms`);
}

test.each([
  ["a GPIO", "switch coin coin"],
  ["a PCF857x, which has no latch", "switch coin coin unlatched"],
])(
  "with the coin switch on %s and the slowest flash, a cut at any moment loses only the last 0.1 s",
  (_, coinSwitch) => {
    const met = { coinsInPlay: 0, startsInARun: 0, deaths: 0, visits: 0, newSectors: 0 };
    const property = fc.property(anyEvening, (evening) => {
      const { until, coins } = stage(evening, coinSwitch);
      const used = saveAll(Array.from({ length: evening.earlierSaves }, (_, n) => ({ restarts: n, restores: n })));
      const facts = { coins, tally: new Tally(), coinage: evening.coinage };
      const store = used.copy();
      let stored = recover(store);
      let mode;

      for (const { firmware, now } of replay(until(LONGEST_MS), { store, writeMs: 400 })) {
        const { cabinet } = firmware;
        facts.tally.see(cabinet, now);
        // Up to the instant at which this frame's write ends, the one before is all that there is.
        check(stored, now, facts);
        if (cabinet.mode === "service" && mode !== "service") met.visits++;
        mode = cabinet.mode;
        if (store.writes.splice(0).length === 0) continue;
        const { coins: before } = stored;
        check((stored = recover(store)), now, facts);
        met.coinsInPlay += Number(mode === "play" && stored.coins > before);
      }
      met.deaths += facts.tally.deaths.length;
      met.startsInARun += facts.tally.games.filter((ms) =>
        coins.some((it) => it.from > ms && it.from < ms + 100),
      ).length;
      met.newSectors += store.written.size - used.written.size;

      // And once for real: the same evening, with the power cut.
      const cut = used.copy();
      Array.from(replay(until(evening.cutAt), { store: cut, writeMs: 400 }));
      check(recover(cut), evening.cutAt, facts);
    });
    fc.assert(property, { ...runs(15), endOnFailure: true });
    for (const [what, count] of Object.entries(met)) expect(count, what).toBeGreaterThan(2);
  },
);
