import { POLL_MS } from "../../../input/wiring";
import type { Wiring } from "../../../ports";
import { button, element, keepClicksFromFocusing } from "../dom";
import { ACTIONS, isControl } from "./actions";
import { Deck, type DeckOptions } from "./deck";

interface RemoteDeckOptions extends DeckOptions {
  readonly wiring: Wiring;
  /**
   * Told of each change: the masks of the switches that are worked, and the spinner's counts since the last call.
   * `listSpin` takes the place of `spin` while the cabinet shows a list, where a tap of a key is one row.
   */
  send(mask: number, spin: number, listSpin: number): void;
}

/** A deck for a cabinet that runs elsewhere: in the simulator, or on a board. It lets go when it or the page ends. */
export function remoteDeck({ wiring, send, parts, signal }: RemoteDeckOptions): HTMLElement {
  const deck = new Deck(wiring, ACTIONS.filter(isControl), { parts, signal });
  const remap = button("Controls", () => deck.remapping.open());
  const whole = element("div", "remote-deck", deck.view.deck, deck.view.door, remap);
  keepClicksFromFocusing(whole);
  deck.spinner?.followWheel(whole);

  let last = 0;
  const timer = setInterval(() => {
    const mask = deck.read(performance.now());
    const [spin, listSpin] = deck.spinner?.take(performance.now()) ?? [0, 0];
    if (mask !== last || spin || listSpin) send(mask, spin, listSpin);
    last = mask;
  }, POLL_MS);

  addEventListener("pagehide", () => send(0, 0, 0), { signal });
  signal?.addEventListener("abort", () => {
    clearInterval(timer);
    send(0, 0, 0);
  });
  return whole;
}
