/** What the drivers of I2C chips share: the bus, and how to go on when it fails. */
import type { MCP23008 } from "MCP230XX";
import I2C from "pins/i2c";
import Time from "time";
import type { I2cPins } from "../../../board/board";
import { closedAtRest, UNREAD } from "../../../input/wiring";
import type { ModdableSystem } from "../../moddable/system";
import { readerOf, type Wire } from "../source";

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

export function busOptions(
  { sda, scl }: I2cPins,
  address: number,
  hz: number,
): ConstructorParameters<typeof MCP23008>[0] {
  return { sda, scl, address, hz, timeout: TIMEOUT_MS, throw: false };
}

export function openBus(pins: I2cPins, address: number, hz: number): Bus {
  return new I2C(busOptions(pins, address, hz)) as unknown as Bus;
}

/** How a try at a chip went. A busy chip has not failed, but has nothing new to report. */
export type Outcome = "failed" | "answered" | "busy";

/** Keeps in touch with a chip that may be missing, come loose or miss a transfer. */
export class Connection {
  /** The chip has failed for so long that it is reported. */
  missing = false;
  private answering = false;
  private failingSince = Time.ticks;
  private retryAt = Time.ticks;

  constructor(
    private readonly attempt: () => Outcome,
    private readonly problem: string,
    private readonly system: ModdableSystem,
  ) {}

  /** Tries the chip, unless it is resting after a failure. Returns whether it is answering. */
  poll(): boolean {
    if (this.answering) {
      if (this.attempt() !== "failed") return true;
      // A lone failure is made good at once, before a press can slip by.
      this.answering = false;
      this.failingSince = this.retryAt = Time.ticks;
    }
    const start = Time.ticks;
    if (((start - this.retryAt) | 0) >= 0) this.retry(start);
    return this.answering;
  }

  private retry(start: number): void {
    const outcome = this.attempt();
    if (outcome === "busy") return;
    const now = Time.ticks;
    this.answering = outcome === "answered";
    this.missing = !this.answering && (this.missing || ((now - this.failingSince) | 0) >= MISSING_AFTER_MS);
    this.retryAt = (now + (this.missing ? MISSING_RETRY_MS : REST_PER_MS * ((now - start) | 0))) | 0;
    this.system.report(this.problem, this.missing);
  }
}

export interface Expander {
  poll(): Outcome;
  /** The pins' levels at the last poll that was answered. */
  read(): number;
}

/** In a passing failure the poll fails, so that the sampler knows of the gap. A missing expander's switches are at rest. */
export function expanderReader(chip: Expander, wires: readonly Wire[], system: ModdableSystem): () => number {
  const connection = new Connection(() => chip.poll(), "SWITCH EXPANDER NOT FOUND", system);
  const closed = readerOf(chip, wires);
  const atRest = closedAtRest({ switches: wires });
  return () => (connection.poll() ? closed() : connection.missing ? atRest : UNREAD);
}
