import fc from "fast-check";
import { readFileSync } from "node:fs";
import { pack, packAll } from "../../../src/cabinet/ascii";
import { COUNT_LIMIT } from "../../../src/cabinet/counting";
import { choicesWith, type Settings } from "../../../src/cabinet/settings";
import { BUILT_IN } from "../../../src/games/built-in";
import { load } from "../../../src/cabinet/storage/load";
import { Saver } from "../../../src/cabinet/storage/saver";
import { Saved } from "../../../src/cabinet/storage/fields";
import { FakeFlash } from "./fake-flash";

export const TABLES = ["classic/arcade", "classic/gentle", "deluxe/arcade", "deluxe/gentle"];

const count = fc.nat(COUNT_LIMIT);
const entry = fc.record({
  score: fc.integer({ min: 1, max: 999_999 }).map((tens) => tens * 10),
  initials: fc.stringMatching(/^[A-Z0-9 ]{3}$/),
});
const choices = Object.entries(choicesWith(BUILT_IN)).map(([name, values]) => [
  name,
  fc.constantFrom<unknown>(...values),
]);

/** Any state that a cabinet can be in. */
export const anySaved = fc
  .record({
    credits: fc.nat(99),
    halfCredit: fc.boolean(),
    settings: fc.record(Object.fromEntries(choices)) as fc.Arbitrary<Settings>,
    coins: count,
    games: count,
    playSeconds: count,
    restarts: count,
    restartsInARow: count,
    recentFaults: count,
    linkCoins: count,
    restores: count,
    scoreResets: count,
    playTicks: fc.nat(59),
    ownGame: fc.stringMatching(/^[a-z0-9-]{0,24}$/),
    serviceSwitchUsed: fc.boolean(),
    lastFault: fc.stringMatching(/^[ -~]{0,60}$/).map(packAll),
    timing: fc.record({ frames: count, median: count, p99: count, worst: count, late: count }),
    entries: fc.array(fc.array(entry, { maxLength: 14, size: "max" }), { minLength: 4, maxLength: 4 }),
  })
  .map(({ entries, ...fields }) => {
    const saved = Object.assign(new Saved(), fields, { recordsSeen: [0, 0] });
    TABLES.forEach((name, index) => {
      const table = saved.openTable(name);
      for (const { score, initials } of entries[index])
        Object.assign(table.enter(score) ?? {}, { letters: pack(initials) });
    });
    return saved;
  });

export const powerOn = (flash: FakeFlash) => new Saver(flash, { now: () => 0 });

/** Saves, and lets the frames go by in which old parts are copied forward. Returns whether all is safe. */
export function settle(saver: Saver, change = (_saved: Saved): unknown => undefined) {
  change(saver.saved);
  const safe = saver.saveAll();
  while (saver.pending) saver.step();
  return safe;
}

/** Saves these states one after another, in one run of the cabinet. */
export function saveAll(states: readonly Partial<Saved>[], flash = new FakeFlash()) {
  const saver = powerOn(flash);
  for (const state of states) {
    Object.assign(saver.saved, state);
    settle(saver);
  }
  return flash;
}

/** What a cabinet would find in this flash at power-on. */
export const recover = (flash: FakeFlash) => load(flash).saved;

/** Everything in a state, in a form that is quick to compare and that owes nothing to the record format. */
export function describeSaved(saved: Saved) {
  const { settings, timing, lastFault, tables, ...counts } = saved;
  delete counts.open;
  delete counts.recordsSeen;
  const rows = tables.flatMap((table) => table.rows.map((row) => `${table.name} ${row.score} ${row.initials}`));
  const fields = [counts, settings, timing].map((it) => Object.values(it).join());
  return [...fields, lastFault.filter(Boolean), ...rows].join("|");
}

/** A flash whose tables are too good to enter, so that no game ends in initials. */
export function unbeatable() {
  const saved = new Saved();
  for (const name of TABLES) while (saved.openTable(name).enter(9_999_990));
  return saveAll([saved]);
}

/** The kept sample of a format: a record as the release that brought the format in wrote it. */
export function sample(format: number) {
  const hex = readFileSync(new URL(`../storage/fixtures/format-${format}.hex`, import.meta.url), "utf8");
  return Uint8Array.from(Buffer.from(hex.replace(/\s/g, ""), "hex"));
}

export function withScore(table: string, ...scores: number[]) {
  const saved = new Saved();
  for (const score of scores) saved.openTable(table).enter(score);
  return saved;
}
