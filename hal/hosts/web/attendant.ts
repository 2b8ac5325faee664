import { type Action, isControl } from "./deck/actions";
import type { ControlPanel, Source } from "./deck/control-panel";
import { byId } from "./deck/element";
import { keycaps } from "./deck/keycaps";
import { recall, remember } from "./deck/preferences";
import type { Arcade } from "./arcade";
import { drawCurtain } from "./curtain";
import { say } from "./message";

/** Looks after the visitor: pause, mute, full screen, the menu, and a restart that would end a game. */
export class Attendant {
  muted = recall("muted") === true;
  private askingToRestart = false;
  private releaseWaits = false;
  private readonly menu = byId<HTMLDialogElement>("menu");

  constructor(
    private readonly arcade: Arcade,
    controls: ControlPanel,
  ) {
    controls.onPress = (action, source) => this.hear(action, source);
    for (const [id, command] of [
      ["pause", "pause"],
      ["mute", "mute"],
      ["full-screen", "fullScreen"],
    ] as const) {
      byId(id).append(keycaps(controls.bindings, [command]));
      byId(id).onclick = () => this.hear(command, "pointer");
    }
    // An iPhone has no full screen for a page, other than from its home screen.
    byId("full-screen").hidden = !document.fullscreenEnabled;
    byId("resume").onclick = byId("keep-playing").onclick = () => this.setPaused(false);
    byId("ask-restart").onclick = () => this.askToRestart();
    byId("confirm-restart").onclick = () => this.restart();
    byId("open-menu").onclick = () => this.lookAway(() => this.menu.showModal());
    byId("close-menu").onclick = () => this.menu.close();
    byId("remap").onclick = () => this.lookAway(() => controls.remapping.open());
    byId("tools").addEventListener("click", () => this.menu.close());

    addEventListener("blur", () => this.lookAway());
    addEventListener("visibilitychange", () => document.hidden && this.lookAway());
    addEventListener("fullscreenchange", () => document.fullscreenElement || this.lookAway());
    addEventListener("keydown", (event) => this.offerTypist(event), { capture: true });
  }

  /** Brings the page up to date. Call it once a refresh. */
  show(): void {
    const { owned, paused, live, playback, crashed } = this.arcade;
    this.askingToRestart &&= paused && !playback;
    byId("pause").ariaPressed = String(paused);
    byId("mute").ariaPressed = String(this.muted);
    byId("save-fault").hidden = !crashed;
    byId("wing").inert = !owned;
    if (!owned) drawCurtain(owned === false ? "elsewhere" : "loading");
    else if (live && live.caughtUp < 1)
      drawCurtain("resuming", `Finding your place: ${Math.floor(live.caughtUp * 100)}%`);
    else drawCurtain(this.askingToRestart ? "restart" : paused ? "paused" : undefined);
  }

  announceRelease(): void {
    this.releaseWaits = true;
    say("There is a new release. Restart takes it up, and so does your next visit.");
  }

  private hear(action: Action, source: Source): void {
    const { arcade } = this;
    // A gamepad's Start has no other use in play.
    const padStart = source === "gamepad" && action === "start1" && arcade.live?.rig.firmware.cabinet.mode === "play";
    if (action === "pause" || padStart) this.setPaused(!arcade.paused);
    else if (action === "mute") remember("muted", (this.muted = !this.muted));
    else if (action === "fullScreen") toggleFullScreen();
    else if (isControl(action) && !this.askingToRestart) this.setPaused(false);
  }

  private setPaused(paused: boolean): void {
    const { live } = this.arcade;
    if (live && live.caughtUp < 1) return;
    this.arcade.paused = paused;
    this.menu.close();
  }

  private lookAway(at?: () => void): void {
    this.arcade.paused ||= this.arcade.engaged;
    this.menu.close();
    at?.();
  }

  private askToRestart(): void {
    byId("ask-restart").blur();
    if (!this.arcade.engaged) return this.restart();
    this.askingToRestart = this.arcade.paused = true;
  }

  private restart(): void {
    this.arcade.restart();
    if (this.releaseWaits) location.reload();
  }

  private offerTypist(event: KeyboardEvent): void {
    const { arcade } = this;
    if (!arcade.live || arcade.playback || this.askingToRestart || !arcade.typist.hear(event)) return;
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
