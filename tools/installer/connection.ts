/** The link on a Web Serial port, and what has been heard on it. */
import type { CabinetReport } from "../../src/cabinet/link";
import { CabinetLink } from "./link";

export const ESPRESSIF_VENDOR = 0x303a;
export const PORT_IS_BUSY =
  "The port would not open. Close whatever else is using it, such as a serial monitor or another tab, and try again.";

const LINK_BAUD = 115200;
const RESET_MS = 100;
/** How long a chip may be silent before it is restarted. A first start erases the journal: 3 s, or 25 on a slow flash. */
const [USUAL_START_S, FIRST_START_S] = [10, 30];
/** What the chip's ROM says as it enters its loader, and how the firmware says that it has refused its board pack. */
const IN_LOADER = "waiting for download";
const COMPLAINT = /Rubble: pack \w+: (.*?)\r?\n/g;
const MOST_HEARD = 1000;

/** On most boards DTR selects the loader, and RTS resets the chip. Returns false if the cable has no such lines. */
export async function setLines(port: SerialPort, dtr: boolean, rts: boolean): Promise<boolean> {
  try {
    await port.setSignals({ dataTerminalReady: dtr, requestToSend: rts });
    // Windows' usbser.sys sends a change of RTS only when DTR is written.
    await port.setSignals({ dataTerminalReady: dtr });
    return true;
  } catch {
    return false;
  }
}

export async function restartChip(port: SerialPort): Promise<boolean> {
  await setLines(port, false, true);
  await new Promise((resolve) => setTimeout(resolve, RESET_MS));
  return setLines(port, false, false);
}

export class Connection {
  readonly link: CabinetLink;
  /** Settles when the port has closed, for whatever reason. */
  readonly ended: Promise<void>;
  hasAnswered = false;
  /** Each `hold` that goes unanswered takes a second. */
  silentSeconds = 0;
  /** The mask of the wired switches that are closed. */
  closed = 0;
  /** It is refused during a game, so it is asked for until it comes. */
  report: CabinetReport | undefined;
  private readonly writer: WritableStreamDefaultWriter;
  private readonly closing = new AbortController();
  private hasRestarted = false;
  private isAskingForReport = false;
  private heard = "";

  static async open(port: SerialPort, onChange: () => void, isFirstStart = false): Promise<Connection> {
    await port.open({ baudRate: LINK_BAUD }).catch(() => Promise.reject(new Error(PORT_IS_BUSY)));
    // Opening raises both lines. RTS alone holds the chip in reset, so it is lowered first.
    await setLines(port, true, false);
    await setLines(port, false, false);
    return new Connection(port, onChange, isFirstStart ? FIRST_START_S : USUAL_START_S);
  }

  private constructor(
    readonly port: SerialPort,
    private readonly onChange: () => void,
    readonly startSeconds: number,
  ) {
    this.writer = (port.writable as WritableStream).getWriter();
    // A port that cannot be written cannot be read either, which ends the connection.
    const send = (bytes: Uint8Array): void => void this.writer.write(bytes).catch(() => undefined);
    this.link = new CabinetLink(send, {
      onSwitches: (closed) => (closed === undefined ? this.miss() : this.hear(closed)),
    });
    this.ended = this.listen();
  }

  get isLive(): boolean {
    return this.hasAnswered && this.silentSeconds === 0;
  }

  get complaint(): string | undefined {
    return [...this.heard.matchAll(COMPLAINT)].at(-1)?.[1];
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.ended;
  }

  private hear(closed: number): void {
    const isNews = !this.isLive || closed !== this.closed;
    this.hasAnswered = true;
    this.silentSeconds = 0;
    this.closed = closed;
    this.heard = "";
    if (!this.report && !this.isAskingForReport) void this.askForReport();
    if (isNews) this.onChange();
  }

  /** The port's opening can leave a chip in its loader, so one that has never answered is restarted once. */
  private miss(): void {
    const isStuck = ++this.silentSeconds >= this.startSeconds || this.heard.includes(IN_LOADER);
    if (isStuck && !this.hasAnswered && !this.hasRestarted) {
      this.hasRestarted = true;
      void restartChip(this.port);
    }
    this.onChange();
  }

  private async askForReport(): Promise<void> {
    this.isAskingForReport = true;
    this.report = await this.link.report().catch(() => undefined);
    setTimeout(() => (this.isAskingForReport = false), 1000);
    this.onChange();
  }

  private async listen(): Promise<void> {
    const { port } = this;
    const { signal } = this.closing;
    const write = (bytes: Uint8Array): void => {
      this.heard = (this.heard + new TextDecoder().decode(bytes)).slice(-MOST_HEARD);
      this.link.receive(bytes);
    };
    // After noise the port has a new stream, and after an unplugging it has none.
    while (port.readable && !signal.aborted)
      await port.readable.pipeTo(new WritableStream({ write }), { signal }).catch(() => undefined);
    this.link.close();
    this.writer.releaseLock();
    await port.close().catch(() => undefined);
  }
}
