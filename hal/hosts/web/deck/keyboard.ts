import { dropFocus, element } from "../dom";
import type { Action } from "./actions";
import type { Bindings, Device } from "./bindings";

/** While one of these has the focus, every key is its own. */
const FIELDS = "input:not([type=checkbox]), select, textarea";

const KEYCAPS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
};

/** Its inputs are physical keys, as `KeyboardEvent.code`. */
export const KEYBOARD: Device = {
  id: "keyboard",
  defaults: {
    left: ["KeyA"],
    right: ["KeyD"],
    thrust: ["KeyW"],
    // Many keyboards cannot report Space together with two arrows.
    fire: ["Space", "KeyX"],
    hyperspace: ["KeyS"],
    left2: ["ArrowLeft"],
    right2: ["ArrowRight"],
    thrust2: ["ArrowUp"],
    fire2: ["Slash", "Period"],
    hyperspace2: ["ArrowDown"],
    start1: ["Digit1", "Numpad1"],
    start2: ["Digit2", "Numpad2"],
    coin: ["KeyC", "Digit5", "Numpad5"],
    service: ["Digit9", "Numpad9"],
    slam: ["Digit0", "Numpad0"],
    pause: ["KeyP", "Escape"],
    mute: ["KeyM"],
    fullScreen: ["KeyF"],
  },
  nameOf: (code) =>
    KEYCAPS[code] ??
    code
      .replace(/^(Key|Digit)/, "")
      .replace(/^Numpad/, "Num ")
      .replace(/([a-z])([A-Z])/, "$1 $2")
      .replace("Control", "Ctrl"),
};

/** A key that is meant for the browser, for an open dialog, or for the button or field that has the focus. */
export function isForTheBrowser({ code, ctrlKey, altKey, metaKey }: KeyboardEvent, bindings: Bindings): boolean {
  const isFree = (key: string): boolean => ["Left", "Right"].every((side) => !bindings.actionOf(KEYBOARD, key + side));
  const shortcut = metaKey || (ctrlKey && isFree("Control")) || (altKey && isFree("Alt"));
  const takers = /^(Space|(Numpad)?Enter)$/.test(code) ? `${FIELDS}, a, button, input, summary` : FIELDS;
  return shortcut || !!document.activeElement?.matches(takers) || document.querySelector("dialog[open]") !== null;
}

/** Calls `hold` with a key's action as the key goes down, and with none as it comes up. */
export function followKeyboard(
  bindings: Bindings,
  hold: (code: string, actions: Action[]) => void,
  signal?: AbortSignal,
): void {
  const down = new Set<string>();
  function release(code: string): void {
    down.delete(code);
    hold(code, []);
  }
  function onKeyDown(event: KeyboardEvent): void {
    // macOS reports no key going up while Command is down.
    if (event.metaKey) down.forEach(release);
    // A key that the game has stays the game's, whatever takes the focus meanwhile.
    if (down.has(event.code)) return event.preventDefault();
    const action = bindings.actionOf(KEYBOARD, event.code);
    if (!action || isForTheBrowser(event, bindings)) return;
    event.preventDefault();
    if (event.repeat) return;
    // Whoever plays wants Space back from the button that had the focus.
    dropFocus();
    down.add(event.code);
    hold(event.code, [action]);
  }
  function onKeyUp(event: KeyboardEvent): void {
    if (!down.has(event.code)) return;
    event.preventDefault();
    release(event.code);
  }
  addEventListener("blur", () => down.forEach(release), { signal });
  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", onKeyUp, { signal });
}

export function keycap(code: string): HTMLElement {
  return element("kbd", "", KEYBOARD.nameOf(code));
}

/** The first key of each action, kept up to date as the visitor changes them. */
export function keycaps(bindings: Bindings, actions: readonly Action[]): HTMLElement {
  const caps = element("span", "keycaps");
  const fill = (): void =>
    caps.replaceChildren(...actions.flatMap((action) => bindings.inputsOf(KEYBOARD, action).slice(0, 1)).map(keycap));
  bindings.addEventListener("change", fill);
  fill();
  return caps;
}
