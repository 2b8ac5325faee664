import { FIRE, type Input, type ServicePage, type ServiceRow, type SwitchPort } from "../../../hal/ports";
import type { ControlNames } from "../../kit/status";
import { SECOND } from "../counting";
import { labelOf } from "../notices";
import { type Page, plain, row, type NextPage } from "./page";

/** Fire is under test too, so only a long press leaves. */
const LEAVE_TICKS = 2 * SECOND;

/** Shows the spinner and the analogue readings live, and under them each switch. */
export class SwitchTest implements Page {
  readonly testsSwitches = true;
  readonly live: boolean;
  private closed = 0;
  private stuck = 0;
  /** A coin closes its switch too briefly to read, so each switch that has worked is marked. */
  private seen = 0;
  /** Closed ever since the page opened, as fire is. That proves nothing. */
  private neverOpen = -1;
  /** Kept in view, where the switches do not all fit. */
  private lastClosed = 0;
  private spun = 0;
  private fireTicks = 0;

  constructor(private readonly port: SwitchPort) {
    this.live = port.readings !== undefined || port.countsPerTurn !== undefined;
  }

  work(input: Input): NextPage {
    this.neverOpen &= input.closed;
    const tested = input.closed & ~this.neverOpen;
    this.lastClosed = tested & ~this.closed || this.lastClosed;
    this.seen |= tested;
    this.closed = input.closed;
    this.stuck = input.stuck;
    this.spun = (this.spun + input.spin) | 0;
    this.fireTicks = input.held & FIRE ? this.fireTicks + 1 : 0;
    return this.fireTicks === LEAVE_TICKS ? "back" : undefined;
  }

  view({ fire }: ControlNames): ServicePage {
    const { port } = this;
    const rows = Array.of<ServiceRow>();
    if (port.countsPerTurn) rows.push(row("SPINNER", `${this.spun} OF ${port.countsPerTurn}`));
    if (port.readings) for (const reading of port.readings()) rows.push(reading);
    const pinned = rows.length;
    let focus = 0;
    for (const it of port.switches) {
      if (it.mask & this.lastClosed) focus = rows.length;
      rows.push(row(labelOf(it), this.stateOf(it.mask)));
    }
    return { ...plain("SWITCH TEST", rows, "PRESS EACH SWITCH", `HOLD ${fire}: BACK`), pinned, focus };
  }

  private stateOf(mask: number): string {
    if (this.stuck & mask) return "STUCK";
    if (this.closed & mask) return "CLOSED";
    return this.seen & mask ? "OK" : "-";
  }
}
