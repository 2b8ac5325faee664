import type { Buttons } from "../../../../src/kit/game";
import type { BoardSwitch } from "../../../board/board";
import type { Control, Switch, Wiring } from "../../../ports";
import { maskFor } from "../../virtual/recording/recording";
import { element } from "../dom";
import { isOnFirstStick, isOnSecondStick, LABELS, onFirstStick, onSecondStick } from "./actions";
import type { Bindings } from "./bindings";
import { KEYBOARD, keycap } from "./keyboard";
import { Stick, waysOf } from "./stick";

/** The buttons from left to right, by the first control that each works. */
const STEERING: readonly Control[] = ["left", "right"];
const STARTS: readonly Control[] = ["start1", "start2"];
const ACTING: readonly Control[] = ["hyperspace", "thrust", "fire"];
const ORDER: readonly Control[] = [...STEERING, ...STARTS, ...ACTING, "coin", "service", "slam"];
const UNDER_A_THUMB: readonly Control[] = ["left", "right", "thrust", "fire"];

/** What a button, a way of the stick, a chord or the spinner does, and its keys. */
interface Caption {
  readonly owner: HTMLElement;
  readonly controls: readonly Control[];
  readonly label: HTMLElement;
  readonly keys: HTMLElement;
  /** The controls of the chords that its switch is part of. */
  readonly chords: readonly Control[];
}

/** A board's buttons and sticks, as they are seen and touched. Their look is deck.css. */
export class DeckView {
  readonly starts = element("div", "starts");
  private readonly players = ["first", "second"].map((name) => {
    const [steering, actions] = [element("div", "steering"), element("div", "actions")];
    return { steering, actions, both: element("div", `player ${name}`, steering, actions) };
  });
  /** The players' controls. */
  readonly deck = element("div", "deck", this.players[0].both, this.starts, this.players[1].both);
  /** The coin slot and the operator's switches. */
  readonly door = element("div", "door");
  private readonly buttons = new Map<Switch, HTMLElement>();
  private readonly captions: Caption[] = [];
  private readonly sticks: Stick[] = [];
  /** Absent for every control, under its plain name. */
  private names: Buttons | undefined;
  private lit = 0;
  sticksInUse: 1 | 2 = 1;

  /** `hold` is told what each finger holds. */
  constructor(
    private readonly wiring: Wiring,
    parts: Readonly<Record<string, BoardSwitch>>,
    private readonly bindings: Bindings,
    private readonly hold: (holder: string, mask: number) => void,
    signal?: AbortSignal,
  ) {
    // Heard on the window, since a button may be hidden while it is held.
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => hold(`${pointerId}`, 0), { signal });
    }
    const placeOf = (it: Switch): number => ORDER.indexOf(onFirstStick(it.controls[0]));
    const switches = wiring.switches.toSorted((a, b) => placeOf(a) - placeOf(b));
    for (const player of [0, 1]) {
      const own = switches.filter((it) => Number(isOnSecondStick(it.controls[0])) === player);
      const ways = waysOf(own, parts);
      if (ways.size > 0) this.addStick(player, ways);
      for (const it of own) if (!ways.has(it)) this.addButton(player, it);
    }
    for (const { control, switches: names } of wiring.chords) {
      const members = names.map((name) => switches.find((it) => it.name === name)?.controls[0] ?? control);
      const sum = element("span", "sum", ...members.map((it) => element("span", "label", LABELS[onFirstStick(it)])));
      this.starts.append(this.withCaption(element("span", "chord", sum), [control]));
    }
    bindings.addEventListener("change", () => this.writeCaptions());
    this.showSticks(1);
  }

  /** The keys for left and right turn it, unless they have a switch. */
  addSpinner(knob: HTMLElement): void {
    const controls = STEERING.filter((control) => !maskFor(control, this.wiring));
    this.players[0].steering.prepend(this.withCaption(element("span", "dial", knob), controls));
    this.writeCaptions();
  }

  /** The button that works a control. */
  buttonOf(control: Control): HTMLElement | undefined {
    return [...this.buttons].find(([it]) => it.controls.includes(control))?.[1];
  }

  /** Shows these switches as pressed. */
  light(worked: number): void {
    if (worked === this.lit) return;
    this.lit = worked;
    this.buttons.forEach((button, it) => button.classList.toggle("lit", !!(worked & it.mask)));
    for (const stick of this.sticks) stick.show(worked);
  }

  /** Blinks the buttons of these controls, and of no others. */
  invite(controls: readonly Control[]): void {
    this.buttons.forEach((button, it) => button.classList.toggle("inviting", controls.includes(it.controls[0])));
  }

  showSticks(sticks: 1 | 2): void {
    this.sticksInUse = sticks;
    this.deck.classList.toggle("two", sticks === 2);
    this.players[1].both.hidden = sticks === 1;
    this.writeCaptions();
  }

  /** Calls the sticks' controls by these names, and leaves out those that have none. */
  relabel(names: Buttons): void {
    if (JSON.stringify(names) === JSON.stringify(this.names)) return;
    this.names = names;
    this.writeCaptions();
  }

  private writeCaptions(): void {
    for (const { owner, controls, label, keys, chords } of this.captions) {
      const used = controls.filter((control) => this.nameOf(control));
      owner.classList.toggle("unused", controls.length > 0 && ![...used, ...chords].some((it) => this.nameOf(it)));
      const shown = used.length > 0 ? used : controls;
      label.textContent = shown.map((it) => this.nameOf(it) ?? LABELS[onFirstStick(it)]).join(" / ");
      keys.replaceChildren(...shown.flatMap((it) => this.keysOf(it, shown.length === 1)).map(keycap));
    }
  }

  private nameOf(control: Control): string | undefined {
    const plain = onFirstStick(control);
    return this.names && isOnFirstStick(plain) ? this.names[plain] : LABELS[plain];
  }

  private keysOf(control: Control, hasRoomForTwo: boolean): string[] {
    const own = this.bindings.inputsOf(KEYBOARD, control);
    if (this.sticksInUse === 2 || !isOnFirstStick(control)) return own.slice(0, 1);
    return [...own, ...this.bindings.inputsOf(KEYBOARD, onSecondStick(control))].slice(0, hasRoomForTwo ? 2 : 1);
  }

  private withCaption(owner: HTMLElement, controls: readonly Control[], switchName = ""): HTMLElement {
    const [label, keys] = [element("span", "label"), element("span", "keycaps")];
    const chords = this.wiring.chords.filter((it) => it.switches.includes(switchName)).map((it) => it.control);
    this.captions.push({ owner, controls, label, keys, chords });
    owner.append(label, keys);
    return owner;
  }

  private addStick(player: number, ways: ReturnType<typeof waysOf>): void {
    const stick = new Stick(ways, (mask) => this.hold(`stick ${player}`, mask));
    const legend = [...ways].map(([it, way]) => this.withCaption(element("span", `way ${way}`), it.controls, it.name));
    this.sticks.push(stick);
    this.players[player].steering.append(stick.element, element("span", "legend", ...legend));
  }

  private addButton(player: number, it: Switch): void {
    const first = onFirstStick(it.controls[0]);
    const plunger = element("span", "plunger");
    if (!(it.name in LABELS) && first !== "coin") {
      plunger.dataset.name = it.name;
      plunger.style.setProperty("--letters", String(it.name.length));
    }
    const button = element("button", `switch ${first}`, plunger);
    button.tabIndex = -1;

    // With no capture, a thumb can slide from one button to the next. Sliding onto any other would be a slip.
    button.onpointerdown = ({ target, pointerId }) => (target as Element).releasePointerCapture(pointerId);
    for (const type of ["pointerdown", "pointerenter"] as const) {
      if (type === "pointerenter" && !UNDER_A_THUMB.includes(first)) continue;
      button.addEventListener(type, (event) => this.hold(`${event.pointerId}`, event.buttons & 1 && it.mask));
    }
    button.onpointerleave = ({ pointerId }) => this.hold(`${pointerId}`, 0);
    button.oncontextmenu = (event) => event.preventDefault();

    this.buttons.set(it, button);
    const { steering, actions } = this.players[player];
    const middle = STARTS.includes(first) ? this.starts : this.door;
    const group = STEERING.includes(first) ? steering : ACTING.includes(first) ? actions : middle;
    group.append(this.withCaption(button, it.controls, it.name));
  }
}
