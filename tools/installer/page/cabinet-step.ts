/** Step 5: setting up and playing the real cabinet, over its USB cable. */
import { remoteDeck } from "../../../hal/hosts/web/deck/remote-deck";
import { byId, download, element } from "../../../hal/hosts/web/dom";
import { LARGEST_STORE_BYTES, recordInStoreText, storeText } from "../../../hal/hosts/virtual/store-text";
import { fifteenSwitches, tenSwitches } from "../../../hal/input/wiring";
import type { CabinetReport } from "../../../src/cabinet/link";
import { Connection } from "../connection";
import type { CabinetLink } from "../link";
import { reportText } from "../report";
import { attempt, choosePort, confirmed, opensFile, say, whyNoSerial } from "./common";
import { askAboutPicture } from "./picture-dialog";

/** Unanswered `hold`s, of a second each. A board starts in under two. */
const RESTART_AFTER = 3;
const ADVISE_AFTER = 6;
const ESPRESSIF_VENDOR = 0x303a;

export class CabinetStep {
  private connection: Connection | undefined;
  private report: CabinetReport | undefined;
  private isAskingForReport = false;
  private silences = 0;
  private hasAnswered = false;
  /** Present while the step is shown. */
  private shown: AbortSignal | undefined;
  private deck = new AbortController();

  constructor() {
    const offer = (id: string, action: (link: CabinetLink) => Promise<string>): (() => Promise<void>) => {
      return () => attempt(`${id}-status`, () => (say(`${id}-status`, "Asking the cabinet…"), action(this.link)));
    };
    byId("connect").onclick = () =>
      choosePort().then(
        (port) => this.connect(port),
        (error) => say("link-status", error.message, "error"),
      );
    byId("disconnect").onclick = () => this.disconnect();
    byId("picture").onclick = offer("picture", askAboutPicture);
    byId("report").onclick = offer("report", copyReport);
    byId("backup").onclick = offer("backup", saveBackup);
    opensFile("restore", LARGEST_STORE_BYTES, (bytes) => offer("backup", (link) => putBack(link, bytes))());
  }

  readonly show = (signal: AbortSignal): void => {
    this.shown = signal;
    signal.addEventListener("abort", () => this.deck.abort());
    const obstacle = whyNoSerial();
    byId<HTMLButtonElement>("connect").disabled = obstacle !== undefined;
    if (obstacle) say("link-status", obstacle, "error");
    this.layOut();
  };

  async connect(port: SerialPort): Promise<void> {
    await this.disconnect();
    [this.silences, this.hasAnswered] = [0, false];
    say("link-status", "Waiting for the cabinet to start…");
    try {
      this.connection = await Connection.open(port, { onSwitches: (closed) => this.hear(closed) });
    } catch (error) {
      return say("link-status", (error as Error).message, "error");
    }
    this.layOut();
    await this.connection.ended;
    if (this.connection) say("link-status", "The cable came out. Plug it in and connect again.", "error");
    this.connection = this.report = undefined;
    this.layOut();
  }

  async disconnect(): Promise<void> {
    const { connection } = this;
    this.connection = undefined;
    say("link-status", "");
    await connection?.close();
  }

  private get link(): CabinetLink {
    return (this.connection as Connection).link;
  }

  private hear(closed: number | undefined): void {
    if (!this.connection) return;
    if (closed === undefined) return this.missReply(this.connection);
    if (!this.hasAnswered || this.silences > 0) {
      [this.silences, this.hasAnswered] = [0, true];
      say("link-status", "Connected.", "good");
      this.layOut();
    }
    if (!this.report) void this.askForReport();
    [...byId("switches").children].forEach((lamp, bit) => {
      const isClosed = ((closed >> bit) & 1) === 1;
      lamp.classList.toggle("closed", isClosed);
      if (isClosed) lamp.classList.add("seen");
    });
  }

  private missReply(connection: Connection): void {
    const { complaint, port } = connection;
    this.silences++;
    if (complaint) return say("link-status", `The board says: ${complaint}`, "error");
    if (this.hasAnswered) return say("link-status", "The cabinet has stopped answering. Still trying…", "error");
    if (this.silences === RESTART_AFTER) connection.restartChip().catch(() => undefined);
    if (this.silences < ADVISE_AFTER) return;
    const cure =
      port.getInfo().usbVendorId === ESPRESSIF_VENDOR
        ? "This is the chip's own USB socket. Move the cable to the one marked UART or COM."
        : "Install Rubble in step 4. If you have, press the board's reset button. " +
          "If it still does not start, try Erase everything there, and then the flash mode DIO in step 2.";
    say("link-status", `The board is not answering. ${cure}`, "error");
  }

  /** It is refused during a game, so it is asked for until it comes. */
  private async askForReport(): Promise<void> {
    if (this.isAskingForReport) return;
    this.isAskingForReport = true;
    this.report = await this.link.report().catch(() => undefined);
    setTimeout(() => (this.isAskingForReport = false), 1000);
    if (!this.report) return;
    say("link-status", `Connected to ${this.report.about.Board}.`, "good");
    this.layOut();
  }

  private layOut(): void {
    const isLive = this.connection !== undefined && this.hasAnswered;
    const switches = this.report?.switches ?? [];
    byId("connect").hidden = byId("before-link").hidden = this.connection !== undefined;
    byId("disconnect").hidden = this.connection === undefined;
    byId("linked").hidden = !isLive;
    byId("switches").replaceChildren(...switches.map(({ name }) => element("li", "", name)));

    this.deck.abort();
    if (!isLive || !this.shown || this.shown.aborted) return;
    const { signal } = (this.deck = new AbortController());
    const wiring = switches.some((it) => it.controls.includes("fire2")) ? fifteenSwitches() : tenSwitches();
    byId("remote").replaceChildren(remoteDeck({ wiring, signal, send: (mask) => this.connection?.link.hold(mask) }));
  }
}

async function copyReport(link: CabinetLink): Promise<string> {
  const text = reportText(await link.report());
  Object.assign(byId("report-text"), { textContent: text, hidden: false });
  return navigator.clipboard.writeText(text).then(
    () => "Copied. Paste it into your issue.",
    () => "The browser would not copy it. Select the text below.",
  );
}

async function saveBackup(link: CabinetLink): Promise<string> {
  download("rubble-scores.txt", storeText(await link.backup()));
  return "Saved as rubble-scores.txt.";
}

async function putBack(link: CabinetLink, file: Uint8Array): Promise<string> {
  const record = recordInStoreText(new TextDecoder().decode(file));
  const title = "Replace the cabinet's scores, settings and audits?";
  const loss = "The file's will take their place. The cabinet keeps its credits.";
  if (!(await confirmed(title, loss, "Keep the cabinet's", "Replace them"))) return "";
  await link.restore(record);
  return "The file's scores, settings and audits are now the cabinet's. If its picture has changed, put it right.";
}
