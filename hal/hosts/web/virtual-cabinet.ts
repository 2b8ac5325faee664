import type { Deck } from "./deck/deck";
import { closedAtRest } from "../../input/wiring";
import type { Recording } from "../virtual/recording/recording";
import { report } from "../virtual/report";
import { SavedSession } from "./saved-session";
import { BusOverlay } from "./bus-overlay";
import { LocalStore } from "./local-store";
import { say } from "./notices";
import type { Owner } from "./ownership";
import { LiveSession, pagePorts, Playback } from "./sessions";
import { site } from "./site";
import type { Speaker } from "./speaker";
import { TypedInitials } from "./typed-initials";

/** How much of a tick goes to catching up with a game that is being taken over. */
const CATCH_UP_MS = 25;

/** Runs the user's cabinet, or a recording in its place. An exception restarts the one and ends the other. */
export class VirtualCabinet implements Owner {
  readonly bus = new BusOverlay();
  readonly initials: TypedInitials;
  /** Whether this tab has the cabinet. Absent until that is known. */
  owned: boolean | undefined;
  paused = false;
  /** Absent from a restart until the next tick, so that a fault at power-on is caught like any other. */
  live: LiveSession | undefined;
  playback: Playback | undefined;
  /** The session that the last exception ended. */
  crashed: LiveSession | undefined;
  private readonly savedSession = new SavedSession(site.storePrefix, site.release);
  /** The saved session may hold a game, which is out of date as soon as the cabinet moves. */
  private marked = false;
  /** What the next power-on has to know. */
  private next: { past?: Recording; restartCause?: string } = {};

  constructor(
    private readonly deck: Deck,
    private readonly masks: Uint8Array,
  ) {
    this.initials = new TypedInitials(deck);
  }

  get shown(): LiveSession | Playback | undefined {
    return this.playback ?? this.live;
  }

  /** The speaker of whatever is running. */
  get heard(): Speaker | undefined {
    return this.paused || this.playback?.over ? undefined : this.shown?.ports.audio;
  }

  /** Something is going on that the user would not want to miss. */
  get inProgress(): boolean {
    return this.playback ? !this.playback.over : !!this.live?.inGame;
  }

  /** The frame on the screen, in the terms that `rubble replay` ends with. */
  get position(): string {
    if (!this.shown) return "";
    const { frame, score, hash } = report(this.shown.rig);
    return `frame ${frame}, score ${score}, hash ${hash}`;
  }

  tick(): void {
    if (!this.owned) return;
    this.guarded(() => {
      if (this.playback) return this.stepPlayback(this.playback);
      const live = (this.live ??= this.powerOn());
      if (live.caughtUp < 1) this.catchUp(live);
      else if (!this.paused) this.stepLive(live);
    });
  }

  gain(): void {
    this.owned = this.marked = true;
    this.next = { past: this.savedSession.find() };
    this.paused = false;
  }

  /** Puts all that the cabinet knows in the browser's store, with the game in progress. */
  save(): void {
    const { live } = this;
    if (!live || live.caughtUp < 1) return;
    this.guarded(() => {
      // A coin that is still falling and letters that have been typed count too.
      const busy = (): boolean => this.initials.busy || this.deck.isBusy(["coin"], live.rig.nextFrameAt);
      while (!this.playback && busy()) this.stepLive(live);
      live.rig.firmware.cabinet.saveNow();
      this.marked = true;
      inStore(() => (live.store.flush(), this.savedSession.keep(live)));
    });
  }

  lose(): void {
    this.owned = false;
    this.live = this.playback = undefined;
  }

  restart(): void {
    this.save();
    this.switchOff({});
  }

  /** The user's own game waits meanwhile. */
  play(recording: Recording): void {
    this.save();
    this.playback = new Playback(pagePorts(this.masks, recording), recording);
    this.paused = false;
  }

  stopPlayback(): void {
    this.playback = undefined;
    this.deck.reset();
    this.paused = this.inProgress;
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(error);
      dispatchEvent(new ErrorEvent("fault", { error }));
      say(`${this.playback ? "The playback stopped" : "The cabinet restarted"} after a fault. ${error}`);
      if (this.playback) return this.stopPlayback();
      this.crashed = this.live ?? this.crashed;
      this.switchOff({ restartCause: String(error) });
    }
  }

  private switchOff(next: VirtualCabinet["next"]): void {
    this.live = undefined;
    this.next = next;
    this.paused = false;
    this.dropSavedSession();
  }

  private powerOn(): LiveSession {
    const { deck } = this;
    const { past, restartCause } = this.next;
    // A replay has no fault behind it, so it would take fire that was held through one as a call for the menu.
    if (restartCause) deck.letGo();
    deck.reset();
    this.paused = past !== undefined;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const start = past ?? { ...site.hardware, seed, settings: {}, flash: {}, edges: [], end: 0 };
    const store = new LocalStore(site.storePrefix, past?.flash);
    const spun = deck.spinner && ((ms: number) => deck.spun(ms));
    const atRest = closedAtRest(deck.wiring);
    const hands = Object.assign((ms: number) => deck.read(ms) ^ atRest, { spun });
    return new LiveSession(pagePorts(this.masks, start), store, start, hands, restartCause);
  }

  private catchUp(live: LiveSession): void {
    live.catchUp(CATCH_UP_MS);
    if (live.caughtUp < 1) return;
    this.deck.reset();
    this.initials.step(live.rig);
    // Until now the store was in memory, where it lacks what the other page saved as it left.
    this.save();
  }

  private stepLive(live: LiveSession): void {
    if (this.marked) this.dropSavedSession();
    live.step();
    this.bus.take(live.ports.display);
    this.initials.step(live.rig);
  }

  private stepPlayback(playback: Playback): void {
    if (playback.over || this.paused) return;
    playback.rig.step();
    this.bus.take(playback.ports.display);
    this.deck.showHeld(playback.held, playback.spun);
    if (playback.over) say(`The recording ended at ${this.position}.`);
  }

  private dropSavedSession(): void {
    this.marked = false;
    inStore(() => this.savedSession.drop());
  }
}

/** When the browser refuses to store anything the game goes on, and the firmware says that it cannot save. */
function inStore(work: () => void): void {
  try {
    work();
  } catch (error) {
    console.warn(error);
  }
}
