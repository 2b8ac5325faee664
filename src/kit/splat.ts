import { Body } from "../core/thing";
import { kind, Nature } from "../core/nature";
import type { Transaction } from "../core/transaction";
import type { Look } from "./assets";

export const SPLAT = kind<Splat>("splat");

const TICKS_A_POSE = 4;

/** Fireworks for a while: each pose of a look in turn. It touches nothing. */
export class Splat extends Body {
  static override nature = new Nature<Splat>([SPLAT]);
  private posesLeft: number;
  /** How far apart the numbers of its poses' pictures are. */
  private readonly step: number;

  constructor(source: Body, look: Look) {
    super(source.x, source.y, source.radius, look.first);
    this.posesLeft = look.poses;
    this.step = look.headings;
  }

  override update(transaction: Transaction): number {
    if (this.posesLeft-- === 0) transaction.remove(this);
    else if (this.age > 1) this.look += this.step;
    return TICKS_A_POSE;
  }
}
