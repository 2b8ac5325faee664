import type { Deck } from "./deck/deck";
import { closedAtRest } from "../../input/wiring";
import type { Recording } from "../virtual/recording/recording";
import { report } from "../virtual/replay";
import { outcomeOf, type Resumed, SavedSession } from "./saved-session";
import { inStore } from "./browser-store";
import { BusOverlay } from "./bus-overlay";
import { LocalStore } from "./local-store";
import { say } from "./notices";
import { LiveSession, Playback } from "./sessions";
import type { Setup } from "./site";
import type { Speaker } from "./speaker";
import { enterInitials, InitialsBox } from "./initials-box";

/** How much of a tick goes to catching up with a game that is being taken over. */
const CATCH_UP_MS = 25;
/** A little longer than fire must be held from power-on to open the service menu. */
const HOLD_FIRE_MS = 3200;

/** What the visitor may want a restart for. */
export interface Restart {
  /** To choose the game of this name. */
  readonly game?: string;
  /** To reach the service menu on a board that has no switch for it. */
  readonly holdFire?: boolean;
}

/** Runs the user's cabinet, or a recording in its place. An exception restarts the one and ends the other. */
export class VirtualCabinet {
  readonly bus = new BusOverlay();
  readonly initials: InitialsBox;
  /** Whether this tab has the cabinet. Absent until that is known. */
  owned: boolean | undefined;
  paused = false;
  /** Absent from a restart until the next tick, so that a fault at power-on is caught like any other. */
  live: LiveSession | undefined;
  playback: Playback | undefined;
  /** The session that the last exception ended. */
  crashed: LiveSession | undefined;
  private readonly savedSession: SavedSession;
  /** The saved session may hold a game, which is out of date as soon as the cabinet moves. */
  private sessionIsSaved = false;
  /** What the next power-on has to know. */
  private next: Restart & Partial<Resumed> & { restartCause?: string } = {};
  private persistence: Promise<unknown> | undefined;

  constructor(
    private readonly deck: Deck,
    private readonly setup: Setup,
  ) {
    this.savedSession = new SavedSession(setup);
    this.initials = new InitialsBox(deck, (name, signed) => {
      const { live } = this;
      this.paused = false;
      if (live) this.guarded(() => enterInitials(name, signed, deck, live.rig, () => this.stepLive(live)));
    });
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
    const { playback, live } = this;
    return playback ? !playback.over : !!live && (live.inGame || live.caughtUp < 1);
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
      else if (this.paused) this.deck.spinner?.reset();
      else this.stepLive(live);
    });
  }

  /** This tab has the cabinet now. */
  gain(): void {
    this.owned = true;
    this.sessionIsSaved = true;
    this.next = inStore(() => this.savedSession.find()) ?? {};
    this.paused = false;
  }

  /** Puts all that the cabinet knows in the browser's store, with the game in progress. */
  save(): void {
    const { live } = this;
    if (!live) return;
    const coinFalls = (): boolean => this.deck.isBusy(["coin"], live.rig.nextFrameAt);
    this.guarded(() => {
      // The session that it is catching up with is still saved, and lacks only a coin that has come since.
      if (live.caughtUp < 1) return coinFalls() && this.catchUp(live, Infinity);
      while (coinFalls()) this.stepLive(live);
      live.rig.firmware.cabinet.saveNow();
      this.sessionIsSaved = true;
      inStore(() => {
        live.store.flush();
        this.savedSession.keep(live, this.initials.text);
      });
    });
  }

  /** Another tab has it. */
  lose(): void {
    this.owned = false;
    this.live = this.playback = undefined;
  }

  restart(reason: Restart): void {
    this.save();
    this.switchOff(reason);
  }

  /** The user's own game waits meanwhile. */
  play(recording: Recording): void {
    this.save();
    this.playback = new Playback(this.setup.masks, recording);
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
    const { past, restartCause, game, holdFire } = this.next;
    // A replay has no fault behind it, so it would take fire that was held through one as a call for the menu.
    if (restartCause) deck.letGo();
    deck.hold("restart", holdFire ? ["fire"] : []);
    deck.reset();
    this.paused = past !== undefined;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const settings: Recording["settings"] = game ? { game } : {};
    const start = past ?? { ...this.setup.hardware, seed, settings, flash: {}, edges: [], end: 0 };
    const store = new LocalStore(this.setup.storePrefix, past?.flash);
    let counts = 0;
    const spun = (ms: number): number => {
      const [spin, listSpin] = deck.spinner?.take(ms) ?? [0, 0];
      return (counts += this.live?.rig.firmware.cabinet.mode === "play" ? spin : listSpin);
    };
    const atRest = closedAtRest(deck.wiring);
    const hands = Object.assign((ms: number) => deck.read(ms) ^ atRest, { spun });
    return new LiveSession(this.setup.masks, store, start, hands, restartCause);
  }

  private catchUp(live: LiveSession, ms = CATCH_UP_MS): void {
    live.catchUp(ms);
    if (live.caughtUp < 1) return;
    const { cabinet } = live.rig.firmware;
    const { typed, outcome } = this.next;
    cabinet.saveNow();
    if (outcome && outcome !== outcomeOf(live.store.records)) return this.switchOff({});
    this.deck.reset();
    this.initials.show(cabinet.status);
    if (typed !== undefined) this.initials.reopen(typed);
    // Until now the store was in memory, where it lacks what the other page saved as it left.
    this.save();
  }

  private stepLive(live: LiveSession): void {
    if (this.sessionIsSaved) this.dropSavedSession();
    live.step();
    this.bus.take(live.ports.display);
    const { mode, status } = live.rig.firmware.cabinet;
    if (this.next.holdFire && live.rig.now > HOLD_FIRE_MS) this.deck.hold("restart", []);
    // A browser may clear the store of a site that has not asked. Firefox asks the visitor, so wait for a reason.
    if (mode === "service" || status.highScores.length > 0)
      this.persistence ??= navigator.storage?.persist().catch(console.warn);
  }

  private stepPlayback(playback: Playback): void {
    if (playback.over || this.paused) return;
    playback.rig.step();
    this.bus.take(playback.ports.display);
    this.deck.showHeld(playback.held, playback.spun);
  }

  private dropSavedSession(): void {
    this.sessionIsSaved = false;
    inStore(() => this.savedSession.drop());
  }
}
