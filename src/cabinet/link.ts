import { type Clock, COIN, type Input, type SerialLine, SERVICE } from "../../hal/ports";
import type { Cabinet } from "./cabinet";
import { AlteredInput } from "./controls";
import { SECOND } from "./counting";
import { Service } from "./service/service";
import { codeOf, MessageReader, MessageWriter } from "./link-message";
import { SetUp } from "./link-set-up";

/** Bytes read and written in a frame, which bounds what a flood can cost. A `hold` and its reply take one frame. */
const BYTES_A_FRAME = 40;
/** Those bytes take 2 ms at worst, so in a frame that is this old they could hold up the next. */
const LATEST_START_MS = 12;
/** The page speaks several times a second, so after this long it has gone. */
const SILENCE_FRAMES = SECOND;

const HOLD = codeOf("hold");
const OK = "ok";

/**
 * The cabinet's end of the serial link. The installer's page asks, and this answers each line once the frame's picture
 * is on its way. Nothing interrupts a frame: what overflows the chip's buffer is lost, and the page asks again.
 */
export class Link {
  /** Frames until the page counts as gone, or 0 when it has. */
  private untilGone = 0;
  private hasSkipped = false;
  private isSetUpWaiting = false;
  private held = 0;
  private pressed = 0;
  /** The wired switches that have been closed since the page was last told. */
  private closed = 0;
  private sent = 0;
  private lastId = -1;
  private readonly request = new MessageReader();
  private readonly reply = new MessageWriter();
  private readonly altered = new AlteredInput();
  private readonly setUp: SetUp;

  constructor(
    private readonly serial: SerialLine,
    private readonly clock: Clock,
    private readonly cabinet: Cabinet,
  ) {
    this.setUp = new SetUp(cabinet, serial.about);
  }

  /**
   * A tick's input, with the page's buttons added. A request changes the screen only here, as a switch would: between
   * frames, the other core would go on to move its sprites over a service page.
   */
  merge(input: Input): Input {
    if (this.untilGone === 0) return input;
    this.closed |= input.closed;
    if (this.isSetUpWaiting) this.answerSetUp();
    if (this.pressed & SERVICE && this.cabinet.mode !== "service") this.openMenu();
    const { held, pressed } = this;
    if ((held | pressed) === 0) return input;
    this.pressed = 0;
    return this.altered.from(input, input.held | held | pressed, input.pressed | pressed);
  }

  /** Once a frame, whose tick was due at `due`. It takes one request at most, and none while a reply is going out. */
  serve(due: number): void {
    if (this.untilGone > 0 && --this.untilGone === 0) this.letGo();
    // Never twice running, so that a game that is always slow can still be played.
    this.hasSkipped = !this.hasSkipped && ((this.clock.now() - due) | 0) > LATEST_START_MS;
    if (this.hasSkipped) return;
    const { serial, request, reply } = this;
    let room = BYTES_A_FRAME;
    while (this.sent === reply.length && room-- > 0) {
      const byte = serial.read();
      if (byte === undefined) return;
      if (request.take(byte)) this.answer();
      if (this.isSetUpWaiting) return;
    }
    for (; room > 0 && this.sent < reply.length; room--) serial.write(reply.bytes[this.sent++]);
  }

  private answer(): void {
    const { request } = this;
    this.untilGone = SILENCE_FRAMES;
    // The page did not hear the last reply, and has asked again. It gets that reply, and nothing is done twice.
    const id = (request.checksum << 8) | (request.numbers[0] & 0xff);
    if (id === this.lastId) this.sent = 0;
    else if (request.code === HOLD && request.count === 2) this.hold(request.numbers[1]);
    else this.isSetUpWaiting = true;
    this.lastId = id;
  }

  private answerSetUp(): void {
    this.isSetUpWaiting = false;
    this.setUp.answer(this.request, this.reply);
    this.sendReply();
  }

  /** Not as a press, which would show that a service switch is wired, and so end the way in by fire at power-on. */
  private openMenu(): void {
    const { cabinet } = this;
    cabinet.enter(new Service(cabinet.parts, cabinet.phase, "link"));
    this.pressed &= ~SERVICE;
  }

  private sendReply(): void {
    this.reply.end();
    this.sent = 0;
  }

  private hold(controls: number): void {
    const { cabinet, closed } = this;
    const pressed = controls & ~this.held;
    this.held = controls;
    if (pressed & COIN) cabinet.payByLink();
    this.pressed |= pressed;
    this.reply
      .start(OK, this.request.numbers[0])
      .add(closed >> 16)
      .add(closed & 0xffff);
    this.sendReply();
    this.closed = 0;
  }

  private letGo(): void {
    this.held = this.pressed = this.closed = 0;
    this.lastId = -1;
    this.setUp.end();
  }
}
