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
  private revision = -1;
  private untilBlink = BLINK;
  /** False before the first frame, and while the service menu has the panel. */
  private hasPanel = false;
  private readonly scene: Scene;
  private readonly scoreboard: Scoreboard;
  private readonly screens: Screens;
  private readonly slots: TextSlots;
  private readonly figures: Figures;

  constructor(
    private readonly layer: SpriteLayer,
    display: Display,
  ) {
    this.scene = new Scene(layer, display, FIGURE_SLOTS + SCOREBOARD_SPRITES);
    this.slots = new TextSlots(layer);
    this.figures = new Figures(layer);
    this.scoreboard = new Scoreboard(this.slots, layer, display);
    this.screens = new Screens(this.slots, this.figures, display);
  }

  /** `due` is the clock when the frame's first tick was due. */
  draw(status: Status, due: number): void {
    const screen = status.screen;
    if (screen === "service") return this.leavePanel();
    if (!this.hasPanel) this.takePanel();
    if (status.revision !== this.revision) this.layOut(status);
    if (screen === "play") this.scoreboard.update();
    else if (--this.untilBlink === 0) this.blink();
    this.layer.present(this.scene.update(), due);
  }

  private takePanel(): void {
    this.hasPanel = true;
    this.revision = -1;
    this.layer.clear();
  }

  private leavePanel(): void {
    if (!this.hasPanel) return;
    this.hasPanel = false;
    this.scene.watch(undefined);
    this.slots.begin(0);
    this.slots.end();
    this.figures.clear();
    this.scoreboard.hide();
  }

  private layOut(status: Status): void {
    this.revision = status.revision;
    this.untilBlink = BLINK;
    this.scene.watch(status.game?.mix, status.game?.declaration.drifters);
    // The other screens leave no room for a game's labels and gauges.
    this.scene.showReadouts(status.screen === "play" || status.screen === "demo" || status.screen === "gameOver");
    this.screens.layOut(status, this.scoreboard.layOut(status));
  }

  private blink(): void {
    this.untilBlink = BLINK;
    this.slots.blink();
  }
}
