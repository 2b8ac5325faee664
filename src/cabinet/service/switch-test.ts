import type { Input, ServicePage, ServiceRow, Switch } from "../../../hal/ports";
import { FIRE } from "../buttons";
import { SECOND } from "../counting";
import { labelOf } from "../notices";
import { MOST_ROWS, type Page, plain, row, type Turn } from "./page";

/** Fire is under test too, so only a long press leaves. */
const LEAVE_TICKS = 2 * SECOND;

export class SwitchTest implements Page {
  readonly testsSwitches = true;
  private closed = 0;
  private stuck = 0;
  /** A coin closes its switch too briefly to read, so each switch that has worked is marked. */
  private seen = 0;
  /** Closed ever since the page opened, as fire is. That proves nothing. */
  private neverOpen = -1;
  private fireTicks = 0;

  constructor(private readonly switches: readonly Switch[]) {}

  work(input: Input): Turn {
    this.closed = input.closed;
    this.stuck = input.stuck;
    this.neverOpen &= input.closed;
    this.seen |= input.closed & ~this.neverOpen;
    this.fireTicks = input.held & FIRE ? this.fireTicks + 1 : 0;
    return this.fireTicks === LEAVE_TICKS ? "back" : undefined;
  }

  view(): ServicePage {
    const rows = Array.of<ServiceRow>();
    // With more switches than rows, open ones make way for those further down that are closed.
    let surplus = this.switches.length - MOST_ROWS;
    for (const it of this.switches) {
      const { mask } = it;
      if (surplus > 0 && (this.closed & mask) === 0 && this.closed >= mask) surplus--;
      else if (rows.length < MOST_ROWS) rows.push(row(labelOf(it), this.stateOf(mask)));
    }
    return plain("SWITCH TEST", rows, "PRESS EACH SWITCH", "HOLD FIRE: BACK");
  }

  private stateOf(mask: number): string {
    if (this.stuck & mask) return "STUCK";
    if (this.closed & mask) return "CLOSED";
    return this.seen & mask ? "OK" : "-";
  }
}
