import type { Control, Switch, SwitchPort } from "../ports";
import { element } from "./element";
import { BINDINGS, CONTROLS, controlOfKey, controlsOfGamepad } from "./bindings";
import { Contacts } from "./contacts";

const ON_THE_DOOR: readonly Control[] = ["coin", "service", "slam"];

/** A button for each switch of a board, worked by keyboard, gamepad, mouse and touch. Its look is control-panel.css. */
export class ControlPanel {
  /** The players' buttons. */
  readonly deck = element("div", "deck");
  /** The coin slot and the operator's switches. */
  readonly door = element("div", "door");
  private readonly buttons = new Map<Switch, HTMLButtonElement>();
  private contacts: Contacts;
  private lit = 0;

  constructor(private readonly wiring: Pick<SwitchPort, "switches" | "chords">) {
    this.contacts = new Contacts(wiring.switches);
    const place = (it: Switch): number => CONTROLS.indexOf(it.controls[0]);
    for (const it of wiring.switches.toSorted((a, b) => place(a) - place(b))) this.addButton(it);
    this.listenToKeyboard();
    addEventListener("gamepadconnected", ({ gamepad }) => this.followGamepad(gamepad.index));
    addEventListener("blur", () => this.contacts.letGo());
  }

  /** The masks of the switches closed at `now`, in milliseconds. Call it every few of them. */
  read(now: number): number {
    const closed = this.contacts.read(now);
    this.light(closed);
    return closed;
  }

  light(closed: number): void {
    if (closed !== this.lit) this.buttons.forEach((button, it) => button.classList.toggle("lit", !!(closed & it.mask)));
    this.lit = closed;
  }

  /** Forgets every press, so that `read` can start again on another clock. */
  reset(): void {
    this.contacts = new Contacts(this.wiring.switches);
  }

  /** Blinks the lamps of these controls, and of no others. */
  invite(controls: readonly Control[]): void {
    this.buttons.forEach((button, it) => button.classList.toggle("inviting", controls.includes(it.controls[0])));
  }

  /** For a control whose job depends on the game. */
  relabel(control: Control, text: string): void {
    const label = this.deck.querySelector(`.${control} .label`);
    if (label && label.textContent !== text) label.textContent = text;
  }

  private addButton(it: Switch): void {
    const bindings = it.controls.map((control) => BINDINGS[control]);
    const label = element("span", "label", bindings.map(({ label }) => label).join(" / "));
    const keycaps = element("span", "keycaps", ...bindings.map(({ keycap }) => element("kbd", "", keycap)));
    const button = element("button", `switch ${it.controls[0]}`, element("span", "plunger"), label, keycaps);
    button.tabIndex = -1;

    // With no capture, a thumb can slide from one button to the next.
    button.onpointerdown = ({ target, pointerId }) => (target as Element).releasePointerCapture(pointerId);
    for (const type of ["pointerdown", "pointerenter"] as const) {
      button.addEventListener(type, (event) => this.contacts.hold(`${event.pointerId}`, event.buttons & 1 && it.mask));
    }
    for (const type of ["pointerup", "pointerleave"] as const) {
      button.addEventListener(type, (event) => this.contacts.hold(`${event.pointerId}`, 0));
    }
    button.oncontextmenu = button.onmousedown = (event) => event.preventDefault();

    this.buttons.set(it, button);
    (ON_THE_DOOR.includes(it.controls[0]) ? this.door : this.deck).append(button);
  }

  private listenToKeyboard(): void {
    addEventListener("keydown", (event) => {
      // macOS reports no key going up while Command is down.
      if (event.metaKey) this.contacts.letGo();
      const control = controlOfKey(event.code);
      if (!control || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.contacts.hold(event.code, this.maskOf(control));
    });
    addEventListener("keyup", (event) => {
      if (controlOfKey(event.code)) event.preventDefault();
      this.contacts.hold(event.code, 0);
    });
  }

  private followGamepad(index: number): void {
    const gamepad = navigator.getGamepads()[index];
    const held = gamepad ? controlsOfGamepad(gamepad) : [];
    const mask = held.reduce((all, control) => all | this.maskOf(control), 0);
    this.contacts.hold(`gamepad ${index}`, mask);
    if (gamepad) requestAnimationFrame(() => this.followGamepad(index));
  }

  /** The switch that works a control or, on a board with few buttons, the switches of its chord. */
  private maskOf(control: Control): number {
    const { switches, chords } = this.wiring;
    const own = switches.find((it) => it.controls.includes(control));
    const chord = chords.find((it) => it.control === control)?.switches ?? [];
    return own?.mask ?? switches.reduce((mask, it) => (chord.includes(it.name) ? mask | it.mask : mask), 0);
  }
}
