// The cabinet's end of the serial link. The installer's page asks, and this answers each line once the frame's picture
// is on its way.

import { type Clock, COIN, type Input, type SerialLine, SERVICE } from "../../hal/ports";
import { unpackAll } from "./ascii";
import type { Cabinet } from "./cabinet";
import { AlteredInput } from "./controls";
import { SECOND } from "./counting";
import { codeOf, MessageReader, MessageWriter, PIECE_BYTES, type Refusal, REFUSALS } from "./link-message";
import type { Phase } from "./modes";
import type { Parts } from "./parts";
import { plain } from "./service/pages";
import { Service } from "./service/service";
import { CHOICES, CORRECTIONS, type Settings } from "./settings";
import { LARGEST_RECORD_BYTES, readRecords, writeRecord } from "./storage/records";

/** Bytes read and written in a frame, which bounds what a flood can cost. A `hold` and its reply take one frame. */
const BYTES_A_FRAME = 40;
/** Those bytes take 2 ms at worst, so in a frame that is this old they could hold up the next. */
const LATEST_START_MS = 12;
/** The page speaks several times a second, so after this long it has gone. */
const SILENCE_FRAMES = SECOND;

const WORDS = Object.freeze(["hold", "report", "backup", "get", "expect", "put", "restore", "card", "test", "picture"]);
const [HOLD, REPORT, BACKUP, GET, EXPECT, PUT, RESTORE, CARD, TEST, PICTURE] = WORDS.map(codeOf);

/** What `report` gives, as JSON. */
export interface CabinetReport {
  readonly about: Readonly<Record<string, string>>;
  /** In the order of their bits in the reply to `hold`. */
  readonly switches: readonly { readonly name: string; readonly controls: readonly string[] }[];
  readonly settings: Settings;
  readonly problems: readonly string[];
  readonly restarts: number;
  readonly lastFault: string;
  readonly freeMemory: number | undefined;
  readonly frameTimes: Parts["saved"]["timing"];
}

/** Nothing interrupts a frame: what overflows the chip's buffer is lost, and the page asks again. */
export class Link {
  /** Frames until the page counts as gone, or 0 when it has. */
  private untilGone = 0;
  private hasSkipped = false;
  private isRequestWaiting = false;
  private held = 0;
  private pressed = 0;
  /** The wired switches that have been closed since the page was last told. */
  private closed = 0;
  private lastId = -1;
  private readonly request = new MessageReader();
  private readonly reply = new MessageWriter();
  private readonly altered = new AlteredInput();
  /** On its way to or from the page, a piece at a time. The report is characters, and saved data is bytes. */
  private file: Uint8Array | Uint16Array | undefined;
  private card: TestCard | undefined;

  constructor(
    private readonly serial: SerialLine,
    private readonly clock: Clock,
    private readonly cabinet: Cabinet,
  ) {}

  /**
   * A tick's input, with the page's buttons added. A request changes the screen only here, as a switch would: between
   * frames, the other core would go on to move its sprites over a service page.
   */
  merge(input: Input): Input {
    if (this.untilGone === 0) return input;
    this.closed |= input.closed;
    if (this.isRequestWaiting) this.answerInTick();
    if (this.pressed & SERVICE && this.cabinet.mode !== "service") this.openMenu();
    const { held, pressed } = this;
    if ((held | pressed) === 0) return input;
    this.pressed = 0;
    return this.altered.from(input, input.held | held | pressed, input.pressed | pressed);
  }

  /** Call it once a frame, with the time at which that was due. It takes one request, unless a reply is going out. */
  serve(due: number): void {
    if (this.untilGone > 0 && --this.untilGone === 0) this.letGo();
    // It never skips two frames in a row, so that a game that is always slow can still be played.
    this.hasSkipped = !this.hasSkipped && ((this.clock.now() - due) | 0) > LATEST_START_MS;
    if (this.hasSkipped) return;
    const { serial, request, reply } = this;
    let room = BYTES_A_FRAME;
    while (reply.sent === reply.length && room-- > 0) {
      const byte = serial.read();
      if (byte === undefined) return;
      if (request.take(byte)) this.answer();
      if (this.isRequestWaiting) return;
    }
    for (; room > 0 && reply.sent < reply.length; room--) serial.write(reply.bytes[reply.sent++]);
  }

  private answer(): void {
    const { request, reply } = this;
    this.untilGone = SILENCE_FRAMES;
    // A repeat means that the page did not hear the last reply. It gets that reply again, and nothing is done twice.
    const id = (request.checksum << 8) | (request.numbers[0] & 0xff);
    if (id === this.lastId) reply.sent = 0;
    else if (request.code === HOLD && request.count === 2) this.hold(request.numbers[1]);
    else this.isRequestWaiting = true;
    this.lastId = id;
  }

  /** A press of `service` would count as proof of a wired switch, after which fire at power-on opens no menu. */
  private openMenu(): void {
    const { cabinet } = this;
    cabinet.enter(new Service(cabinet.parts, cabinet.phase, "link"));
    this.pressed &= ~SERVICE;
  }

  private hold(controls: number): void {
    const { cabinet, closed } = this;
    const pressed = controls & ~this.held;
    this.held = controls;
    if (pressed & COIN) cabinet.payByLink();
    this.pressed |= pressed;
    this.reply
      .start("ok", this.request.numbers[0])
      .add(closed >> 16)
      .add(closed & 0xffff)
      .end();
    this.closed = 0;
  }

  private letGo(): void {
    this.held = this.pressed = this.closed = 0;
    this.lastId = -1;
    this.file = undefined;
    if (this.card) this.card.isClosed = true;
  }

  /** Any request but `hold` takes time and memory, so none is done during a game or in the menu. */
  private answerInTick(): void {
    const { cabinet, request, reply } = this;
    const sequence = request.numbers[0];
    this.isRequestWaiting = false;
    if (cabinet.mode !== "attract" && cabinet.phase !== this.card) return reply.start("busy", sequence).end();
    const refusal = this.obey(request, reply.start("ok", sequence));
    if (refusal) reply.start("refused", sequence).add(REFUSALS.indexOf(refusal));
    reply.end();
  }

  /** Returns the reason if it refuses. */
  private obey({ code, numbers, count }: MessageReader, reply: MessageWriter): Refusal | undefined {
    const { file } = this;
    const first = count > 1 ? numbers[1] : 0;
    switch (code) {
      case REPORT:
        return this.offer(charactersOf(JSON.stringify(this.report())));
      case BACKUP:
        return this.backUp();
      case GET:
        if (!file) return "badRequest";
        for (let at = first; at < first + PIECE_BYTES && at < file.length; at++) reply.add(file[at]);
        return;
      case EXPECT:
        this.file = undefined;
        return first <= LARGEST_RECORD_BYTES ? this.offer(new Uint8Array(first)) : "tooLarge";
      case PUT:
        if (!file || first + count - 2 > file.length) return "badRequest";
        file.set(numbers.subarray(2, count), first);
        return;
      case RESTORE:
        return file ? this.restore(file.buffer as ArrayBuffer) : "badRequest";
      case CARD:
      case TEST:
        if (first) this.showCard(code === CARD ? "picture" : "switches");
        else if (this.card) this.card.isClosed = true;
        return;
      case PICTURE:
        return count === 1 + CORRECTIONS.length ? this.setPicture(numbers) : "badRequest";
      default:
        return "badRequest";
    }
  }

  private offer(file: Uint8Array | Uint16Array): undefined {
    this.file = file;
    this.reply.add(file.length);
  }

  /** Everything is copied, because XS cannot stringify an object that is in ROM, as the default settings are. */
  private report(): CabinetReport {
    const { host, saved, notices } = this.cabinet.parts;
    return {
      about: { ...this.serial.about },
      switches: host.switches.switches.map(({ name, controls }) => ({ name, controls: [...controls] })),
      settings: { ...saved.settings },
      problems: [...notices.all],
      restarts: saved.restarts,
      lastFault: unpackAll(saved.lastFault),
      freeMemory: host.system.freeMemory(),
      frameTimes: { ...saved.timing },
    };
  }

  private showCard(tests: TestCard["tests"]): void {
    const { cabinet } = this;
    if (cabinet.phase !== this.card) this.card = new TestCard(cabinet.parts, cabinet.phase);
    this.card.tests = tests;
    cabinet.enter(this.card);
  }

  private backUp(): Refusal | undefined {
    const { saver } = this.cabinet;
    if (!saver.hasReadStore) return "storeUnread";
    const record = new Uint8Array(writeRecord(saver.saved));
    return record.length <= LARGEST_RECORD_BYTES ? this.offer(record) : "tooLarge";
  }

  private restore(record: ArrayBuffer): Refusal | undefined {
    const { cabinet } = this;
    const { latest, newer } = readRecords([record]);
    if (!latest) return newer ? "newer" : "damaged";
    if (!cabinet.parts.restore(latest.saved)) return "notSaved";
    // The field behind the title may be that of another game now.
    if (cabinet.phase !== this.card) cabinet.enter(cabinet.phase.resume());
  }

  /** It shows the card, since the view takes a turned panel's size only from a service screen. */
  private setPicture(numbers: Uint16Array): Refusal | undefined {
    const { parts } = this.cabinet;
    const chosen = CORRECTIONS.map((name, at) => [name, CHOICES[name][numbers[at + 1]]]);
    if (chosen.some(([, value]) => value === undefined)) return "badRequest";
    parts.keep({ ...parts.saved.settings, ...Object.fromEntries(chosen) });
    this.showCard("picture");
    if (!parts.saver.save()) return "pictureNotSaved";
  }
}

/** Not by `split`, which would make a string of each character. */
function charactersOf(text: string): Uint16Array {
  return new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
}

/** The panel while the page tests the picture or the switches. No button spends a credit or opens the menu meanwhile. */
class TestCard implements Phase {
  tests: "picture" | "switches" = "picture";
  readonly mode = "service";
  readonly ignoresService = true;
  isClosed = false;

  constructor(
    private readonly parts: Parts,
    private readonly interrupted: Phase,
  ) {}

  enter(): void {
    const { status, display, host } = this.parts;
    this.isClosed = false;
    status.update({ screen: "service", game: undefined });
    display.wake();
    const patch = { label: "PATCH", value: "", swatch: 0xf800 };
    if (this.tests === "switches") host.serviceScreen.show(plain("SWITCH TEST", [], "PRESS EACH, AND WATCH THE PAGE"));
    else host.serviceScreen.show({ ...plain("THIS WAY UP", [patch], "ANSWER ON THE PAGE"), border: true });
  }

  step(input: Input): Phase | undefined {
    const isDismissed = this.tests === "picture" && input.pressed & SERVICE;
    if (!this.isClosed && !isDismissed) return undefined;
    this.parts.host.serviceScreen.hide();
    return this.interrupted.resume();
  }

  resume(): Phase {
    return this;
  }
}
