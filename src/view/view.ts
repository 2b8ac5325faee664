import type { Clock, Display } from "../../hal/ports";
import type { Status } from "../cabinet/status";
import { Captions } from "./captions";
import { Deadline } from "./deadline";
import { openSheets } from "./mask";
import { Painter, type Sampler } from "./painter";
import { Scoreboard } from "./scoreboard";
import { Screens } from "./screens";
import { Splats } from "./splats";
import { SpriteList } from "./sprite-list";
import { Sprites } from "./sprites";
import { Sweep } from "./sweep";
import { Tracker } from "./tracker";

/** Frames in each half of a blink. */
const BLINK = 32;

/** What is where on the screen. It sends only the rectangles that changed. */
export class View {
  private revision = -1;
  private frames = 0;
  /** Somebody else has painted the panel, or nobody yet. */
  private mustWipe = true;
  private readonly list = new SpriteList();
  private readonly captions: Captions;
  private readonly scoreboard: Scoreboard;
  private readonly screens: Screens;
  private readonly tracker: Tracker;
  private readonly splats: Splats;
  private readonly painter: Painter;
  private readonly deadline: Deadline;

  constructor(
    private readonly display: Display,
    clock: Clock,
    sampler: Sampler,
  ) {
    const sheets = openSheets(display);
    const { list } = this;
    const captions = (this.captions = new Captions(sheets));
    const painter = (this.painter = new Painter(display.canvas, list, captions, sampler));
    const sprites = new Sprites(list, sheets);
    this.scoreboard = new Scoreboard(captions);
    this.screens = new Screens(captions);
    this.splats = new Splats(sprites, list, painter);
    this.tracker = new Tracker(sprites, this.splats, new Sweep(list, painter, captions), sampler);
    this.deadline = new Deadline(clock);
  }

  /** `start` is the clock at the start of the frame. Ship, rocks, saucer and missiles never wait; the rest may. */
  draw(status: Status, start: number): void {
    const screen = status.screen;
    if (screen === "service") {
      this.mustWipe = true;
      this.tracker.watch(undefined);
      return;
    }
    if (this.mustWipe) this.wipe();
    const blinks = screen !== "play" && (++this.frames & (BLINK - 1)) === 0;
    if (blinks || status.revision !== this.revision) this.layOut(status);
    this.painter.sample(0);
    this.tracker.follow();
    this.deadline.start = start;
    this.scoreboard.update();
    if (this.captions.stale) this.captions.catchUp(this.painter, this.deadline);
    this.splats.catchUp(this.deadline);
  }

  /** Sends the whole screen, in quarters: what a view without a memory would do in every frame. */
  redrawAll(): void {
    const { width, height } = this.list;
    this.painter.repaint(0, 0, width, height, width * height);
  }

  private wipe(): void {
    const { painter } = this;
    const { width, height, canvas } = this.display;
    this.mustWipe = false;
    this.revision = -1;
    this.list.reset(width, height);
    this.captions.forget(height);
    painter.canvas = canvas;
    painter.repaint(0, 0, width, height);
  }

  private layOut(status: Status): void {
    const { width, height } = this.list;
    this.revision = status.revision;
    this.frames &= 2 * BLINK - 1;
    this.tracker.watch(status.game?.mix);
    this.scoreboard.layOut(status, width);
    this.screens.layOut(status, width, height, this.frames < BLINK);
  }
}
