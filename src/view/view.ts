import type { Clock, Display } from "../../hal/ports";
import type { Status } from "../cabinet/status";
import { Captions } from "./captions";
import { Deadline } from "./deadline";
import { openSheets } from "./mask";
import { Painter, type Sampler } from "./painter";
import { Scoreboard } from "./scoreboard";
import { SLOTS, Screens } from "./screens";
import { Sprites } from "./sprites";
import { Tracker } from "./tracker";

/** Frames in each half of a blink. */
const BLINK = 32;

/** What is where on the screen. It sends only the rectangles that changed. */
export class View {
  private revision = -1;
  private frames = 0;
  /** Somebody else has painted the panel, or nobody yet. */
  private mustWipe = true;
  readonly sprites: Sprites;
  private readonly captions = new Captions(SLOTS);
  private readonly scoreboard = new Scoreboard(this.captions);
  private readonly screens = new Screens(this.captions);
  private readonly tracker: Tracker;
  private readonly painter: Painter;
  private readonly deadline: Deadline;

  constructor(
    private readonly display: Display,
    clock: Clock,
    sampler: Sampler,
  ) {
    const sheets = openSheets(display);
    this.sprites = new Sprites(sheets);
    this.tracker = new Tracker(this.sprites);
    this.painter = new Painter(display.canvas, sheets, this.sprites, this.captions, sampler);
    this.deadline = new Deadline(clock);
  }

  /** `start` is the clock at the start of the frame. Ship, rocks, saucer and missiles never wait; the rest may. */
  draw(status: Status, start: number): void {
    const { screen } = status;
    if (screen === "service") {
      this.mustWipe = true;
      this.tracker.watch(undefined);
      return;
    }
    const { tracker, painter, captions, deadline } = this;
    if (this.mustWipe) this.wipe();
    if (status.revision !== this.revision || (screen !== "play" && (++this.frames & (BLINK - 1)) === 0))
      this.layOut(status);
    tracker.follow(captions.clearTop, captions.clearBottom);
    painter.sendChanged();
    deadline.start = start;
    this.scoreboard.update();
    if (captions.behind) captions.catchUp(painter, deadline);
    tracker.catchUpSplats(painter, deadline);
  }

  /** Sends the whole screen as one rectangle: what a view without a memory would do in every frame. */
  redrawAll(): void {
    const { width, height, head } = this.sprites;
    this.painter.send(0, 0, width, height, head);
  }

  private wipe(): void {
    const { sprites, painter } = this;
    const { width, height, canvas } = this.display;
    this.mustWipe = false;
    this.revision = -1;
    sprites.forgetErased();
    sprites.width = width;
    sprites.height = height;
    this.captions.forget(height);
    painter.canvas = canvas;
    painter.repaint(0, 0, width, height);
  }

  private layOut(status: Status): void {
    const { width, height } = this.sprites;
    this.revision = status.revision;
    this.frames &= 2 * BLINK - 1;
    this.tracker.watch(status.game?.mix);
    this.scoreboard.layOut(status, width);
    this.screens.layOut(status, width, height, this.frames < BLINK);
  }
}
