/** The page's end of the serial link. docs/formats.md has the protocol, and src/cabinet/link.ts the other end. */
import {
  codeOf,
  MessageReader,
  MessageWriter,
  PIECE_BYTES,
  type Refusal,
  REFUSALS,
} from "../../src/cabinet/link-message";
import type { CabinetReport } from "../../src/cabinet/link";
import { choiceOf, CHOICES, CORRECTIONS, type Settings } from "../../src/cabinet/settings";
import { TOO_LARGE } from "../../hal/hosts/virtual/store-text";
import { StoreTrouble } from "../../src/cabinet/storage/load";

/** Between two `hold`s while nothing changes. The cabinet lets go after a second without one. */
const HEARTBEAT_MS = 100;
/** A long line and its reply take four frames. */
const RETRY_MS = 200;
const HOLD_TRIES = 5;
/** Putting saved data back may have to wait for an erase. */
const OTHER_TRIES = 15;

export const BUSY = "The cabinet was busy. Finish the game or close its menu, and try again.";
const SILENT = "The cabinet did not answer that. Try again.";
const REFUSED: Readonly<Record<Refusal, string>> = {
  badRequest: "The cabinet refused that.",
  storeUnread: "The cabinet cannot read its saved data, so a backup would lack the scores. Its screen says why.",
  tooLarge: TOO_LARGE,
  damaged: "The backup is damaged, so nothing was changed.",
  newer: "A newer Rubble made this backup, so nothing was changed.",
  notSaved: "The cabinet cannot save, so nothing was changed. Its screen says why.",
  pictureNotSaved: "The cabinet cannot save, so this picture will last only until it is switched off.",
};

interface Request {
  readonly word: string;
  readonly numbers: readonly number[];
  resolve(numbers: number[]): void;
  reject(error: Error): void;
}

export interface LinkListener {
  /** Told after each `hold`: the mask of the wired switches that are closed, or nothing if it went unanswered. */
  onSwitches(closed: number | undefined): void;
}

/** Sends one request at a time, and sends it again until it is answered. */
export class CabinetLink {
  private readonly reader = new MessageReader();
  private readonly writer = new MessageWriter();
  private readonly queue: Request[] = [];
  private readonly heartbeat = setInterval(() => this.queue.length === 0 && this.hold(this.held), HEARTBEAT_MS);
  private retry: ReturnType<typeof setTimeout> | undefined;
  private sequence = 0;
  private held = 0;
  private isClosed = false;
  private lastTransfer: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly send: (bytes: Uint8Array) => void,
    private readonly listener: LinkListener,
  ) {}

  receive(bytes: Uint8Array): void {
    const { reader } = this;
    for (const byte of bytes) {
      if (!reader.take(byte) || reader.numbers[0] !== this.sequence || this.queue.length === 0) continue;
      const [request] = this.queue;
      const results = [...reader.numbers.subarray(1, reader.count)];
      if (reader.code === codeOf("ok")) request.resolve(results);
      else if (reader.code === codeOf("busy")) request.reject(new Error(BUSY));
      else if (reader.code === codeOf("refused"))
        request.reject(new Error(REFUSED[REFUSALS[results[0]] ?? "badRequest"]));
      else continue;
      this.queue.shift();
      this.sendNext();
    }
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.heartbeat);
    this.giveUp();
  }

  /** `controls` is a mask of `BUTTONS`. Each change reaches the cabinet, in order. */
  hold(controls: number): void {
    this.ask("hold", (this.held = controls)).then(
      ([high, low]) => this.listener.onSwitches((high << 16) | low),
      () => this.isClosed || this.listener.onSwitches(undefined),
    );
  }

  async report(): Promise<CabinetReport> {
    return JSON.parse(String.fromCharCode(...(await this.inTurn(() => this.fetch("report")))));
  }

  async backup(): Promise<ArrayBuffer> {
    // Release 3.0.0 does not refuse by itself, and would give an empty backup.
    const { problems } = await this.report();
    if (problems.includes(StoreTrouble.unreadable) || problems.includes(StoreTrouble.newer))
      throw new Error(REFUSED.storeUnread);
    return Uint8Array.from(await this.inTurn(() => this.fetch("backup"))).buffer;
  }

  restore(record: ArrayBuffer): Promise<void> {
    const bytes = new Uint8Array(record);
    return this.inTurn(async () => {
      await this.ask("expect", bytes.length);
      for (let at = 0; at < bytes.length; at += PIECE_BYTES)
        await this.ask("put", at, ...bytes.slice(at, at + PIECE_BYTES));
      // Release 3.0.0 shows its card after a restore.
      await this.ask("restore").finally(() => this.showCard(false));
    });
  }

  async showCard(isShown: boolean): Promise<void> {
    await this.ask("card", +isShown);
  }

  /** While it is on, the wired switches spend nothing, start nothing and open no menu. */
  async testSwitches(isOn: boolean): Promise<void> {
    await this.ask("test", +isOn);
  }

  /** Keeps those of the settings that correct the picture, and shows the card with them. */
  async setPicture(settings: Settings): Promise<void> {
    await this.ask("picture", ...CORRECTIONS.map((name) => choiceOf(CHOICES[name], settings[name])));
  }

  /** The cabinet holds one file at a time, so two transfers at once would mix their pieces. */
  private inTurn<Result>(transfer: () => Promise<Result>): Promise<Result> {
    return (this.lastTransfer = this.lastTransfer.then(transfer, transfer));
  }

  private async fetch(word: string): Promise<number[]> {
    const [length] = await this.ask(word);
    const file: number[] = [];
    for (let at = 0; at < length; at += PIECE_BYTES) file.push(...(await this.ask("get", at)));
    return file;
  }

  private ask(word: string, ...numbers: number[]): Promise<number[]> {
    return new Promise((resolve, reject) => {
      if (this.queue.push({ word, numbers, resolve, reject }) === 1) this.sendNext();
    });
  }

  private sendNext(): void {
    clearTimeout(this.retry);
    const [request] = this.queue;
    if (!request) return;
    const { writer } = this;
    writer.start(request.word, (this.sequence = (this.sequence + 1) & 0xff));
    for (const number of request.numbers) writer.add(number);
    writer.end();
    const attempt = (left: number): void => {
      this.retry = setTimeout(() => (left > 0 ? attempt(left - 1) : this.giveUp()), RETRY_MS);
      this.send(writer.bytes.slice(0, writer.length));
    };
    attempt((request.word === "hold" ? HOLD_TRIES : OTHER_TRIES) - 1);
  }

  /** What was pressed while the cabinet was away is dropped, so that it does not all happen when it comes back. */
  private giveUp(): void {
    clearTimeout(this.retry);
    for (const request of this.queue.splice(0)) request.reject(new Error(SILENT));
  }
}
