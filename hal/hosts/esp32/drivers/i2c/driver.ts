import I2C from "pins/i2c";
import Time from "time";
import type { I2cPins } from "../../../../board";
import { UNREAD } from "../../../../controls/contact";
import { closedAtRest } from "../../../../controls/wiring";
import type { ModdableSystem } from "../../../moddable/system";
import { readerOf, type Wire } from "../../source";

/** A transfer takes under 1 ms. The SDK's own limit, 400 ms, would freeze the game on a shorted bus. */
const TIMEOUT_MS = 3;
/** A failure that has lasted this long is not a passing one. */
const MISSING_AFTER_MS = 500;
const MISSING_RETRY_MS = 250;
/** Rest after a failure, for each ms that it took, so that a bus that times out takes a fifth of the time at most. */
const REST_PER_MS = 4;

/** The SDK's I2C as it is with `throw` off. Its typings know of no result. */
export interface Bus {
  /** Returns `into`, or nothing on a failure. */
  read(count: number, into: ArrayBuffer): ArrayBuffer | undefined;
  /** Returns nothing, or an Error. */
  write(...bytes: number[]): Error | undefined;
}

interface BusOptions extends I2cPins {
  address: number;
  hz: number;
  timeout: number;
  throw: boolean;
}

export function busOptions({ sda, scl }: I2cPins, address: number, hz: number): BusOptions {
  return { sda, scl, address, hz, timeout: TIMEOUT_MS, throw: false };
}

export function openBus(pins: I2cPins, address: number, hz: number): Bus {
  return new I2C(busOptions(pins, address, hz)) as unknown as Bus;
}

/** One try at a chip. It is "busy" if nothing has failed, but there is nothing new to go by. */
export type Attempt = () => "answered" | "busy" | "failed";

/** Keeps in touch with a chip that may be missing, come loose or miss a transfer. */
export class Link {
  /** It has not answered yet at power-on, which is no reason to report it. */
  state: "answering" | "failing" | "missing" = "failing";
  private failingSince = Time.ticks;
  private retryAt = Time.ticks;

  constructor(
    private readonly attempt: Attempt,
    private readonly problem: string,
    private readonly system: ModdableSystem,
  ) {}

  poll(): Link["state"] {
    if (this.state !== "answering") return this.retry();
    // A lone failure is made good at once, before a press can slip by.
    if (this.attempt() !== "failed") return "answering";
    this.state = "failing";
    this.failingSince = this.retryAt = Time.ticks;
    return this.retry();
  }

  private retry(): Link["state"] {
    const start = Time.ticks;
    if (((start - this.retryAt) | 0) < 0) return this.state;
    const result = this.attempt();
    if (result === "busy") return this.state;
    const now = Time.ticks;
    if (result === "answered") this.state = "answering";
    else if (((now - this.failingSince) | 0) >= MISSING_AFTER_MS) this.state = "missing";
    const isMissing = this.state === "missing";
    this.retryAt = (now + (isMissing ? MISSING_RETRY_MS : REST_PER_MS * ((now - start) | 0))) | 0;
    this.system.report(this.problem, isMissing);
    return this.state;
  }
}

/**
 * The `read` of an expander whose `levels` each good attempt brings up to date. In a passing failure the look fails, so
 * that the sampler knows of the gap. A missing expander's switches are at rest.
 */
export function expanderReader(
  attempt: Attempt,
  levels: { read(): number },
  wires: readonly Wire[],
  system: ModdableSystem,
): () => number {
  const link = new Link(attempt, "SWITCH EXPANDER NOT FOUND", system);
  const closed = readerOf(levels, wires);
  const atRest = closedAtRest({ switches: wires });
  return () => {
    const state = link.poll();
    return state === "answering" ? closed() : state === "missing" ? atRest : UNREAD;
  };
}
