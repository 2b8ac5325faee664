import Time from "time";
import Timer from "timer";
import type { I2cPins, NunchukPart } from "../../../board/board";
import { Bands } from "../../../input/bands";
import { maskOf } from "../../../input/wiring";
import type { ModdableSystem } from "../../moddable/system";
import type { Source, Wire } from "../source";
import { type Bus, Connection, openBus, type Outcome } from "./i2c";

const ADDRESS = 0x52;
/** Many clones of the Nunchuk manage no more. */
const HZ = 100_000;

const REPORT = 0x00;
const IDENTITY = 0xfa;
const BYTES = 6;
// A report's bytes, and the bits of its last, which are 0 while a button is down.
const X = 0;
const Y = 1;
const BUTTONS = 5;
const Z = 1;
const C = 2;

/** The transfers, in their order. The last two take turns for ever. */
type Transfer = "wake" | "unlock" | "askIdentity" | "readIdentity" | "ask" | "read";

/** A Nunchuk takes 0.2 ms to have its bytes ready. Two steps of a millisecond clock are sure to be longer. */
const FETCH_MS = 2;
const WAKE_MS = 20;
const FIRST_REPORT_MS = 3 * WAKE_MS;
/** A Nunchuk that has failed this often in a row may have been pulled out, and so have to be woken again. */
const FAILURES_TO_WAKE = 3;

/** The two ends of an axis, in per cent of a byte. The stick rests at about 50, and reaches about 12 and 88. */
const ENDS = Object.freeze([Object.freeze([0, 32] as const), Object.freeze([68, 100] as const)]);

/** A Wii Nunchuk, for which the SDK has no driver. It may be plugged in and pulled out at any time. */
export function openNunchuk(pins: I2cPins, wires: readonly Wire[], system: ModdableSystem): Source {
  const nunchuk = new Nunchuk(openBus(pins, ADDRESS, HZ), wires);
  const connection = new Connection(() => nunchuk.attempt(), "NUNCHUK NOT FOUND", system);
  // The first tick must know what is held: on a board with no service switch, that is the way into the menu.
  for (let ms = 0; ms < FIRST_REPORT_MS && !connection.poll(); ms++) Timer.delay(1);
  return {
    read(): number {
      if (!connection.poll() && connection.missing) nunchuk.closed = 0;
      return nunchuk.closed;
    },
    readings: () => [{ label: "NUNCHUK X Y", value: connection.missing ? "NOT FOUND" : `${nunchuk.x} ${nunchuk.y}` }],
  };
}

/** Makes one transfer at a poll, so that none waits for more than 0.7 ms of the bus, or for the Nunchuk to think. */
class Nunchuk {
  closed = 0;
  x = 0;
  y = 0;
  private next: Transfer = "wake";
  private readyAt = Time.ticks;
  private failures = 0;
  private wasDown = 0;
  private readonly buffer = new ArrayBuffer(BYTES);
  private readonly bytes = new Uint8Array(this.buffer);
  private readonly across: Bands;
  private readonly along: Bands;
  private readonly z: number;
  private readonly c: number;

  constructor(
    private readonly bus: Bus,
    wires: readonly Wire[],
  ) {
    const maskFor = (part: NunchukPart): number => maskOf(wires.filter((it) => it.nunchuk === part));
    const axis = (...ends: NunchukPart[]): Bands => {
      const bands = ends.map((part, end) => ({ mask: maskFor(part), range: ENDS[end] }));
      return new Bands(bands, 255);
    };
    this.across = axis("left", "right");
    this.along = axis("down", "up");
    this.z = maskFor("z");
    this.c = maskFor("c");
  }

  attempt(): Outcome {
    if (((Time.ticks - this.readyAt) | 0) < 0) return "busy";
    const step = this.next;
    if (this.transfer()) {
      if (step !== "read") return "busy";
      this.failures = 0;
      return "answered";
    }
    const mayBeAwake = (step === "ask" || step === "read") && ++this.failures < FAILURES_TO_WAKE;
    this.goOn(mayBeAwake ? "ask" : "wake", 0);
    return "failed";
  }

  private transfer(): boolean {
    const { bus, bytes } = this;
    switch (this.next) {
      case "ask":
        return !bus.write(REPORT) && this.goOn("read", FETCH_MS);
      case "read":
        return bus.read(BYTES, this.buffer) !== undefined && this.takeReport() && this.goOn("ask", 0);
      // These two writes wake it with its reports not enciphered, which is the one way that clones know.
      case "wake":
        return !bus.write(0xf0, 0x55) && this.goOn("unlock", WAKE_MS);
      case "unlock":
        return !bus.write(0xfb, 0x00) && this.goOn("askIdentity", WAKE_MS);
      case "askIdentity":
        return !bus.write(IDENTITY) && this.goOn("readIdentity", FETCH_MS);
      default:
        // A Nunchuk's identity ends A4 20 00 00. The reports of the Wii's other controllers would press buttons at random.
        return bus.read(BYTES, this.buffer) !== undefined && bytes[2] === 0xa4 && bytes[5] === 0 && this.goOn("ask", 0);
    }
  }

  private goOn(next: Transfer, waitMs: number): true {
    this.next = next;
    this.readyAt = (Time.ticks + waitMs) | 0;
    return true;
  }

  private takeReport(): boolean {
    const { bytes, closed } = this;
    const x = bytes[X];
    const y = bytes[Y];
    const buttons = bytes[BUTTONS];
    // One that is asleep, or half way out of its socket, sends all ones or all zeros.
    if ((x === 0 || x === 0xff) && y === x && bytes[2] === x && buttons === x) return false;
    this.x = x;
    this.y = y;
    const stick = this.across.switchAt(x, closed) | this.along.switchAt(y, closed);
    const down = (buttons & Z ? 0 : this.z) | (buttons & C ? 0 : this.c);
    // A tap may be in one report alone, which the sampler would take for a glitch.
    this.closed = stick | down | this.wasDown;
    this.wasDown = down;
    return true;
  }
}
