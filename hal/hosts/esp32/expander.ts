import { MCP23008, MCP23017 } from "MCP230XX";
import type { BoardExpander } from "../../board";
import type { ModdableSystem } from "../moddable/system";

const HZ = 400_000;
/** A read takes well under 1 ms. The driver's own limit, 400 ms, would freeze the game on a shorted bus. */
const TIMEOUT_MS = 3;
/** About once a second. */
const READS_BETWEEN_SETUPS = 250;

/** An I2C expander that may be missing, come loose, or lose power and forget its pull-ups. */
export class Expander {
  private untilSetup = 0;
  private answering = false;
  private readonly chip: MCP23008;
  private readonly buffer = new ArrayBuffer(2);
  private readonly levels = new Uint16Array(this.buffer);

  /** `allOpen` is the pins' levels while no switch is closed. */
  constructor(
    { chip, address, sda, scl }: BoardExpander,
    private readonly pullUps: number,
    private readonly allOpen: number,
    private readonly system: ModdableSystem,
  ) {
    const Chip = chip === "mcp23017" ? MCP23017 : MCP23008;
    this.chip = new Chip({ address, sda, scl, hz: HZ, timeout: TIMEOUT_MS, throw: false });
    this.setUp();
  }

  read(): number {
    if (--this.untilSetup === 0) this.setUp();
    if (!this.answering) return this.allOpen;
    // The driver's own read() takes four bus transfers and allocates.
    const { chip } = this;
    if (chip.readBlock(chip.GPIO, chip.length >> 3, this.buffer)) return this.levels[0];
    this.setAnswering(false);
    return this.allOpen;
  }

  private setUp(): void {
    this.untilSetup = READS_BETWEEN_SETUPS;
    this.setAnswering(this.chip.writeSize(this.chip.GPPU, this.pullUps) === undefined);
  }

  private setAnswering(answering: boolean): void {
    this.answering = answering;
    this.system.report("SWITCH EXPANDER NOT FOUND", !answering);
  }
}
