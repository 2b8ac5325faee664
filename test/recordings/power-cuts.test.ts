import fc from "fast-check";
import { expect, test } from "vitest";
import { Flash } from "../../hal/hosts/virtual/recording/flash";
import { parseRecording } from "../../hal/hosts/virtual/recording/parse";
import { replay } from "../../hal/hosts/virtual/replay";
import { Records } from "../../src/cabinet/storage/records";
import { tap } from "../support/play";
import { taps, times } from "./watch";

const LONGEST_MS = 90_000;
const GRACE_MS = 2500;
/** A start or a death is written in its own frame, unless a stalled write has only just ended. */
const REST_MS = 16;
/** In half credits. */
const COIN_VALUES = { "1c2p": 4, "1c1p": 2, "2c1p": 1 };
/** Into the menu, a change of the attract sound, and out again. */
const VISIT = ["service", "fire", "left", "left", "fire", "right", "fire", "service"];

const moments = (most) => fc.array(fc.integer({ min: 100, max: LONGEST_MS }), { maxLength: most, size: "max" });
const anyEvening = fc.record({
  seed: fc.nat(),
  coinage: fc.constantFrom(...Object.keys(COIN_VALUES)),
  writeMs: fc.constantFrom(0, 60, 200, 200),
  // Gaps from an acceptor's run of pulses up to a new player's arrival.
  coins: fc.array(
    fc.tuple(
      fc.oneof(fc.integer({ min: 100, max: 600 }), fc.integer({ min: 600, max: 9000 })),
      fc.oneof(fc.integer({ min: 20, max: 100 }), fc.integer({ min: 100, max: 800 })),
    ),
    {
      minLength: 10,
      maxLength: 40,
    },
  ),
  starts: moments(30),
  visits: moments(3),
  cutAt: fc.integer({ min: 1, max: LONGEST_MS }),
});

/** The recording, and when each of its coins had passed. The players are reckless, so deaths come often. */
function stage({ seed, coinage, writeMs, coins, starts, visits }) {
  let ms = 0;
  // A latch is one bit, so it cannot tell two pulses within one write from one.
  const pulses = coins.map(([gap, length]) => [(ms += Math.max(gap, writeMs + 20) + length) - length, length]);
  const slots = Array.from({ length: LONGEST_MS / 3000 }, (_, slot) => {
    const visited = visits.some((it) => Math.floor(it / 3000) === slot);
    if (visited) return VISIT.map((control, n) => tap(slot * 3000 + 300 * (n + 1), control)).join("");
    return taps(slot * 3000 + 100, times(7, ["fire", "hyperspace"]).flat());
  });
  const lines = [
    ...pulses.map(([from, length]) => tap(from, "coin", length)),
    ...[...new Set(starts.map((it) => it - (it % 100)))].map((it) => tap(it + 1, it % 300 ? "start1" : "start2")),
    ...slots,
  ].flatMap((it) => it.trim().split("\n"));
  const textUntil = (end) => {
    const timed = lines.filter((it) => parseInt(it) < end).sort((a, b) => parseInt(a) - parseInt(b));
    return [`seed ${seed}`, `set coinage ${coinage}`, "set ships 2", ...timed, `${end} end`].join("\n");
  };
  return { textUntil, coinsPassed: pulses.map(([from, length]) => from + length) };
}

/** What a bystander can count without asking the cabinet's books, and when each thing happened. */
class Tally {
  games = [];
  deaths = [];
  playTicks = 0;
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

test("a cut at any moment leaves credits and audits exact but for 2.5 s of coins, and each score as of its last death", () => {
  const met = { coinsInPlay: 0, deaths: 0, visits: 0, stalledCoins: 0 };
  const check = (evening) => {
    const { writeMs, cutAt, coinage } = evening;
    const { textUntil, coinsPassed } = stage(evening);
    const flash = new Flash();
    const tally = new Tally();
    let stored = new Records(flash).saved;
    let written = false;
    const store = {
      read: (key) => flash.read(key),
      write: (key, bytes) => ((written = true), flash.write(key, bytes)),
    };
    const passedBy = (ms) => coinsPassed.filter((it) => it <= ms).length;
    const holdsCoins = (saved, ms) => saved.coins >= passedBy(ms - GRACE_MS) && saved.coins <= passedBy(ms);
    let atCut = stored;
    let mode;
    let wroteAt = -Infinity;
    let due = false;

    for (const { firmware, now } of replay(parseRecording(textUntil(LONGEST_MS)), {
      store,
      writeMs,
      cutAt: Infinity,
    })) {
      const { cabinet } = firmware;
      // Up to the instant at which this frame's write ends, the one before is all that there is.
      if (!holdsCoins(stored, now)) expect.fail(`${stored.coins} coins are stored at ${now} ms`);
      tally.see(cabinet, now);
      if (cabinet.mode === "service" && mode !== "service") met.visits++;
      mode = cabinet.mode;
      if (written) {
        stored = new Records(flash).saved;
        if (now <= cutAt) atCut = stored;
        met.coinsInPlay += Number(mode === "play" && cabinet.status.game.scorecard.inPlay);
        met.stalledCoins += passedBy(now) - passedBy(now - writeMs);
        wroteAt = now;
      }
      due ||= written || tally.games.at(-1) === now || tally.deaths.at(-1)?.ms === now;
      const resting = !written && writeMs > 0 && now - wroteAt < REST_MS;
      written = false;
      if (!due || resting) continue;
      due = false;

      expect(stored.games).toBe(tally.games.length);
      expect(2 * stored.credits + Number(stored.halfCredit)).toBe(
        stored.coins * COIN_VALUES[coinage] - 2 * stored.games,
      );
      expect(60 * stored.playSeconds + stored.playTicks).toBeGreaterThanOrEqual(tally.deaths.at(-1)?.playTicks ?? 0);
      const earned = [...new Map(tally.deaths.map((it) => [it.card, it.score])).values()];
      const best = earned.filter(Boolean).sort((a, b) => b - a);
      const { rows } = stored.openTable("classic/arcade");
      best.slice(0, 10).forEach((score, rank) => expect(rows[rank]?.score).toBeGreaterThanOrEqual(score));
      expect(rows.length).toBeLessThanOrEqual(new Set(tally.deaths.map((it) => it.card)).size);
    }
    met.deaths += tally.deaths.length;

    // And once for real: the same evening, with the power cut.
    const cut = new Flash();
    Array.from(replay(parseRecording(textUntil(cutAt)), { store: cut, writeMs }));
    const { saved } = new Records(cut);
    expect(holdsCoins(saved, cutAt)).toBe(true);
    expect(saved.games).toBeGreaterThanOrEqual(
      tally.games.filter((it) => it + (writeMs && 2 * REST_MS + writeMs) < cutAt).length,
    );
    expect(saved.coins).toBeLessThanOrEqual(atCut.coins);
  };
  fc.assert(fc.property(anyEvening, check), {
    seed: 12,
    endOnFailure: true,
    numRuns: 20 * Number(process.env.FUZZ ?? 1),
  });
  for (const [what, count] of Object.entries(met)) expect(count, what).toBeGreaterThan(3);
});
