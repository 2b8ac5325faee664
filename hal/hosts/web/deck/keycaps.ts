import type { Action } from "./actions";
import type { Bindings } from "./bindings";
import { element } from "./element";
import { KEYBOARD } from "./keyboard";

/** The first keys of each action, `most` at most, kept up to date as the visitor changes them. */
export function keycaps(bindings: Bindings, actions: readonly Action[], most = 1): HTMLElement {
  const caps = element("span", "keycaps");
  const fill = (): void => {
    const codes = actions.flatMap((action) => bindings.inputsOf(KEYBOARD, action).slice(0, most));
    caps.replaceChildren(...codes.map((code) => element("kbd", "", KEYBOARD.nameOf(code))));
  };
  bindings.addEventListener("change", fill);
  fill();
  return caps;
}
