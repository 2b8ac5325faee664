import { parseRecording } from "../virtual/recording/parse";
import type { Recording } from "../virtual/recording/recording";
import { writeRecording } from "../virtual/recording/write";
import type { LiveSession } from "./sessions";

/** Past these, a game is not kept: it would take too long to replay, or too much of the browser's store. */
const LONGEST_MS = 3 * 3_600_000;
const MOST_CHARACTERS = 1_500_000;

interface Kept {
  /** Other code might play another game. */
  readonly release: string;
  /** The flash as the game left it. If that has changed, the cabinet has been used since. */
  readonly records: Readonly<Record<string, string>>;
  readonly recording: string;
  /** What the box for initials held, if it was open. */
  readonly typed?: string;
}

/** Keeps a game in progress in localStorage, as the recording that leads up to it, for another page to carry on. */
export class SavedSession {
  private readonly key: string;

  constructor(
    private readonly prefix: string,
    private readonly release: string,
  ) {
    this.key = `${prefix}game-in-progress`;
  }

  /** This and `drop` throw when localStorage does. */
  keep(live: LiveSession, typed: string | undefined): void {
    this.drop();
    if (!live.inGame || live.rig.nextFrameAt > LONGEST_MS) return;
    const kept: Kept = {
      release: this.release,
      records: live.store.records,
      recording: writeRecording(live.recording),
      typed,
    };
    if (kept.recording.length <= MOST_CHARACTERS) localStorage.setItem(this.key, JSON.stringify(kept));
  }

  drop(): void {
    localStorage.removeItem(this.key);
  }

  find(): { past: Recording; typed?: string } | undefined {
    try {
      const { release, records, recording, typed }: Kept = JSON.parse(localStorage.getItem(this.key) ?? "");
      const unused = Object.entries(records).every(([key, hex]) => localStorage.getItem(this.prefix + key) === hex);
      return release === this.release && unused ? { past: parseRecording(recording), typed } : undefined;
    } catch {
      return undefined;
    }
  }
}
