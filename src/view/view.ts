import type { Display, SpriteLayer } from "../../hal/ports";
import type { Status } from "../kit/status";
import { FIGURE_SLOTS, Figures, TextSlots } from "./layout";
import { Scene } from "./scene";
import { SCOREBOARD_SPRITES, Scoreboard } from "./scoreboard";
import { Screens } from "./screens";

/** Frames in each half of a blink. */
const BLINK = 32;

/** Says what is shown. How that gets to the panel is the sprite layer's business. */
export class View {
  /** That of the status as it was last laid out. */
  private revision = -1;
  /** False at first, and while the service menu has the panel. */
  private hasPanel = false;
  /** Since the last layout. */
  private frames = 0;
  private readonly scene: Scene;
  private readonly scoreboard: Scoreboard;
  private readonly screens: Screens;
  private readonly slots: TextSlots;

  constructor(
    private readonly layer: SpriteLayer,
    display: Display,
    poll?: () => void,
  ) {
    this.scene = new Scene(layer, display, FIGURE_SLOTS + SCOREBOARD_SPRITES, poll);
    this.slots = new TextSlots(layer, display, poll);
    this.scoreboard = new Scoreboard(this.slots, layer);
    this.screens = new Screens(this.slots, new Figures(layer));
  }

  /** `due` is the clock when the frame's first tick was due. */
  draw(status: Status, due: number): void {
    const screen = status.screen;
    // A page of initials is filled in a frame after it is laid out, since the two together would drop one.
    if (status.revision !== this.revision) this.layOut(status);
    else if (screen === "initials") this.screens.initials?.update(status);
    if (screen === "play") this.scoreboard.update();
    else if (screen === "service") return;
    else if (++this.frames % BLINK === 0) this.slots.blink();
    if (this.slots.moved) {
      this.slots.moved = false;
      this.scene.labels.refit();
    }
    this.layer.present(this.scene.update(), due);
  }

  /** The service menu's layout is empty, so nothing is left behind when it takes the panel. */
  private layOut(status: Status): void {
    const { screen, game } = status;
    if (!this.hasPanel && screen !== "service") this.layer.clear();
    this.hasPanel = screen !== "service";
    this.revision = status.revision;
    this.frames = 0;
    this.scene.watch(game?.mix, game?.declaration.drifters);
    this.screens.layOut(status, this.scoreboard.layOut(status));
    // The other screens leave no room for a game's labels and gauges.
    this.scene.showReadouts(screen === "play" || screen === "demo" || screen === "gameOver", this.slots);
  }
}
