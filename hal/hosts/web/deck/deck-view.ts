import type { BoardSwitch } from "../../../board/board";
import type { Control, Switch, Wiring } from "../../../ports";
import { FLYING, LABELS } from "./actions";
import type { Bindings } from "./bindings";
import { element } from "../dom";
import { keycaps } from "./keyboard";
import { Stick, waysOf } from "./stick";

/** Where each button goes, from left to right, by the first control that it works. */
const GROUPS = {
  steering: ["left", "right"],
  starts: ["start1", "start2"],
  actions: ["hyperspace", "thrust", "fire"],
  door: ["coin", "service", "slam"],
} as const;
const ORDER: readonly Control[] = Object.values(GROUPS).flat();
const UNDER_A_THUMB: readonly Control[] = ["left", "right", "thrust", "fire"];

/** A board's buttons and stick, as they are seen and touched. Their look is deck.css. */
export class DeckView {
  readonly steering = element("div", "steering");
  readonly starts = element("div", "starts");
  private readonly actions = element("div", "actions");
  /** The players' controls. */
  readonly deck = element("div", "deck", this.steering, this.starts, this.actions);
  /** The coin slot and the operator's switches. */
  readonly door = element("div", "door");
  private readonly buttons = new Map<Switch, HTMLElement>();
  private readonly labels = new Map<HTMLElement, readonly Control[]>();
  private readonly stick: Stick;
  private lit = 0;

  /** `hold` is told what each finger holds. */
  constructor(
    { switches, chords }: Wiring,
    parts: Readonly<Record<string, BoardSwitch>>,
    private readonly bindings: Bindings,
    private readonly hold: (holder: string, mask: number) => void,
  ) {
    const ways = waysOf(switches, parts);
    this.stick = new Stick(ways, (mask) => hold("stick", mask));
    // Heard on the window, since a button may be hidden while it is held.
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => hold(`${pointerId}`, 0));
    }
    const legend = element("span", "legend");
    if (ways.size > 0) this.steering.append(this.stick.element, legend);
    for (const it of switches.toSorted((a, b) => ORDER.indexOf(a.controls[0]) - ORDER.indexOf(b.controls[0]))) {
      const way = ways.get(it);
      if (way) legend.append(element("span", `way ${way}`, ...this.caption(it.controls)));
      else this.addButton(it);
    }
    for (const { control, switches: names } of chords) {
      const fingers = names.map((name) =>
        this.label(switches.find((it) => it.name === name)?.controls.slice(0, 1) ?? []),
      );
      const sum = element("span", "sum", ...fingers);
      this.starts.append(element("span", "chord", sum, ...this.caption([control])));
    }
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
    this.stick.show(worked);
  }

  /** Blinks the buttons of these controls, and of no others. */
  invite(controls: readonly Control[]): void {
    this.buttons.forEach((button, it) => button.classList.toggle("inviting", controls.includes(it.controls[0])));
  }

  /** Calls the controls what a game calls them. */
  relabel(names: Readonly<Partial<Record<Control, string>>>): void {
    this.labels.forEach((controls, label) => {
      label.textContent = controls.map((control) => names[control] ?? LABELS[control]).join(" / ");
    });
  }

  /** A label and its keys. */
  caption(controls: readonly Control[]): HTMLElement[] {
    const most = controls.length === 1 && FLYING.includes(controls[0]) ? 2 : 1;
    return [this.label(controls), keycaps(this.bindings, controls, most)];
  }

  private label(controls: readonly Control[]): HTMLElement {
    const label = element("span", "label", controls.map((control) => LABELS[control]).join(" / "));
    this.labels.set(label, controls);
    return label;
  }

  private addButton(it: Switch): void {
    const [first] = it.controls;
    const button = element("button", `switch ${first}`, element("span", "plunger"), ...this.caption(it.controls));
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
    const groups = Object.keys(GROUPS) as (keyof typeof GROUPS)[];
    this[groups.find((group) => GROUPS[group].some((control) => control === first)) ?? "door"].append(button);
  }
}
