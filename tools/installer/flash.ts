/** Reads and writes the flash of the board on a serial port, through the chip's loader and esptool-js. */
import { md5 } from "@noble/hashes/legacy";
import { bytesToHex } from "@noble/hashes/utils";
import { ESPLoader, Transport } from "esptool-js";
import { BAUD, SAFE_BAUD } from "../flash/baud";
import type { Part } from "../flash/engine";
import { ESPRESSIF_VENDOR, PORT_IS_BUSY, restartChip, setLines } from "./connection";

/** As esptool gives a size. */
const SMALL_FLASH = /KB$|^[12]MB$/;
/** The address and length of NVS, where releases before 3.0.0 saved, and of the journal, as in partitions.csv. */
const SAVED_DATA = [
  [0x9000, 0x6000],
  [0x3c0000, 0x40000],
];
/** A chip that the cable can reset has answered by then. */
const BUTTONS_AFTER_MS = 3000;
/** Of about a second each, which leaves time to find the buttons. */
const CONNECT_ATTEMPTS = 24;
const BUTTONS = "Hold the board's BOOT button down, press and release its reset button (EN or RST), and let BOOT go.";

/** The S3's own USB port, and the registers of the two watchdogs that may restart the chip while that is in use. */
const USB_JTAG_PRODUCT = 0x1001;
const RTC_WATCHDOG = { config: 0x60008098, protect: 0x600080b0, key: 0x50d83aa1 };
const SUPER_WATCHDOG = { config: 0x600080b4, protect: 0x600080b8, key: 0x8f1d312a, autoFeed: 1 << 31 };

export interface Progress {
  /** `share` is how much has been read or written, from 0 to 1. */
  status(words: string, share?: number): void;
  log(words: string): void;
}

/** A reason not to go on, which a second try would not change. */
export class Refusal extends Error {}

/** One visit to a chip's loader. */
export class Flasher {
  /** The cable could not restart the chip, so somebody has to press its buttons. */
  needsButtons = false;
  /** From here until the work is done, the board may not start. */
  hasChangedFlash = false;
  private hasSeenChip = false;
  private loader!: ESPLoader;

  constructor(
    private readonly port: SerialPort,
    private readonly progress: Progress,
  ) {}

  /** As esptool names it, such as "ESP32-S3". */
  get chip(): string {
    return this.loader.chip.CHIP_NAME;
  }

  /** If `work` fails, it is done again more slowly, unless it throws a Refusal. What this throws says what to do. */
  async run<Result>(work: () => Promise<Result>, baudrate = BAUD): Promise<Result> {
    const { port, progress } = this;
    progress.status(baudrate === BAUD ? "Looking for the chip…" : "That failed. Trying again, more slowly…");
    this.loader = new Loader(port, baudrate, progress);
    const outcome = await this.enter()
      .then(work)
      .catch((error: Error) => error);
    const isInLoader = !(outcome instanceof Error) || outcome instanceof Refusal;
    const wasOpen = Boolean(port.readable);
    if (isInLoader && !(await restartChip(port))) this.needsButtons = true;
    // A port that never opened, or was unplugged, cannot be closed.
    await this.loader.transport.disconnect().catch(() => undefined);
    if (!(outcome instanceof Error)) return outcome;
    progress.log(`${outcome.message}\n`);

    const risk = this.hasChangedFlash ? "The board may not start until an install succeeds." : "Nothing was written.";
    if (outcome instanceof Refusal) throw new Error(`${outcome.message} ${risk}`);
    // This also covers a driver that refuses the speed, after which the library leaves the port closed.
    if (this.hasSeenChip && baudrate > SAFE_BAUD) return this.run(work, SAFE_BAUD);
    if (!this.hasSeenChip)
      throw new Error(wasOpen ? `The board did not answer. ${BUTTONS} Then try again.` : PORT_IS_BUSY);
    if (!wasOpen) throw new Error(`The cable came out. Plug the board in and try again. ${risk}`);
    throw new Error(`The cable garbled what was sent. Try a shorter cable or another socket. ${risk}`);
  }

  /** The library neither checks what it reads nor takes the digest that follows it, so that is passed over here. */
  async read(address: number, length: number): Promise<Uint8Array> {
    const { loader, progress } = this;
    const bytes = await loader.readFlash(address, length, (_, done) =>
      progress.status(
        "Reading the cabinet's wiring. This can take a while…",
        done < length ? done / length : undefined,
      ),
    );
    await loader.transport.drainInput();
    if (!(await this.holds(address, bytes))) throw new Error("The flash was misread.");
    return bytes;
  }

  async hasNoSavedData(): Promise<boolean> {
    for (const [address, length] of SAVED_DATA)
      if (!(await this.holds(address, new Uint8Array(length).fill(0xff)))) return false;
    return true;
  }

  async erase(): Promise<void> {
    this.progress.status("Erasing everything. This can take half a minute…");
    this.hasChangedFlash = true;
    await this.loader.eraseFlash();
  }

  /** Writes those of the parts that differ from what is there. */
  async write(parts: readonly Part[]): Promise<void> {
    const { loader, progress } = this;
    progress.status("Comparing with what is on the board…");
    const differing: Part[] = [];
    for (const part of parts) if (!(await this.holds(part.address, part.bytes))) differing.push(part);

    const total = differing.reduce((sum, { bytes }) => sum + bytes.length, 0);
    const words = "Writing. Keep this page open and the board plugged in.";
    let done = 0;
    for (const { address, bytes } of differing) {
      this.hasChangedFlash = true;
      progress.status(words, done / total);
      // Only the part's own sectors are erased, and the saved data lies outside them all.
      await loader.writeFlash({
        fileArray: [{ address, data: bytes }],
        flashMode: "keep",
        flashFreq: "keep",
        flashSize: "keep",
        eraseAll: false,
        compress: true,
        calculateMD5Hash: digestOf,
        reportProgress: (_, sent, size) => progress.status(words, (done + (bytes.length * sent) / size) / total),
      });
      done += bytes.length;
    }
  }

  private async holds(address: number, bytes: Uint8Array): Promise<boolean> {
    return (await this.loader.flashMd5sum(address, bytes.length)) === digestOf(bytes);
  }

  /** Starts the loader, and refuses a chip that no engine can run on. */
  private async enter(): Promise<void> {
    const { loader } = this;
    const prompt = setTimeout(() => {
      if (loader.chip) return;
      this.needsButtons = true;
      this.progress.status(`The chip has not answered yet. ${BUTTONS}`);
    }, BUTTONS_AFTER_MS);
    await loader.main().finally(() => {
      clearTimeout(prompt);
      if (loader.chip) this.hasSeenChip = true;
    });
    if (!["ESP32", "ESP32-S3"].includes(this.chip))
      throw new Refusal(`This is an ${this.chip}, and Rubble runs only on the ESP32 and the ESP32-S3.`);
    if ((await loader.chip.getChipFeatures(loader)).join().includes("Single Core"))
      throw new Refusal("This ESP32 has only one core, and Rubble draws on a second.");
    const size = await loader.detectFlashSize();
    if (size && SMALL_FLASH.test(size)) throw new Refusal(`Rubble needs 4 MB of flash, and this has ${size}.`);
  }
}

/** The library's own reset fails on Windows' usbser.sys, and on a cable with no control lines. */
class Cable extends Transport {
  override async setSignals(dtr = false, rts = false): Promise<void> {
    if (!this.device.readable) throw new Error("The port has gone.");
    await setLines(this.device, dtr, rts);
  }
}

class Loader extends ESPLoader {
  /** The library would wait 100 s for a board that has been unplugged. */
  override FLASH_READ_TIMEOUT = 3000;

  constructor(port: SerialPort, baudrate: number, { log }: Progress) {
    const terminal = { clean() {}, write: log, writeLine: (words: string) => log(`${words}\n`) };
    // The buffer holds a whole packet of a read.
    super({ transport: new Cable(port), baudrate, terminal, serialOptions: { bufferSize: 0x4000 } });
  }

  override connect(...[mode, , isDetecting]: Parameters<ESPLoader["connect"]>): Promise<void> {
    return super.connect(mode, CONNECT_ATTEMPTS, isDetecting);
  }

  /** Stops the watchdogs first, as esptool does and esptool-js does not. */
  override async runStub(): ReturnType<ESPLoader["runStub"]> {
    const isOwnUsb = this.transport.getVid() === ESPRESSIF_VENDOR && this.transport.getPid() === USB_JTAG_PRODUCT;
    if (isOwnUsb && this.chip.CHIP_NAME === "ESP32-S3") {
      await this.writeProtected(RTC_WATCHDOG, 0);
      await this.writeProtected(SUPER_WATCHDOG, (await this.readReg(SUPER_WATCHDOG.config)) | SUPER_WATCHDOG.autoFeed);
    }
    return super.runStub();
  }

  private async writeProtected({ config, protect, key }: typeof RTC_WATCHDOG, value: number): Promise<void> {
    await this.writeReg(protect, key);
    await this.writeReg(config, value);
    await this.writeReg(protect, 0);
  }
}

function digestOf(bytes: Uint8Array): string {
  return bytesToHex(md5(bytes));
}
