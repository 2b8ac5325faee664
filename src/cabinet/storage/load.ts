import type { Store } from "../../../hal/ports";
import { Reader, readFields } from "./fields";
import { Journal } from "./journal";
import { readRecords, RECORD_KEYS } from "./records";
import { Saved } from "./saved";

const READ_TRIES = 3;

export const StoreTrouble = Object.freeze({
  newer: "NEWER SAVED DATA: NOT SAVING",
  unreadable: "STORE UNREADABLE: NOT SAVING",
  unwritable: "STORE FAILING: CANNOT SAVE",
});

export interface Loaded {
  readonly saved: Saved;
  /** Something that was saved has been lost. */
  readonly damaged: boolean;
  /** One of `StoreTrouble`, or empty. */
  readonly trouble: string;
  /** Absent if there is trouble. What cannot be read or understood may be the only copy, so nothing is written. */
  readonly journal: Journal | undefined;
}

/** What a power-on finds: the journal, or until that has its first entry, the records of an earlier release. */
export function load(store: Store): Loaded {
  let unreadable = false;
  function read<Result>(attempt: () => Result): Result | undefined {
    for (let tries = 1; tries <= READ_TRIES; tries++) {
      try {
        return attempt();
      } catch {
        unreadable ||= tries === READ_TRIES;
      }
    }
    return undefined;
  }

  const journal = read(() => new Journal(store));
  const { saved, damaged, newer } = journal?.parts.length
    ? fromJournal(journal)
    : fromRecords(RECORD_KEYS.map((key) => read(() => store.readRecord(key))));
  const trouble = unreadable ? StoreTrouble.unreadable : newer || journal?.newer ? StoreTrouble.newer : "";
  return { saved, damaged: damaged && !trouble, trouble, journal: trouble ? undefined : journal };
}

type Found = Pick<Loaded, "saved" | "damaged"> & { readonly newer?: boolean };

function fromRecords(records: (ArrayBuffer | undefined)[]): Found {
  const { latest, damaged, newer } = readRecords(records);
  return { saved: latest?.saved ?? new Saved(), damaged: damaged && !latest, newer };
}

/** A part that holds anything that no cabinet could have written is left out, and the rest is kept. */
function fromJournal({ parts, damaged }: Journal): Found {
  const all = parts.filter((it) => it !== undefined);
  const saved = readParts(all);
  if (saved) return { saved, damaged };
  const sound = all.reduce<Int32Array[]>((kept, part) => (readParts([...kept, part]) ? [...kept, part] : kept), []);
  return { saved: readParts(sound) ?? new Saved(), damaged: true };
}

function readParts(parts: readonly Int32Array[]): Saved | undefined {
  const words = new Int32Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (words.set(part, at), at + part.length), 0);
  return new Reader(words).whole(readFields);
}
