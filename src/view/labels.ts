import { type Display, PIXEL_BITS, type SpriteLayer, textWidth } from "../../hal/ports";
import { type Fixed, clamp } from "../core/fixed";
import type { Label } from "../kit/label";
import { colourOf } from "./colours";
import type { Scale } from "./scale";

/** The cabinet's own text has the slots below this. */
const FIRST_SLOT = 64;

/** A slot of text, with what the layer was last told of its label. They are kept for use again. */
interface Shown {
  label: Label | undefined;
  next: Shown | undefined;
  /** Undefined while the slot is empty. */
  text: string | undefined;
  number?: number;
  colour?: string;
  x?: Fixed;
  y?: Fixed;
  readonly slot: number;
}

/** Writes a game's labels, and writes each again when it changes. */
export class Labels {
  first: Shown | undefined = undefined;

  constructor(
    private readonly layer: SpriteLayer,
    private readonly display: Display,
  ) {}

  arrived(label: Label): void {
    let shown = this.first;
    while (shown?.label) shown = shown.next;
    const slot = this.first ? this.first.slot + 1 : FIRST_SLOT;
    shown ??= this.first = { label, next: this.first, text: undefined, slot };
    shown.label = label;
  }

  left(label: Label): void {
    let shown = this.first as Shown;
    while (shown.label !== label) shown = shown.next as Shown;
    if (shown.text !== undefined) this.layer.write(shown.slot, (shown.text = undefined));
    shown.label = undefined;
  }

  update(across: Scale, down: Scale): void {
    for (let it = this.first, label; it; it = it.next) {
      if (!(label = it.label)) continue;
      const isSame = label.number === it.number && label.text === it.text && label.colour === it.colour;
      if (!isSame || label.x !== it.x || label.y !== it.y) this.write(it, label, across, down);
    }
  }

  /** The line is moved as far as it must be to stay on the panel, since fonts do not shrink with the field. */
  private write(shown: Shown, label: Label, across: Scale, down: Scale): void {
    const { size = "small", align } = label.style;
    const font = this.layer.fonts[size];
    const number = (shown.number = label.number);
    const text = (shown.text = label.text) + (number ?? "");
    const width = textWidth(text, font);
    const before = align === "left" ? 0 : align === "right" ? width : width >> 1;
    const left = (across.place((shown.x = label.x)) >> PIXEL_BITS) - before;
    const top = (down.place((shown.y = label.y)) >> PIXEL_BITS) - (font.height >> 1);
    const x = width < this.display.width ? clamp(left, 0, this.display.width - width) : 0;
    const y = clamp(top, 0, this.display.height - font.height);
    const colour = colourOf((shown.colour = label.colour));
    this.layer.write(shown.slot, text ? { text, font, colour, x, y, backed: false } : undefined);
  }
}
