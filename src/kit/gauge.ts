import { Body } from "../core/thing";
import { type Fixed, divide } from "../core/fixed";
import type { Look } from "./assets";

/** Shows how much is left of something, with a look whose poses go from empty to full. It starts full. */
export class Gauge extends Body {
  /** `full` is the amount that fills it, up to a million. */
  constructor(
    x: Fixed,
    y: Fixed,
    private readonly levels: Look,
    private readonly full: number,
  ) {
    super(x, y, 0, levels.pose(levels.poses - 1));
  }

  /** The view hides it behind the cabinet's pages of text. */
  get isReadout(): boolean {
    return true;
  }

  /** It rounds up, so that it looks empty only when nothing is left. */
  show(amount: number): void {
    const last = this.levels.poses - 1;
    const pose = amount <= 0 ? 0 : amount >= this.full ? last : divide(amount * last - 1, this.full) + 1;
    this.look = this.levels.pose(pose);
  }
}
