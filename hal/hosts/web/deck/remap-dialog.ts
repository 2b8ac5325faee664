import { type Action, LABELS } from "./actions";
import type { Bindings, Device } from "./bindings";
import { button, element } from "../dom";
import type { Gamepads } from "./gamepad";
import { KEYBOARD } from "./keyboard";

const HELP = "Choose a key or a button to change it, or + to add one.";

/** A place in the table: one of an action's inputs or, with none, the room for another. */
interface Place {
  readonly onKeyboard: boolean;
  readonly action: Action;
  readonly input: string | undefined;
}

/** A dialog in which the visitor chooses the keys, and the buttons of the gamepad that they used last. */
export class RemapDialog {
  private readonly rows = element("tbody", "");
  private readonly prompt = element("p", "prompt");
  private readonly remove = button("Remove", () => this.fill(undefined));
  private readonly dialog = element("dialog", "remap");
  /** The place that waits for a press. */
  private chosen: Place | undefined;

  constructor(
    private readonly actions: readonly Action[],
    private readonly bindings: Bindings,
    private readonly gamepads: Gamepads,
  ) {
    const { dialog, prompt } = this;
    const headings = [element("th", ""), element("th", "keys", "Keys"), element("th", "", "Gamepad")];
    const table = element("table", "", element("thead", "", element("tr", "", ...headings)), this.rows);
    const defaults = button("Defaults", () => this.restoreDefaults());
    const done = Object.assign(
      button("Done", () => dialog.close()),
      { autofocus: true },
    );
    prompt.role = "status";
    dialog.ariaLabel = "Controls";
    dialog.append(element("h2", "", "Controls"), table, element("footer", "", prompt, this.remove, defaults, done));
    dialog.onclose = () => (gamepads.listener = undefined);
    addEventListener("keydown", (event) => this.hearKey(event), { capture: true });
  }

  open(): void {
    this.gamepads.listener = (_, input) => (this.chosen?.onKeyboard === false ? this.fill(input) : this.choose());
    this.choose();
    document.body.appendChild(this.dialog).showModal();
  }

  private hearKey(event: KeyboardEvent): void {
    if (!this.dialog.open || !this.chosen || event.code === "Tab") return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.code === "Escape") this.choose();
    else if (this.chosen.onKeyboard && !event.repeat) this.fill(event.code);
  }

  private fill(input: string | undefined): void {
    const { chosen } = this;
    if (chosen) this.bindings.replace(this.deviceOf(chosen), chosen.action, chosen.input, input);
    this.choose();
  }

  private restoreDefaults(): void {
    for (const device of [KEYBOARD, this.gamepads.latest]) this.bindings.restoreDefaults(device);
    this.choose();
  }

  private choose(place?: Place): void {
    const near = place ?? this.chosen;
    this.chosen = place;
    this.remove.hidden = !place?.input;
    const wanted = place?.onKeyboard ? "a key" : "a gamepad button";
    this.prompt.textContent = place ? `Press ${wanted} for ${LABELS[place.action]}.` : HELP;
    this.rows.replaceChildren(...this.actions.map((action) => this.row(action)));
    // The table is new, so a visitor who works it by keyboard needs the focus put back.
    const cell = near && this.rows.rows[this.actions.indexOf(near.action)].cells[near.onKeyboard ? 1 : 2];
    (cell?.querySelector<HTMLElement>(".chosen") ?? cell?.querySelector("button"))?.focus();
  }

  private row(action: Action): HTMLElement {
    const cells = [true, false].map((onKeyboard) => {
      const inputs = [...this.bindings.inputsOf(this.deviceOf({ onKeyboard }), action), undefined];
      return element(
        "td",
        onKeyboard ? "keys" : "",
        ...inputs.map((input) => this.chip({ onKeyboard, action, input })),
      );
    });
    return element("tr", "", element("th", "", LABELS[action]), ...cells);
  }

  private chip(place: Place): HTMLElement {
    const isChosen = JSON.stringify(place) === JSON.stringify(this.chosen);
    const name = place.input ? this.deviceOf(place).nameOf(place.input) : "+";
    const chip = button(name, () => this.choose(isChosen ? undefined : place));
    chip.className = isChosen ? "chosen" : place.input ? "" : "add";
    return chip;
  }

  private deviceOf({ onKeyboard }: Pick<Place, "onKeyboard">): Device {
    return onKeyboard ? KEYBOARD : this.gamepads.latest;
  }
}
