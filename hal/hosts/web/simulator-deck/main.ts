/** The page that `rubble sim` serves: a deck of controls that posts what is done on it to the simulator. */
import { remoteDeck } from "../deck/remote-deck";
import { byId } from "../dom";

// Each post waits for the one before it, so that a release cannot overtake its press.
let posted: Promise<unknown> = Promise.resolve();

function send(...numbers: number[]): void {
  posted = posted
    .then(() => fetch("switches", { method: "POST", body: numbers.join(" "), keepalive: true }))
    .catch(() => (byId("status").textContent = 'The simulator has closed. "rubble sim" opens it again.'));
}

document.body.append(remoteDeck({ wiring: await (await fetch("wiring")).json(), send }));
