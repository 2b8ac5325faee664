import type { Display, SpriteLayer } from "../../hal/ports";
import type { Screen, Status } from "../kit/status";
import { Captions, FIGURE_SLOTS, Figures } from "./layout";
import { Scene } from "./scene";
import { SCOREBOARD_SPRITES, Scoreboard } from "./scoreboard";
import { Screens } from "./screens";

/** Frames in each half of a blink. */
const BLINK = 32;
// XS copies a string literal to the heap each time that it meets one, which would be garbage in every frame.
const SERVICE: Screen = "service";
const PLAY: Screen = "play";
/** The screens that leave room for a game's labels and gauges. */
const SHOWING_READOUTS: Partial<Record<Screen, true>> = Object.freeze({ play: true, demo: true, gameOver: true });

/** Says what is shown. How that gets to the panel is the sprite layer's business. */
export class View {
  private revision = -1;
  private untilBlink = BLINK;
  /** Not before the first frame, nor while the service menu has it. */
  private hasPanel = false;
  private readonly scene: Scene;
  private readonly scoreboard: Scoreboard;
  private readonly screens: Screens;
  private readonly captions: Captions;
  private readonly figures: Figures;

  constructor(
    private readonly layer: SpriteLayer,
    display: Display,
  ) {
    this.scene = new Scene(layer, display, FIGURE_SLOTS + SCOREBOARD_SPRITES);
    this.captions = new Captions(layer);
    this.figures = new Figures(layer);
    this.scoreboard = new Scoreboard(this.captions, layer, display);
    this.screens = new Screens(this.captions, this.figures, display);
  }

  /** `due` is the clock when the frame's first tick was due. */
  draw(status: Status, due: number): void {
    const screen = status.screen;
    if (screen === SERVICE) return this.leavePanel();
    if (!this.hasPanel) this.takePanel();
    if (status.revision !== this.revision) this.layOut(status);
    if (screen === PLAY) this.scoreboard.update();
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
    this.captions.begin(0);
    this.captions.end();
    this.figures.clear();
    this.scoreboard.hide();
  }

  private layOut(status: Status): void {
    this.revision = status.revision;
    this.untilBlink = BLINK;
    this.scene.watch(status.game?.mix, status.game?.declaration.drifters);
    this.scene.showReadouts(SHOWING_READOUTS[status.screen] === true);
    this.screens.layOut(status, this.scoreboard.layOut(status));
  }

  private blink(): void {
    this.untilBlink = BLINK;
    this.captions.blink();
  }
}
