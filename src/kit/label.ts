import { Body } from "../core/thing";
import type { Fixed } from "../core/fixed";
import type { Colour } from "./assets";

/** The `look` of a label, which has no baked picture. */
export const TEXT = -1;

export interface LabelStyle {
  readonly size?: "small" | "medium" | "large";
  readonly colour?: Colour;
  /** Which part of the line is at the label's `x`. */
  readonly align?: "left" | "centre" | "right";
}

const PLAIN: LabelStyle = Object.freeze({});

/** A line of text on the field, which may end in a number. The screen follows any change to it. */
export class Label extends Body {
  /** Shown after the text. It is turned into digits only when it changes. */
  number: number | undefined = undefined;
  colour: Colour;

  constructor(
    x: Fixed,
    y: Fixed,
    public text: string,
    readonly style = PLAIN,
  ) {
    super(x, y, 0, TEXT);
    this.colour = style.colour ?? "white";
  }
}
