import type { Display, SpriteLayer } from "../../hal/ports";
import type { Status } from "../cabinet/status";
import { Captions } from "./captions";
import { FIGURE_SLOTS, Figures } from "./figures";
import { Scene } from "./scene";
import { Scoreboard } from "./scoreboard";
import { Screens } from "./screens";

/** Frames in each half of a blink. */
const BLINK = 32;

/** Says what is shown. How that gets to the panel is the sprite layer's business. */
export class View {
  private revision = -1;
  private frames = 0;
  /** Not before the first frame, nor while the service menu has it. */
  private hasPanel = false;
  private readonly scene: Scene;
  private readonly scoreboard: Scoreboard;
  private readonly screens: Screens;
  private readonly captions: Captions;
  private readonly figures: Figures;

  constructor(
    private readonly layer: SpriteLayer,
    private readonly display: Display,
  ) {
    this.scene = new Scene(layer, display, FIGURE_SLOTS);
    this.captions = new Captions(layer);
    this.figures = new Figures(layer);
    this.scoreboard = new Scoreboard(this.captions);
    this.screens = new Screens(this.captions);
  }

  /** `due` is the clock when the frame's first tick was due. */
  draw(status: Status, due: number): void {
    const screen = status.screen;
    if (screen === "service") return this.leavePanel();
    if (!this.hasPanel) this.takePanel();
    const blinks = screen !== "play" && (++this.frames & (BLINK - 1)) === 0;
    if (blinks || status.revision !== this.revision) this.layOut(status);
    this.scoreboard.update();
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
    this.captions.clearFrom(0);
    this.figures.clearFrom(0);
  }

  private layOut(status: Status): void {
    const { width, height } = this.display;
    this.revision = status.revision;
    this.frames &= 2 * BLINK - 1;
    this.scene.watch(status.game?.mix);
    this.scoreboard.layOut(status, width);
    this.screens.layOut(status, width, height, this.frames < BLINK);
  }
}
