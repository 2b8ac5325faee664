/**
 * Typing one's initials. Keys work the cabinet's buttons until Enter or a click opens the box. Then they type, and Enter
 * signs. The page enters the text by pressing left, right and fire, so that a recording holds it like any other press.
 */
import { unpack } from "../../../src/cabinet/ascii";
import { hasSwitch } from "../../../src/cabinet/controls";
import { ALPHABET } from "../../../src/cabinet/scores";
import { LETTERS, type Status } from "../../../src/kit/status";
import type { Control, StickControl } from "../../ports";
import { STICK_CONTROLS } from "./deck/actions";
import type { Deck } from "./deck/deck";
import { isForTheBrowser, KEYBOARD } from "./deck/keyboard";
import { byId } from "./dom";
import type { Rig } from "../virtual/rig";

const CHARACTERS = ALPHABET.map((code) => unpack(code)).join("");
/** More than any name takes to enter, and more than any press takes to be answered. */
const MOST_PRESSES = LETTERS * CHARACTERS.length;
const MOST_TICKS = 60;

/** The text box that is shown while the cabinet asks for initials. It is open while it has the focus. */
export class InitialsBox {
  private readonly box = byId("initials");
  private readonly input = byId<HTMLInputElement>("name");
  /** Whose initials the cabinet asks for. */
  private player: number | undefined;

  constructor(
    private readonly deck: Deck,
    onName: (name: string, signed: boolean) => void,
  ) {
    const { input } = this;
    input.oninput = (event) => {
      const name = nameIn(input.value);
      // A phone's keyboard loses its place if the word that it is composing is changed.
      if (!(event as InputEvent).isComposing && input.value !== name) input.value = name;
      onName(name, false);
    };
    input.onblur = () => document.activeElement === input || (input.value = "");
    addEventListener("keydown", (event) => {
      if (this.box.hidden || event.repeat) return;
      const { text } = this;
      if (text === undefined) {
        if (event.key !== "Enter" || !this.opensBy(event.code) || isForTheBrowser(event, deck.bindings)) return;
        input.focus();
      } else if (event.key === "Enter" || event.key === "Escape") {
        input.blur();
        if (event.key === "Enter" && text.trim()) onName(text, true);
      }
    });
  }

  /** What has been typed, while it is open. */
  get text(): string | undefined {
    return document.activeElement === this.input ? nameIn(this.input.value) : undefined;
  }

  /** Opens it as another page left it. */
  reopen(text: string): void {
    this.input.focus();
    this.input.value = text;
  }

  close(): void {
    this.input.blur();
  }

  /** With no status, the cabinet is not there to be played. */
  show(status: Status | undefined): void {
    const player = status?.screen === "initials" ? status.player : undefined;
    if (player !== this.player) this.input.blur();
    this.player = player;
    this.box.hidden = player === undefined;
    this.box.dataset.opens = this.opensBy("Enter") ? "enter" : "click";
  }

  /** A key that the visitor has given to a control stays that control's. */
  private opensBy(code: string): boolean {
    return !this.deck.bindings.actionOf(KEYBOARD, code);
  }
}

/** Accents are dropped, and so is whatever the cabinet has no character for. */
function nameIn(text: string): string {
  const characters = [...text.normalize("NFD").toUpperCase()].filter((it) => CHARACTERS.includes(it));
  return characters.join("").trimStart().slice(0, LETTERS);
}

/** Works the deck until the cabinet shows the name, and has accepted it if it is `signed`. `step` runs one tick. */
export function enterInitials(name: string, signed: boolean, deck: Deck, rig: Rig, step: () => void): void {
  const { status } = rig.firmware.cabinet;
  const { player } = status;
  const shown = (): string => status.initials + status.initialsCursor;
  const stepUntil = (done: () => boolean): void => {
    for (let ticks = 0; ticks < MOST_TICKS && !done(); ticks++) step();
  };
  // The second of two who played at once signs with the second stick.
  const own = (control: StickControl): Control => (status.atOnce && player === 2 ? `${control}2` : control);
  // Where hyperspace has no switch, thrust steps back.
  const back = hasSwitch(deck.wiring, own("hyperspace")) ? "hyperspace" : "thrust";

  deck.letGo();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    stepUntil(() => !deck.isBusy(STICK_CONTROLS.map(own), rig.nextFrameAt));
    const control = status.screen === "initials" && status.player === player && nextPress(name, signed, status, back);
    if (!control) return;
    if (control === "fire") stepUntil(() => status.initialsArmed);
    const before = shown();
    deck.hold("initials", [own(control)]);
    stepUntil(() => shown() !== before);
    deck.hold("initials", []);
  }
}

/** Puts the first wrong place right. When none is wrong, it takes the cursor to where the next character would go. */
function nextPress(name: string, signed: boolean, status: Status, back: StickControl): StickControl | undefined {
  const { initials, initialsCursor: cursor } = status;
  const wanted = name.padEnd(LETTERS);
  const wrong = [...wanted].findIndex((character, place) => character !== initials[place]);
  const place = wrong >= 0 ? wrong : signed ? LETTERS : Math.min(name.length, LETTERS - 1);
  if (cursor !== place) return cursor < place ? "fire" : back;
  if (wrong < 0) return undefined;
  const ahead = CHARACTERS.indexOf(wanted[place]) - CHARACTERS.indexOf(initials[place]);
  return (ahead + CHARACTERS.length) % CHARACTERS.length < CHARACTERS.length / 2 ? "right" : "left";
}
