import { type Action, isControl } from "./deck/actions";
import type { Deck, Source } from "./deck/deck";
import { byId } from "./dom";
import { keycaps } from "./deck/keyboard";
import { loadPreference, savePreference } from "./deck/bindings";
import type { VirtualCabinet } from "./virtual-cabinet";
import { say, showCover } from "./notices";

/** The page's own controls: pause, mute, full screen, the menu, and a restart that would end a game. */
export class PageControls {
  muted = loadPreference("muted") === true;
  private askingToRestart = false;
  private releaseWaits = false;
  private readonly menu = byId<HTMLDialogElement>("menu");

  constructor(
    private readonly cabinet: VirtualCabinet,
    deck: Deck,
  ) {
    deck.onPress = (action, source) => this.hear(action, source);
    for (const [id, command] of [
      ["pause", "pause"],
      ["mute", "mute"],
      ["full-screen", "fullScreen"],
    ] as const) {
      byId(id).append(keycaps(deck.bindings, [command]));
      byId(id).onclick = () => this.hear(command, "pointer");
    }
    // An iPhone has no full screen for a page, other than from its home screen.
    byId("full-screen").hidden = !document.fullscreenEnabled;
    byId("resume").onclick = byId("keep-playing").onclick = () => this.setPaused(false);
    byId("ask-restart").onclick = () => this.askToRestart();
    byId("confirm-restart").onclick = () => this.restart();
    byId("open-menu").onclick = () => this.pauseIfPlaying(() => this.menu.showModal());
    byId("close-menu").onclick = () => this.menu.close();
    byId("remap").onclick = () => this.pauseIfPlaying(() => deck.remapping.open());
    byId("tools").addEventListener("click", () => this.menu.close());

    addEventListener("blur", () => this.pauseIfPlaying());
    addEventListener("visibilitychange", () => document.hidden && this.pauseIfPlaying());
    addEventListener("fullscreenchange", () => document.fullscreenElement || this.pauseIfPlaying());
    addEventListener("keydown", (event) => this.offerToInitials(event), { capture: true });
  }

  /** Brings the page up to date. Call it once a refresh. */
  show(): void {
    const { owned, paused, live, playback, crashed } = this.cabinet;
    this.askingToRestart &&= paused && !playback;
    byId("pause").ariaPressed = String(paused);
    byId("mute").ariaPressed = String(this.muted);
    byId("save-fault").hidden = !crashed;
    byId("side").inert = !owned;
    if (!owned) showCover(owned === false ? "elsewhere" : "loading");
    else if (live && live.caughtUp < 1)
      showCover("resuming", `Finding your place: ${Math.floor(live.caughtUp * 100)}%`);
    else showCover(this.askingToRestart ? "restart" : paused ? "paused" : undefined);
  }

  announceRelease(): void {
    this.releaseWaits = true;
    say("There is a new release. Restart takes it up, and so does your next visit.");
  }

  private hear(action: Action, source: Source): void {
    const { cabinet } = this;
    // A gamepad's Start has no other use in play.
    const padStart = source === "gamepad" && action === "start1" && cabinet.live?.rig.firmware.cabinet.mode === "play";
    if (action === "pause" || padStart) this.setPaused(!cabinet.paused);
    else if (action === "mute") savePreference("muted", (this.muted = !this.muted));
    else if (action === "fullScreen") toggleFullScreen();
    else if (isControl(action) && !this.askingToRestart) this.setPaused(false);
  }

  private setPaused(paused: boolean): void {
    const { live } = this.cabinet;
    if (live && live.caughtUp < 1) return;
    this.cabinet.paused = paused;
    this.menu.close();
  }

  private pauseIfPlaying(at?: () => void): void {
    this.cabinet.paused ||= this.cabinet.inProgress;
    this.menu.close();
    at?.();
  }

  private askToRestart(): void {
    byId("ask-restart").blur();
    if (!this.cabinet.inProgress) return this.restart();
    this.askingToRestart = this.cabinet.paused = true;
  }

  private restart(): void {
    this.cabinet.restart();
    if (this.releaseWaits) location.reload();
  }

  private offerToInitials(event: KeyboardEvent): void {
    const { cabinet } = this;
    if (!cabinet.live || cabinet.playback || this.askingToRestart || !cabinet.initials.hear(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    this.setPaused(false);
  }
}

function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => say("The browser allows full screen only on a key or a touch."));
}
