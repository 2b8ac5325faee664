/** Switches on an I2C expander. */
import { MCP23008, MCP23017 } from "MCP230XX";
import type { BoardExpander } from "../../../board/board";
import type { ModdableSystem } from "../../moddable/system";
import { masksOfPins, modeOf, pinBits, PULL_UP, type Source, type Wire } from "../source";
import { type Bus, busOptions, type Expander, expanderReader, openBus, type Outcome } from "./i2c";

const MCP_HZ = 400_000;

// Each register has a byte for each port of eight pins. This one turns the latch on, and the SDK has no name for it.
const GPINTEN = 2;
// The registers that follow one another, and are read at one go: GPPU, INTF, INTCAP and GPIO.
const PULL_UPS = 0;
const FLAGS = 1;
const LEVELS = 3;
const REGISTERS = 4;

export function openMcp(expander: BoardExpander, wires: readonly Wire[], system: ModdableSystem): Source {
  const chip = new Mcp(expander, wires);
  const masksOf = masksOfPins(wires);
  return {
    read: expanderReader(chip, wires, system),
    moved: () => chip.flags && masksOf(chip.takeFlags()),
  };
}

/** An MCP23017 or MCP23008. It flags a pin that moves until its port is read, and forgets its set-up with its power. */
class Mcp implements Expander {
  /** The pins that have been flagged. */
  flags = 0;
  private isSetUp = false;
  private readonly registers: Uint8Array<ArrayBuffer> | Uint16Array<ArrayBuffer>;
  private readonly buffer: ArrayBuffer;
  private readonly bytes: number;
  private readonly bus: Bus;
  private readonly chip: MCP23008;
  private readonly pullUps: number;
  private readonly latched: number;

  constructor(expander: BoardExpander, wires: readonly Wire[]) {
    const isWide = expander.chip === "mcp23017";
    this.registers = isWide ? new Uint16Array(REGISTERS) : new Uint8Array(REGISTERS);
    this.buffer = this.registers.buffer;
    this.bytes = this.buffer.byteLength;
    this.chip = new (isWide ? MCP23017 : MCP23008)(busOptions(expander, expander.address, MCP_HZ));
    // The SDK's read() takes six transfers and allocates. Its readBlock() reads on when it has failed to say where.
    this.bus = openBus(expander, expander.address, MCP_HZ);
    // Spare pins are pulled up too: one that floats can upset the chip's I2C.
    this.pullUps = ~pinBits(wires.filter((it) => modeOf(it) !== PULL_UP)) & (isWide ? 0xffff : 0xff);
    this.latched = pinBits(wires.filter((it) => !it.unlatched));
  }

  poll(): Outcome {
    if (this.isSetUp) {
      if (!this.fetch()) return "failed";
      if (this.isAsSetUp()) {
        this.flags |= this.registers[FLAGS];
        return "answered";
      }
    }
    // Pins move as their pull-ups come on, so these flags are passed over.
    this.isSetUp = this.setUp() && this.fetch() && this.isAsSetUp();
    return this.isSetUp ? "answered" : "failed";
  }

  read(): number {
    return this.registers[LEVELS];
  }

  takeFlags(): number {
    const flags = this.flags;
    this.flags = 0;
    return flags;
  }

  private fetch(): boolean {
    return !this.bus.write(this.chip.GPPU) && this.bus.read(this.bytes, this.buffer) !== undefined;
  }

  /** False if the chip has lost power, or the bytes were garbled. */
  private isAsSetUp(): boolean {
    return this.registers[PULL_UPS] === this.pullUps && (this.registers[FLAGS] & ~this.latched) === 0;
  }

  private setUp(): boolean {
    const { chip } = this;
    return !chip.writeSize(chip.GPPU, this.pullUps) && !chip.writeSize(GPINTEN * (chip.length >> 3), this.latched);
  }
}

/** A pin that has been written high is an input with a weak pull-up. */
const ALL_INPUTS = 0xff;

/** A PCF8574 or PCF8575, for which the SDK has no driver. It has no registers and no latch: a read gives the pins. */
export function openPcf(expander: BoardExpander, wires: readonly Wire[], system: ModdableSystem): Source {
  const isWide = expander.chip === "pcf8575";
  const bus = openBus(expander, expander.address, isWide ? 400_000 : 100_000);
  const levels = new Uint16Array(1);
  const { buffer } = levels;
  let isSetUp = false;

  function poll(): Outcome {
    // A second byte to a PCF8574 only writes its one port again.
    isSetUp ||= !bus.write(ALL_INPUTS, ALL_INPUTS);
    return isSetUp && bus.read(isWide ? 2 : 1, buffer) ? "answered" : "failed";
  }

  return { read: expanderReader({ poll, read: () => levels[0] }, wires, system) };
}
