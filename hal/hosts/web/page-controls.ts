import { type Action, isControl, isOnFirstStick, onFirstStick } from "./deck/actions";
import type { Deck, Source } from "./deck/deck";
import { byId, dropFocus } from "./dom";
import { maskFor } from "../virtual/recording/recording";
import { keycaps } from "./deck/keyboard";
import { followPreferences, PREFERENCE } from "./deck/bindings";
import { loadJson, saveJson } from "./browser-store";
import type { Restart, VirtualCabinet } from "./virtual-cabinet";
import { say, showCover } from "./notices";

const MUTED = `${PREFERENCE}muted`;
const NO_SERVICE_SWITCH =
  "This board has no service switch. Its menu opens when Fire is held for 3 s from power-on, as the page now does.";

/** The page's own controls: pause, mute, full screen, the menu, and a restart that would end a game. */
export class PageControls {
  muted = loadJson(MUTED) === true;
  /** The restart that the visitor is being asked to confirm. */
  private asking: Restart | undefined;
  private releaseWaits = false;
  private readonly hasServiceSwitch: boolean;
  private readonly menu = byId<HTMLDialogElement>("menu");

  constructor(
    private readonly cabinet: VirtualCabinet,
    deck: Deck,
  ) {
    this.hasServiceSwitch = maskFor("service", deck.wiring) !== 0;
    followPreferences(() => (this.muted = loadJson(MUTED) === true));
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
    byId("ask-restart").onclick = () => this.askToRestart({});
    byId("confirm-restart").onclick = () => this.restart(this.asking ?? {});
    byId("service").hidden = this.hasServiceSwitch;
    byId("service").onclick = () => this.hear("service", "pointer");
    byId("open-menu").onclick = () => this.pauseIfPlaying(() => this.menu.showModal());
    byId("close-menu").onclick = () => this.menu.close();
    byId("remap").onclick = () => this.pauseIfPlaying(() => deck.remapping.open());
    byId("tools").addEventListener("click", () => this.menu.close());

    addEventListener("blur", () => this.pauseIfPlaying());
    addEventListener("visibilitychange", () => document.hidden && this.pauseIfPlaying());
    addEventListener("fullscreenchange", () => document.fullscreenElement || this.pauseIfPlaying());
  }

  /** Brings the page up to date. Call it once a refresh. */
  show(): void {
    const { owned, paused, live, playback, crashed, initials } = this.cabinet;
    if (!paused) this.asking = undefined;
    const catchingUp = live && live.caughtUp < 1;
    initials.show(playback || catchingUp ? undefined : live?.rig.firmware.cabinet.status);
    byId("pause").ariaPressed = String(paused);
    byId("mute").ariaPressed = String(this.muted);
    byId("save-fault").hidden = !crashed;
    byId("side").inert = byId("games").inert = !owned;
    if (!owned) showCover(owned === false ? "elsewhere" : "loading");
    else if (catchingUp) showCover("resuming", `Finding your place: ${Math.floor(live.caughtUp * 100)}%`);
    else if (playback?.over) showCover("ended", `At ${this.cabinet.position}.`);
    else showCover(this.asking ? "restart" : paused ? "paused" : undefined);
  }

  announceRelease(): void {
    this.releaseWaits = true;
    say("There is a new release. Restart takes it up, and so does your next visit.");
  }

  /** Restarts at once, unless that would end a game. */
  askToRestart(reason: Restart): void {
    const { cabinet } = this;
    dropFocus();
    this.menu.close();
    if (!cabinet.owned) return;
    if (cabinet.playback) cabinet.stopPlayback();
    if (!cabinet.inProgress) return this.restart(reason);
    this.asking = reason;
    cabinet.paused = true;
  }

  private hear(action: Action, source: Source): void {
    const { cabinet } = this;
    // A gamepad's Start has no other use in play.
    const padStart = source === "gamepad" && action === "start1" && cabinet.live?.rig.firmware.cabinet.mode === "play";
    if (action === "pause" || padStart) this.setPaused(!cabinet.paused);
    else if (action === "mute") saveJson(MUTED, (this.muted = !this.muted));
    else if (action === "fullScreen") toggleFullScreen();
    else if (action === "service" && !this.hasServiceSwitch) this.openService();
    else if (isControl(action) && !this.asking) this.setPaused(false);
    // The buttons move the letters, so what has been typed no longer stands.
    if (isOnFirstStick(onFirstStick(action))) cabinet.initials.close();
  }

  private openService(): void {
    if (this.cabinet.live?.rig.firmware.cabinet.mode === "service") say("Choose EXIT to leave the service menu.");
    else this.askToRestart({ holdFire: true });
  }

  private setPaused(paused: boolean): void {
    const { live } = this.cabinet;
    if (live && live.caughtUp < 1) return;
    this.cabinet.paused = paused;
    this.menu.close();
  }

  private pauseIfPlaying(then?: () => void): void {
    this.cabinet.paused ||= this.cabinet.inProgress;
    this.menu.close();
    then?.();
  }

  private restart(reason: Restart): void {
    this.cabinet.restart(reason);
    if (reason.holdFire) say(NO_SERVICE_SWITCH);
    else if (this.releaseWaits && !reason.game) location.reload();
  }
}

function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => say("The browser allows full screen only on a key or a touch."));
}
