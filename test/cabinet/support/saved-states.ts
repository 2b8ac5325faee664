import fc from "fast-check";
import { pack } from "../../../src/cabinet/ascii";
import { COUNT_LIMIT } from "../../../src/cabinet/counting";
import { FAULT_WORDS } from "../../../src/cabinet/faults";
import { CHOICES, type Settings } from "../../../src/cabinet/settings";
import { Records } from "../../../src/cabinet/storage/records";
import { Saved } from "../../../src/cabinet/storage/saved";
import { FakeFlash } from "./fake-flash";

const count = fc.nat(COUNT_LIMIT);
const entry = fc.record({
  score: fc.integer({ min: 1, max: 999_999 }).map((tens) => tens * 10),
  initials: fc.stringMatching(/^[A-Z0-9 ]{3}$/),
});
const choices = Object.entries(CHOICES).map(([name, values]) => [name, fc.constantFrom<unknown>(...values)]);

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
    lastFault: fc.array(fc.stringMatching(/^[ -~]{4}$/).map(pack), { minLength: FAULT_WORDS, maxLength: FAULT_WORDS }),
    timing: fc.record({ frames: count, median: count, p99: count, worst: count, late: count }),
    entries: fc.array(fc.array(entry, { maxLength: 14, size: "max" }), { minLength: 4, maxLength: 4 }),
  })
  .map(({ entries, ...fields }) => {
    const saved = Object.assign(new Saved(), fields);
    saved.tables.forEach((table, index) => {
      for (const { score, initials } of entries[index])
        Object.assign(table.enter(score) ?? {}, { letters: pack(initials) });
    });
    return saved;
  });

/** Saves these states one after another, in one run of the cabinet. */
export function saveAll(states: readonly Partial<Saved>[], flash = new FakeFlash()) {
  const records = new Records(flash);
  for (const state of states) {
    Object.assign(records.saved, state);
    records.write();
  }
  return flash;
}

/** What a cabinet would find in this flash at power-on. */
export const recover = (flash: FakeFlash) => new Records(flash).saved;

/** Everything in a state, in a form that is quick to compare and that owes nothing to the record format. */
export function describeSaved(saved: Saved) {
  const { settings, timing, lastFault, tables, ...counts } = saved;
  const rows = tables.map((table) => table.rows.map((row) => row.score + row.initials).join());
  const fields = [counts, settings, timing].map((it) => Object.values(it).join());
  return [...fields, lastFault.filter(Boolean), ...rows].join("|");
}

/** A flash whose tables are too good to enter, so that no game ends in initials. */
export function unbeatable() {
  const saved = new Saved();
  for (const table of saved.tables) while (table.enter(9_999_990));
  return saveAll([saved]);
}
