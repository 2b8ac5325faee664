/** The page that `rubble sim` serves: a deck of controls that posts what is done on it to the simulator. */
import { POLL_MS } from "../../../input/contact";
import type { Wiring } from "../../../ports";
import { ACTIONS, isControl } from "../deck/actions";
import { Deck } from "../deck/deck";
import { button } from "../dom";

const wiring: Wiring = await (await fetch("wiring")).json();
const deck = new Deck(wiring, ACTIONS.filter(isControl));
document.body.append(
  deck.view.deck,
  deck.view.door,
  button("Controls", () => deck.remapping.open()),
);

let last = { mask: 0, spun: 0 };
// Each post waits for the one before it, so that a release cannot overtake its press.
let posted = Promise.resolve();

function post(mask: number, spin = 0): Promise<void> {
  return fetch("switches", { method: "POST", body: `${mask} ${spin}`, keepalive: true }).then(
    () => undefined,
    () => document.querySelector("#status")?.replaceChildren('The simulator has closed. "rubble sim" opens it again.'),
  );
}

setInterval(() => {
  const now = performance.now();
  const [mask, spun] = [deck.read(now), deck.spun(now)];
  const spin = spun - last.spun;
  if (mask !== last.mask || spin) posted = posted.then(() => post(mask, spin));
  last = { mask, spun };
}, POLL_MS);

addEventListener("pagehide", () => post(0));
