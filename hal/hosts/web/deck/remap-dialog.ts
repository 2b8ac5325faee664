import { button, element } from "../dom";
import { type Action, isOnFirstStick, isOnSecondStick, LABELS, onSecondStick } from "./actions";
import type { Bindings, Device } from "./bindings";
import type { Gamepads } from "./gamepad";
import { KEYBOARD } from "./keyboard";

const HELP = "Choose a key or a button to change it, or + to add one.";
const SECOND_PLAYER =
  "When two play at once, player 2 has these keys and a second gamepad. At other times they work the first controls.";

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
    signal?: AbortSignal,
  ) {
    const { dialog, prompt } = this;
    const keys = ["Keys", "Player 2's keys"].map((text) => element("th", "keys", text));
    const headings = element("tr", "", element("th", ""), ...keys, element("th", "", "Gamepad"));
    const table = element("table", "", element("thead", "", headings), this.rows);
    const defaults = button("Defaults", () => this.restoreDefaults());
    const done = button("Done", () => dialog.close());
    done.autofocus = true;
    prompt.role = "status";
    dialog.ariaLabel = "Controls";
    const footer = element("footer", "", prompt, this.remove, defaults, done);
    dialog.append(element("h2", "", "Controls"), table, element("p", "keys", SECOND_PLAYER), footer);
    dialog.onclose = () => {
      gamepads.listener = undefined;
      dialog.remove();
    };
    addEventListener("keydown", (event) => this.hearKey(event), { capture: true, signal });
    signal?.addEventListener("abort", () => dialog.close());
  }

  open(): void {
    this.gamepads.listener = (input) => (this.chosen?.onKeyboard === false ? this.fill(input) : this.choose());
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

  /** An input that another action had is taken from it. If that was its only one, it is asked for a new one next. */
  private fill(input: string | undefined): void {
    const { chosen, bindings } = this;
    if (!chosen) return;
    const device = this.deviceOf(chosen);
    const loser = input && bindings.actionOf(device, input);
    bindings.replace(device, chosen.action, chosen.input, input);
    if (!loser || loser === chosen.action) return this.choose();
    const name = device.nameOf(input);
    if (bindings.inputsOf(device, loser).length > 0)
      return this.choose(undefined, `${name} no longer works ${LABELS[loser]}.`);
    const news = `${name} was the only ${chosen.onKeyboard ? "key" : "button"} for ${LABELS[loser]}.`;
    this.choose({ ...chosen, action: loser, input: undefined }, news);
  }

  private restoreDefaults(): void {
    for (const device of [KEYBOARD, this.gamepads.latest]) this.bindings.keep(device, null);
    this.choose();
  }

  private choose(place?: Place, news = ""): void {
    const near = place ?? this.chosen;
    this.chosen = place;
    this.remove.hidden = !place?.input;
    const wanted = place?.onKeyboard ? "a key" : "a gamepad button";
    const request = place ? `Press ${wanted} for ${LABELS[place.action]}.` : news ? "" : HELP;
    this.prompt.textContent = `${news} ${request}`.trim();
    this.prompt.classList.toggle("news", news !== "");
    this.rows.replaceChildren(...this.actions.filter((it) => !isOnSecondStick(it)).map((action) => this.row(action)));
    // The table is new, so a visitor who works it by keyboard needs the focus put back.
    const cell = near && this.rows.querySelector(`[data-action=${near.action}]${near.onKeyboard ? ".keys" : ".pad"}`);
    (cell?.querySelector<HTMLElement>(".primary") ?? cell?.querySelector("button"))?.focus();
  }

  private row(action: Action): HTMLElement {
    const second = isOnFirstStick(action) ? this.cell(true, onSecondStick(action)) : element("td", "keys");
    const cells = [this.cell(true, action), second, this.cell(false, action)];
    return element("tr", "", element("th", "", LABELS[action]), ...cells);
  }

  private cell(onKeyboard: boolean, action: Action): HTMLElement {
    const inputs = this.bindings.inputsOf(this.deviceOf({ onKeyboard }), action);
    const chips = [...inputs, undefined].map((input) => this.chip({ onKeyboard, action, input }));
    const cell = element("td", onKeyboard ? "keys" : "pad", ...chips);
    cell.dataset.action = action;
    if (onKeyboard && inputs.length === 0) cell.append(element("span", "news", "No key"));
    return cell;
  }

  private chip(place: Place): HTMLElement {
    const isChosen = JSON.stringify(place) === JSON.stringify(this.chosen);
    const name = place.input ? this.deviceOf(place).nameOf(place.input) : "+";
    const chip = button(name, () => this.choose(isChosen ? undefined : place));
    chip.className = isChosen ? "primary" : place.input ? "" : "add";
    return chip;
  }

  private deviceOf({ onKeyboard }: Pick<Place, "onKeyboard">): Device {
    return onKeyboard ? KEYBOARD : this.gamepads.latest;
  }
}
