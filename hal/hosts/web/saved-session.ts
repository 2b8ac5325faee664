import { load } from "../../../src/cabinet/storage/load";
import { MemoryFlash, type Records } from "../memory-store";
import { parseRecording, writeRecording } from "../virtual/recording/text";
import type { Recording } from "../virtual/recording/recording";
import { loadJson } from "./browser-store";
import type { LiveSession } from "./sessions";
import type { Setup } from "./site";

/** Past these, a game is not kept: it would take too long to replay, or too much of the browser's store. */
const LONGEST_MS = 3 * 3_600_000;
const MOST_CHARACTERS = 1_500_000;

interface Kept {
  readonly release: string;
  /** The flash as the game left it. If that has changed, the cabinet has been used since. */
  readonly records: Records;
  readonly recording: string;
  /** What the box for initials held, if it was open. */
  readonly typed?: string;
}

/** A game to carry on. */
export interface Resumed {
  readonly past: Recording;
  readonly typed?: string;
  /** From another release, whose presses in the menu may now mean something else: what they must lead to. */
  readonly outcome?: string;
}

/** The credits, settings and scores in these records. */
export function outcomeOf(records: Records): string {
  const { credits, halfCredit, settings, tables } = load(new MemoryFlash(records)).saved;
  const scores = tables.filter((it) => it.standing.length > 0).map((it) => [it.name, it.standing]);
  return JSON.stringify([credits, halfCredit, settings, scores.sort()]);
}

/**
 * Keeps a game in progress in localStorage, as the recording that leads up to it, for another page to carry on.
 * It throws when localStorage does, or holds something else.
 */
export class SavedSession {
  private readonly key: string;

  constructor(private readonly setup: Setup) {
    this.key = `${setup.storePrefix}game-in-progress`;
  }

  keep(live: LiveSession, typed: string | undefined): void {
    this.drop();
    if (!live.inGame || live.rig.nextFrameAt > LONGEST_MS) return;
    const kept: Kept = {
      release: this.setup.release,
      records: live.store.records,
      recording: writeRecording(live.recording),
      typed,
    };
    if (kept.recording.length <= MOST_CHARACTERS) localStorage.setItem(this.key, JSON.stringify(kept));
  }

  drop(): void {
    localStorage.removeItem(this.key);
  }

  find(): Resumed | undefined {
    const { storePrefix, release, isPlain } = this.setup;
    const kept = loadJson(this.key) as Kept | undefined;
    if (!kept) return undefined;
    const unused = Object.entries(kept.records).every(([key, hex]) => localStorage.getItem(storePrefix + key) === hex);
    // Every release plays a built-in game alike, but a board or a game of one's own may have been edited.
    if (!unused || (kept.release !== release && !isPlain)) return undefined;
    const outcome = kept.release === release ? undefined : outcomeOf(kept.records);
    return { past: parseRecording(kept.recording), typed: kept.typed, outcome };
  }
}
