/** The page that `rubble sim` serves: a control panel that posts its closed switches to the simulator. */
import { SAMPLE_MS } from "../../controls/contact";
import { closedAtRest, type Wiring } from "../../controls/wiring";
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

let last = 0;
// Each post waits for the one before it, so that a release cannot overtake its press.
let posted = Promise.resolve();

function post(mask: number): Promise<void> {
  return fetch("switches", { method: "POST", body: String(mask), keepalive: true }).then(
    () => undefined,
    () => document.querySelector("#status")?.replaceChildren('The simulator has closed. "rubble sim" opens it again.'),
  );
}

setInterval(() => {
  const mask = panel.read(performance.now());
  if (mask !== last) posted = posted.then(() => post(mask));
  last = mask;
}, SAMPLE_MS);

addEventListener("pagehide", () => post(closedAtRest(wiring)));
