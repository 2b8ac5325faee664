/** The link on a Web Serial port. */
import { PORT_IS_BUSY } from "./flash";
import { CabinetLink, type LinkListener } from "./link";

const LINK_BAUD = 115200;
const RESET_MS = 100;
/** How the firmware says that it has refused its board pack. */
const COMPLAINT = /Rubble: pack \w+: (.*?)\r?\n/g;
const MOST_HEARD = 1000;

export class Connection {
  readonly link: CabinetLink;
  /** Settles when the port has closed, for whatever reason. */
  readonly ended: Promise<void>;
  private readonly writer: WritableStreamDefaultWriter;
  private reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  private isClosing = false;
  private heard = "";

  static async open(port: SerialPort, listener: LinkListener): Promise<Connection> {
    try {
      await port.open({ baudRate: LINK_BAUD });
      // Opening raises both lines. RTS alone holds the chip in reset, so it is lowered first.
      await port.setSignals({ requestToSend: false });
      await port.setSignals({ dataTerminalReady: false });
    } catch {
      await port.close().catch(() => undefined);
      throw new Error(PORT_IS_BUSY);
    }
    return new Connection(port, listener);
  }

  private constructor(
    readonly port: SerialPort,
    listener: LinkListener,
  ) {
    this.writer = (port.writable as WritableStream).getWriter();
    // A port that cannot be written cannot be read either, which ends the connection.
    this.link = new CabinetLink((bytes) => void this.writer.write(bytes).catch(() => undefined), listener);
    this.ended = this.listen();
  }

  get complaint(): string | undefined {
    return [...this.heard.matchAll(COMPLAINT)].at(-1)?.[1];
  }

  /** For a chip that the port's opening has left waiting in its loader. */
  async restartChip(): Promise<void> {
    await this.port.setSignals({ requestToSend: true });
    await new Promise((resolve) => setTimeout(resolve, RESET_MS));
    await this.port.setSignals({ requestToSend: false });
  }

  async close(): Promise<void> {
    this.isClosing = true;
    await this.reader?.cancel().catch(() => undefined);
    await this.ended;
  }

  private async listen(): Promise<void> {
    const { port } = this;
    // After noise the port has a new stream, and after an unplugging it has none.
    while (port.readable && !this.isClosing) {
      const reader = (this.reader = port.readable.getReader());
      await this.readAll(reader).catch(() => undefined);
      reader.releaseLock();
    }
    this.link.close();
    this.writer.releaseLock();
    await port.close().catch(() => undefined);
  }

  private async readAll(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
    for (let bytes; (bytes = (await reader.read()).value);) {
      this.heard = (this.heard + new TextDecoder().decode(bytes)).slice(-MOST_HEARD);
      this.link.receive(bytes);
    }
  }
}
