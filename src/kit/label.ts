import { Body } from "../core/thing";
import { type Fixed, divide } from "../core/fixed";
import type { Transaction } from "../core/transaction";
import type { Colour } from "./assets";
import type { World } from "./player";
import { seconds } from "./units";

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

  /** The view hides it behind the cabinet's pages of text. */
  get isReadout(): boolean {
    return true;
  }
}

/** It is shorter than the pause after a turn, so that no message is left for the player's next. */
const MESSAGE_TICKS = seconds(1.75);

/** A few words across the field, which go after a moment. */
export class Message extends Label {
  constructor({ field }: World, text: string, colour?: Colour) {
    super(field.width >> 1, divide(field.height, 3), text, { size: "medium", colour });
  }

  override update(transaction: Transaction): number {
    if (this.age > MESSAGE_TICKS) transaction.remove(this);
    return MESSAGE_TICKS;
  }
}
