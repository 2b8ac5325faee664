/**
 * A board on a serial port, as Espressif's serial protocol describes it: reset lines, the ROM's loader and a flash.
 * Out of the loader, it runs whatever `app` gives.
 */
import { createHash } from "node:crypto";
import { inflateSync } from "node:zlib";
import type { Page } from "playwright-core";

const SECTOR = 0x1000;
const MAGIC_REGISTER = 0x40001000;
const [END, ESCAPE] = [0xc0, 0xdb];

const Op = {
  memEnd: 6,
  sync: 8,
  write: 9,
  read: 0x0a,
  begin: 0x10,
  data: 0x11,
  md5: 0x13,
  security: 0x14,
  eraseAll: 0xd0,
  readFlash: 0xd2,
};
/** Those that need only an answer: load RAM, change speed, end a write. */
const HARMLESS = [5, 7, 0x0f, 0x12];
/** An ESP32's fuses, of which the lowest says that it has one core. */
const FUSES = 0x3ff5a00c;

const slip = (bytes: Iterable<number>) => [
  END,
  ...[...bytes].flatMap((it) => (it === END ? [ESCAPE, 0xdc] : it === ESCAPE ? [ESCAPE, 0xdd] : it)),
  END,
];

interface Quirks {
  isS3?: boolean;
  /** Above this speed, a bit of each write goes wrong. */
  fastest?: number;
  isBusy?: boolean;
  hasOneCore?: boolean;
  /** It is plugged in by the S3's own USB port. */
  isOwnUsb?: boolean;
  /** The driver will not open the port above this speed. */
  fastestOpen?: number;
  /** As Windows' usbser.sys does, the driver sends RTS only when DTR is written, and Chromium writes DTR first. */
  isUsbser?: boolean;
  hasNoLines?: boolean;
  /** The cable is pulled as a write to this address starts. */
  pulledAt?: number;
  /** Opening the port for the link leaves the chip in its loader. */
  opensIntoLoader?: boolean;
}

export class MockBoard {
  /** It starts full of something, so that an erase shows. */
  readonly flash = Buffer.alloc(0x400000, 0x5a);
  running: "app" | "nothing" | "loader" = "app";
  /** Takes the bytes that the page sends to the firmware, and gives those that the firmware has sent. */
  app: (bytes: number[]) => number[] | Promise<number[]> = () => [];
  onStart = () => {};
  readonly writes: { address: number; baud: number }[] = [];
  readonly registers: number[][] = [];
  isOpen = false;
  isPlugged = true;
  private baud = 0;
  private lines = { dataTerminalReady: false, requestToSend: false };
  private unsentRts = false;
  private unheard: number[] = [];
  private write = { address: 0, blocks: [] as Buffer[], count: 0 };

  constructor(public quirks: Quirks = {}) {}

  /** For code that runs on Node. */
  get port() {
    return portOf(async (method, argument) => this[method](argument), this.quirks.isOwnUsb);
  }

  /** Gives the page a `navigator.serial` with this board as its one port. */
  async plugInto(page: Page) {
    await page.exposeFunction("board", (method: string, argument) => this[method](argument));
    await page.addInitScript(`{
      const port = (${portOf})((...call) => board(...call), ${this.quirks.isOwnUsb});
      Object.defineProperty(navigator, "serial", { value: { requestPort: async () => port } });
    }`);
  }

  /** Bytes pass as text, since Playwright is slow with long arrays. */
  async send(text: string) {
    const answer = await this.receive([...Buffer.from(text, "latin1")]);
    return answer && Buffer.from([...this.unheard.splice(0), ...answer]).toString("latin1");
  }

  /** A computer raises both lines as it opens a port, which together reset nothing. */
  open(baud: number) {
    if (this.isOpen || this.quirks.isBusy || !this.isPlugged || baud > this.quirks.fastestOpen) return false;
    this.baud = baud;
    this.lines = { dataTerminalReady: true, requestToSend: (this.unsentRts = true) };
    if (this.quirks.opensIntoLoader) {
      this.running = "loader";
      this.unheard = [...Buffer.from("waiting for download\r\n")];
    }
    return (this.isOpen = true);
  }

  close() {
    const { isOpen } = this;
    this.isOpen = false;
    return isOpen;
  }

  /** RTS alone holds the chip in reset. DTR as it comes out of reset starts the loader. */
  signal(lines: { dataTerminalReady?: boolean; requestToSend?: boolean }) {
    if (this.quirks.hasNoLines) throw new Error("Failed to set control signals.");
    if (this.quirks.isUsbser) {
      const sent = lines.dataTerminalReady === undefined ? {} : { ...lines, requestToSend: this.unsentRts };
      this.unsentRts = lines.requestToSend ?? this.unsentRts;
      lines = sent;
    }
    const { dataTerminalReady, requestToSend } = Object.assign(this.lines, lines);
    if (requestToSend && !dataTerminalReady) this.running = "nothing";
    else if (this.running === "nothing" && !requestToSend) {
      this.running = dataTerminalReady ? "loader" : "app";
      if (this.running === "app") this.onStart();
    }
  }

  /** Gives nothing once the cable is out. */
  receive(framed: number[]) {
    if (!this.isPlugged) return undefined;
    if (this.running === "app") return this.app(framed);
    if (this.running === "nothing" || framed[0] !== END) return [];
    const body = framed.slice(1, -1);
    const packet = Buffer.from(
      body.flatMap((it, at) => (it === ESCAPE ? [] : body[at - 1] === ESCAPE ? (it === 0xdc ? END : ESCAPE) : it)),
    );
    // A packet of four bytes says how much of a read has arrived.
    return packet.length === 4 ? [] : this.answer(packet[1], packet.subarray(8));
  }

  private answer(op: number, data: Buffer): number[] {
    const reply = (value = 0, bytes: Iterable<number> = [], status = [0, 0]) => {
      const head = Buffer.from([1, op, [...bytes].length + 2, 0, 0, 0, 0, 0]);
      head.writeUInt32LE(value, 4);
      return slip([...head, ...bytes, ...status]);
    };
    const word = (at: number) => data.readUInt32LE(4 * at);

    if (op === Op.sync) return Array.from({ length: 8 }, () => reply(0x20120707)).flat();
    if (op === Op.read && word(0) === FUSES) return reply(this.quirks.hasOneCore ? 1 : 0);
    if (op === Op.read) return reply(word(0) === MAGIC_REGISTER ? 0x00f01d83 : 0);
    if (op === Op.memEnd) return [...reply(), ...slip(Buffer.from("OHAI"))];
    if (op === Op.security) return this.quirks.isS3 ? reply(0, Buffer.alloc(20).fill(9, 12, 13)) : reply(0, [], [1, 5]);
    const range = () => this.flash.subarray(word(0), word(0) + word(1));
    const digest = () => createHash("md5").update(range()).digest();
    if (op === Op.md5) return reply(0, digest());
    if (op === Op.readFlash) {
      const starts = Array.from({ length: Math.ceil(word(1) / SECTOR) }, (_, at) => at * SECTOR);
      return [...reply(), ...starts.flatMap((at) => slip(range().subarray(at, at + SECTOR))), ...slip(digest())];
    }
    if (op === Op.begin) {
      this.flash.fill(0xff, word(3), Math.ceil((word(3) + word(0)) / SECTOR) * SECTOR);
      this.write = { address: word(3), blocks: [], count: word(1) };
      this.writes.push({ address: word(3), baud: this.baud });
      if (word(3) === this.quirks.pulledAt) this.isPlugged = false;
    } else if (op === Op.write) {
      this.registers.push([word(0), word(1)]);
    } else if (op === Op.eraseAll) {
      this.flash.fill(0xff);
    } else if (op === Op.data) {
      const { address, blocks, count } = this.write;
      if (blocks.push(data.subarray(16)) === count) inflateSync(Buffer.concat(blocks)).copy(this.flash, address);
      if (this.baud > (this.quirks.fastest ?? Infinity)) this.flash[address] ^= 1;
    } else if (!HARMLESS.includes(op)) throw new Error(`command ${op} was not expected`);
    return reply();
  }
}

/** A Web Serial port. It also runs in a page, so it uses nothing from outside itself. */
function portOf(board: (method: string, argument?) => Promise<string | boolean>, isOwnUsb = false) {
  const lost = () => new DOMException("The device has been lost.", "NetworkError");
  const port = {
    readable: null,
    writable: null,
    getInfo: () =>
      isOwnUsb ? { usbVendorId: 0x303a, usbProductId: 0x1001 } : { usbVendorId: 0x1a86, usbProductId: 0x7523 },
    setSignals: (lines) => board("signal", lines),
    async open({ baudRate }) {
      if (!(await board("open", baudRate))) throw new DOMException("Failed to open serial port.", "NetworkError");
      let incoming;
      port.readable = new ReadableStream({ start: (it) => (incoming = it), cancel: () => (incoming = undefined) });
      port.writable = new WritableStream({
        async write(bytes) {
          const answer = await board("send", String.fromCharCode(...bytes));
          if (answer !== undefined) return incoming?.enqueue(Uint8Array.from(answer, (it) => it.charCodeAt(0)));
          port.readable = port.writable = null;
          incoming.error(lost());
          throw lost();
        },
      });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError("Cannot close a locked stream.");
      port.readable = port.writable = null;
      if (!(await board("close"))) throw new DOMException("The port is already closed.", "InvalidStateError");
    },
  };
  return port;
}
