import "piu/MC";
import type { Application, Container, Content, Label } from "piu/MC";
import type { ServicePage, ServiceRow, ServiceScreen } from "../ports";

const ROWS = 11;
const HINTS = 2;

/** A line's `state`, which picks its colours from the lists below. */
const PLAIN = 0;
const SELECTED = 1;
const EDITING = 2;

const FONT = "service";
const ROOM_FOR_SWATCH = "    ";
const AMBER = "#ffc83c";

/** Piu's View, which the SDK's typings leave out. `onIdle` lays out and paints whatever has changed. */
interface Context {
  onIdle(): void;
}

/** The service menu, in Piu. Piu shares the panel with Poco, so it must never be left with something to paint. */
export class PiuServiceScreen implements ServiceScreen {
  /** Gets a turn after each line, because a whole page takes longer to send than a coin takes to fall. */
  sampler: { sample(): void } | undefined;
  private showing = false;
  private readonly application: Application;
  private readonly title: Line;
  private readonly rows: readonly Line[];
  private readonly hints: readonly Line[];
  private readonly border: Content;

  constructor() {
    const rowSkin = new Skin({ fill: ["black", "#24346c", AMBER] });
    const rowLabel = new Style({ font: FONT, horizontal: "left", color: ["#c8d0dc", "white", "black"] });
    const rowValue = new Style({ font: FONT, horizontal: "right", color: ["#5cdcf0", "#a0f4ff", "black"] });
    // Its rule stays black until there is a title, so that power-on shows nothing of the page.
    const titleSkin = new Skin({ fill: "black", stroke: ["black", AMBER], borders: { bottom: 1 } });
    const titleStyle = new Style({ font: FONT, color: AMBER });
    const hintStyle = new Style({ font: FONT, color: "#8890a0" });

    this.title = new Line({ height: 22, skin: titleSkin }, titleStyle);
    this.rows = Array.from({ length: ROWS }, () => new Line({ top: 0, bottom: 0, skin: rowSkin }, rowLabel, rowValue));
    this.hints = Array.from({ length: HINTS }, () => new Line({ height: 15 }, hintStyle));
    const edges = { left: 1, right: 1, top: 1, bottom: 1 };
    this.border = new Content(null, { ...FILL, visible: false, skin: new Skin({ stroke: "white", borders: edges }) });

    const lines = [this.title, ...this.rows, ...this.hints].map((line) => line.container);
    this.application = new Application(null, {
      // The command list takes about 50 bytes a label, and the display list 20 a character.
      commandListLength: 4096,
      displayListLength: 12288,
      pixels: 2048,
      skin: new Skin({ fill: "black" }),
      contents: [new Column(null, { ...FILL, contents: lines }), this.border],
    });
    this.paint();
  }

  show(page: ServicePage): void {
    this.fill(this.title, { label: page.title, value: "" }, SELECTED);
    this.rows.forEach((line, index) => {
      this.fill(line, page.rows[index], index !== page.selected ? PLAIN : page.editing ? EDITING : SELECTED);
    });
    this.hints.forEach((line, index) => this.fill(line, { label: page.hints[index] ?? "", value: "" }, PLAIN));
    this.border.visible = page.border;
    this.paint();
    this.showing = true;
  }

  hide(): void {
    this.showing = false;
  }

  /** Turns `screen` and lays the page out again. */
  turnScreen(degrees: number): void {
    Object.assign(this.application, { rotation: degrees });
  }

  paint(): void {
    (screen as unknown as { context: Context }).context.onIdle();
  }

  private fill(line: Line, row: ServiceRow | undefined, state: number): void {
    if (!this.showing) line.invalidate();
    line.set(row, state);
    this.paint();
    this.sampler?.sample();
  }
}

const FILL = Object.freeze({ left: 0, right: 0, top: 0, bottom: 0 });

/** One band of the page, from edge to edge. */
class Line {
  readonly container: Container;
  private shown = "";
  private readonly label: Label;
  private readonly value: Label;
  private readonly swatch = new Content(null, { left: 6, width: 22, top: 2, bottom: 2 });

  constructor(place: object, labelStyle: InstanceType<typeof Style>, valueStyle = labelStyle) {
    const inset = { ...FILL, left: 6, right: 6 };
    this.label = new Label(null, { ...inset, style: labelStyle });
    this.value = new Label(null, { ...inset, style: valueStyle });
    const contents = [this.swatch, this.label, this.value];
    this.container = new Container(null, { left: 0, right: 0, ...place, contents });
  }

  /** Piu repaints whatever is assigned to, changed or not. */
  set(row: ServiceRow | undefined, state: number): void {
    const shown = `${row?.label}\n${row?.value}\n${row?.swatch}\n${state}`;
    if (shown === this.shown) return;
    this.shown = shown;
    this.label.string = (row?.swatch === undefined ? "" : ROOM_FOR_SWATCH) + (row?.label ?? "");
    this.value.string = row?.value ?? "";
    this.container.state = this.label.state = this.value.state = state;
    this.swatch.skin = row?.swatch === undefined ? null : new Skin({ fill: piuColour(row.swatch) });
    this.invalidate();
  }

  invalidate(): void {
    this.container.visible = false;
    this.container.visible = true;
  }
}

function piuColour(rgb565: number): string {
  const channels = [(rgb565 >> 11) << 3, ((rgb565 >> 5) & 63) << 2, (rgb565 & 31) << 3];
  return `#${channels.map((it) => it.toString(16).padStart(2, "0")).join("")}`;
}
