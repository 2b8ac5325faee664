/** The page that `rubble sim` serves: a control panel that posts what is done on it to the simulator. */
import { SAMPLE_MS } from "../../../../input/contact";
import type { Wiring } from "../../../../ports";
import { ACTIONS, isControl } from "../actions";
import { ControlPanel } from "../control-panel";
import { button } from "../element";

const wiring: Wiring = await (await fetch("wiring")).json();
const panel = new ControlPanel(wiring, ACTIONS.filter(isControl));
document.body.append(
  panel.face.deck,
  panel.face.door,
  button("Controls", () => panel.remapping.open()),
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
  const [mask, spun] = [panel.read(now), panel.spun(now)];
  const spin = spun - last.spun;
  if (mask !== last.mask || spin) posted = posted.then(() => post(mask, spin));
  last = { mask, spun };
}, SAMPLE_MS);

addEventListener("pagehide", () => post(0));
