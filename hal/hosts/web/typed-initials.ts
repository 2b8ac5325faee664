import { unpack } from "../../../src/cabinet/ascii";
import { dedicatedControls } from "../../../src/cabinet/controls";
import { ALPHABET } from "../../../src/cabinet/score-table";
import type { Status } from "../../../src/kit/status";
import { FLYING } from "./deck/actions";
import type { Deck } from "./deck/deck";
import { isForTheBrowser, KEYBOARD } from "./deck/keyboard";
import { type Control, HYPERSPACE } from "../../ports";
import type { Rig } from "../virtual/rig";

const LETTERS = ALPHABET.map((code) => unpack(code)).join("");
const LAST_PLACE = 2;
/** A key that flies the ship types a letter only once all of those have been left alone for so many ticks. */
const CALM_TICKS = 30;
/** A press that the cabinet has not answered in so many ticks is given up. */
const PATIENCE_TICKS = 60;

/** Each step of one takes a tick. */
type Task = Generator<void, void>;

/** Enters typed initials by working left, right, fire and hyperspace, so that a recording holds them. */
export class TypedInitials {
  /** While initials are being entered. */
  private status: Status | undefined;
  private player = 0;
  private now = 0;
  private tasks: Task[] = [];
  /** How many places have been typed, if the last thing done was typing. */
  private typed = 0;
  private calmTicks = 0;

  constructor(private readonly deck: Deck) {}

  /** Returns whether the key was taken as typing. */
  hear(event: KeyboardEvent): boolean {
    if (!this.status || isForTheBrowser(event, this.deck.bindings)) return false;
    const task = this.taskFor(event.key);
    const action = this.deck.bindings.actionOf(KEYBOARD, event.code);
    const flies = FLYING.some((it) => it === action);
    const stillFlying = flies && this.calmTicks < CALM_TICKS;
    if (stillFlying && !event.repeat) this.calmTicks = 0;
    if (task && !stillFlying && !event.repeat) this.tasks.push(task);
    if (!task && flies) this.typed = 0;
    return task !== undefined;
  }

  /** Call it after each tick. */
  step({ firmware, nextFrameAt }: Rig): void {
    const { status } = firmware.cabinet;
    const signing = status.screen === "initials" ? status : undefined;
    if (signing !== this.status || status.player !== this.player) {
      this.tasks = [];
      this.typed = this.calmTicks = 0;
      this.deck.hold("initials", []);
    }
    this.status = signing;
    this.player = status.player;
    this.now = nextFrameAt;
    this.calmTicks++;
    while (this.tasks[0]?.next().done) this.tasks.shift();
  }

  /** Something typed has yet to be entered. */
  get busy(): boolean {
    return this.tasks.length > 0;
  }

  private taskFor(key: string): Task | undefined {
    const status = this.status as Status;
    if (key === "Enter") return this.finish(status);
    if (key === "Backspace") return this.erase(status);
    // Space stays fire. An accent is dropped.
    const letter = /^([a-z\d])\p{M}*$/iu.exec(key.normalize("NFD"))?.[1].toUpperCase();
    return letter ? this.type(status, letter) : undefined;
  }

  /** The last place waits for Enter, so that it can still be put right. */
  private *type(status: Status, letter: string): Task {
    this.typed = status.initialsCursor + 1;
    yield* this.choose(status, letter);
    if (status.initialsCursor < LAST_PLACE) yield* this.accept(status);
  }

  private *erase(status: Status): Task {
    // Where hyperspace has no switch to itself, thrust steps back too.
    const back = dedicatedControls(this.deck.wiring) & HYPERSPACE ? "hyperspace" : "thrust";
    if (this.typed > LAST_PLACE) yield* this.choose(status, LETTERS[0]);
    else if (status.initialsCursor > 0) yield* this.press(status, back);
    this.typed = status.initialsCursor;
  }

  /** Places after those that were typed are left blank. With none typed, Enter is fire. */
  private *finish(status: Status): Task {
    if (this.typed === 0) return yield* this.accept(status);
    for (let place = status.initialsCursor; place <= LAST_PLACE; place++) {
      if (place >= this.typed) yield* this.choose(status, " ");
      yield* this.accept(status);
    }
  }

  private *choose(status: Status, letter: string): Task {
    for (let presses = 0; presses < LETTERS.length; presses++) {
      const shown = status.initials[status.initialsCursor];
      const ahead = (LETTERS.indexOf(letter) - LETTERS.indexOf(shown) + LETTERS.length) % LETTERS.length;
      if (ahead === 0) return;
      yield* this.press(status, ahead < LETTERS.length / 2 ? "right" : "left");
    }
  }

  private *accept(status: Status): Task {
    while (!status.initialsArmed) yield;
    yield* this.press(status, "fire");
  }

  /** Holds until the screen answers, which also suits a spinner. */
  private *press(status: Status, control: Control): Task {
    const shown = (): string => status.initials + status.initialsCursor;
    while (this.deck.isBusy(FLYING, this.now)) yield;
    const before = shown();
    this.deck.hold("initials", [control]);
    for (let ticks = 0; ticks < PATIENCE_TICKS && shown() === before; ticks++) yield;
    this.deck.hold("initials", []);
  }
}
