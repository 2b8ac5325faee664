import type { Container, Content, Label, Skin as PiuSkin, Style as PiuStyle } from "piu/MC";
import type { ServiceRow } from "../../ports";

export interface LineLook {
  readonly skin?: PiuSkin;
  readonly label: PiuStyle;
  readonly value?: PiuStyle;
}

const ROOM_FOR_SWATCH = "    ";

/** One band of a service page, from edge to edge: a label, a value and perhaps a patch of colour. */
export class ServiceLine {
  readonly container: Container;
  private shown = "";
  private readonly label: Label;
  private readonly value: Label;
  private readonly swatch: Content = new Content(null, { left: 6, width: 22, top: 2, bottom: 2 });

  constructor(top: number, height: number, { label, value = label, ...skin }: LineLook) {
    const inset = { left: 6, right: 6, top: 0, bottom: 0 };
    this.label = new Label(null, { ...inset, style: label });
    this.value = new Label(null, { ...inset, style: value });
    const contents = [this.swatch, this.label, this.value];
    this.container = new Container(null, { left: 0, right: 0, top, height, ...skin, contents });
  }

  /** `state` picks from the look's lists of colours. Piu repaints whatever is assigned to, changed or not. */
  set({ label, value, swatch }: ServiceRow, state: number): void {
    const shown = `${label}\n${value}\n${swatch}\n${state}`;
    if (shown === this.shown) return;
    this.shown = shown;
    this.label.string = swatch === undefined ? label : ROOM_FOR_SWATCH + label;
    this.value.string = value;
    this.container.state = this.label.state = this.value.state = state;
    this.swatch.skin = swatch === undefined ? null : new Skin({ fill: piuColour(swatch) });
  }
}

function piuColour(rgb565: number): string {
  const channels = [(rgb565 >> 11) << 3, ((rgb565 >> 5) & 63) << 2, (rgb565 & 31) << 3];
  return `#${channels.map((it) => it.toString(16).padStart(2, "0")).join("")}`;
}
