/** The virtual cabinet's page. It loads what it needs, or says why not, and then runs the cabinet. */
import type { Cabinet } from "../../../src/cabinet/cabinet";
import type { Buttons } from "../../../src/kit/game";
import { CATALOGUE } from "../games";
import { report, type FrameReport } from "../virtual/replay";
import { Card, nextStep } from "./card";
import { ACTIONS, LABELS, STICK_CONTROLS } from "./deck/actions";
import { Deck } from "./deck/deck";
import type { DeckView } from "./deck/deck-view";
import { byId, clickWhileThumbsAreDown, keepClicksFromFocusing } from "./dom";
import { Monitor } from "./monitor";
import { say, showCover } from "./notices";
import { OutputsView } from "./outputs";
import { Ownership } from "./ownership";
import { PageControls } from "./page-controls";
import { connectRecordingTools } from "./recording-tools";
import { RefreshPacer } from "./refresh-pacer";
import { keepOffline, loadBytes, loadSetup, type Setup } from "./site";
import { Amplifier } from "./speaker";
import { VirtualCabinet } from "./virtual-cabinet";

/** Ticks to one, in fast forward. */
const FAST_FORWARD = 8;
/** As long as the style sheet waits before it says that the page is slow to load. */
const SLOW_MS = 3000;

const isOn = (id: string): boolean => byId(id).ariaChecked === "true";
for (const id of ["overlay", "fast-forward"]) byId(id).onclick = () => (byId(id).ariaChecked = String(!isOn(id)));

byId("reload").onclick = () => location.reload();
start().catch((error: Error) => showCover("broken", error.message));

async function start(): Promise<void> {
  byId("awaited").textContent = "the board";
  const setup = await loadSetup();
  byId("awaited").textContent = "masks.js";
  const { board, hardware } = setup;
  if (board) document.title += ` on ${board.name}`;
  const deck = new Deck(hardware.wiring, ACTIONS, { parts: board?.switches });
  layOut(deck.view);
  deck.spinner?.followWheel(byId("cabinet"));
  keepClicksFromFocusing(document.body);
  clickWhileThumbsAreDown();
  run(deck, { ...setup, masks: await setup.masks });
}

/**
 * Puts the controls on the cabinet. When the style sheet lays the page out for the hand, and shows the menu's button,
 * the coin slot joins the start buttons, and what is not needed for play goes into the menu.
 */
function layOut(view: DeckView): void {
  const [cabinet, menu] = [byId("cabinet"), byId<HTMLDialogElement>("menu")];
  const coin = view.door.querySelector(".coin");
  cabinet.append(view.deck);
  byId("side").prepend(view.door);

  const arrange = (): void => {
    const handheld = byId("open-menu").offsetWidth > 0;
    if (handheld === menu.contains(byId("card"))) return;
    (handheld ? menu : cabinet).append(byId("side"), byId("card"));
    (handheld ? byId("tools") : byId("toolbar")).append(byId("full-screen"));
    if (coin) (handheld ? view.starts : view.door).prepend(coin);
    menu.close();
  };
  addEventListener("resize", arrange);
  arrange();
}

/** Switches the cabinet on, and from then on shows it at each refresh. */
function run(deck: Deck, setup: Setup): void {
  const cabinet = new VirtualCabinet(deck, setup);
  const pageControls = new PageControls(cabinet, deck);
  const ownership = new Ownership(setup.storePrefix, cabinet);
  const monitor = new Monitor(byId("screen"), byId("room-for-screen"));
  const card = new Card(deck, setup.masks, CATALOGUE.games, (game) => pageControls.askToRestart({ game }));
  const outputs = setup.hardware.outputs && new OutputsView(deck.view, setup.hardware.outputs);
  const pacer = new RefreshPacer(performance.now());
  let amplifier: Amplifier | undefined;

  function refresh(time: number): void {
    requestAnimationFrame(refresh);
    const ticks = pacer.due(time) * (cabinet.playback && isOn("fast-forward") ? FAST_FORWARD : 1);
    for (let tick = 0; tick < ticks; tick++) cabinet.tick();
    amplifier?.plug(pageControls.muted ? undefined : cabinet.heard);
    if (ticks === 0) return;
    pageControls.show();
    if (!cabinet.shown) return;

    const { ports, rig } = cabinet.shown;
    monitor.show(ports.display);
    outputs?.show(ports.outputs);
    if (isOn("overlay")) cabinet.bus.draw(monitor.pen, ports.display);
    byId("bus").textContent = isOn("overlay") ? cabinet.bus.summary : "";

    const { phase, status } = rig.firmware.cabinet;
    const { step, invited } = cabinet.playback ? { step: "watch", invited: [] } : nextStep(rig.firmware.cabinet);
    byId("cabinet").dataset.next = step;
    card.show(status.featured);
    deck.view.relabel(buttonsInUse(rig.firmware.cabinet));
    // A board's deck is as it was built, and its buttons blink only if it has lamps.
    if (setup.board) return;
    deck.view.invite(invited);
    deck.useSticks(phase.twoSticks || phase.match?.atOnce ? 2 : 1);
  }

  connectRecordingTools(cabinet, setup.hardware);
  byId("take-over").onclick = () => ownership.ask(true);
  ownership.start();
  requestAnimationFrame(refresh);

  // The game waits for neither of these.
  const slow = setTimeout(() => say("There is no sound yet, because sounds.js is slow to arrive."), SLOW_MS);
  loadBytes("sounds.js")
    .then((sounds) => {
      amplifier = new Amplifier(sounds.buffer);
      byId<HTMLButtonElement>("mute").disabled = false;
    })
    .catch((error: Error) => say(`There is no sound. ${error.message}`))
    .finally(() => clearTimeout(slow));
  keepOffline(() => pageControls.announceRelease()).catch((error: Error) => say(error.message));

  // For the browser's console, and for tests.
  Object.assign(window, {
    rubble: { report: (): FrameReport | undefined => cabinet.shown && report(cabinet.shown.rig) },
  });
}

/** The controls that the game uses, and those that the cabinet's own screen needs. */
function buttonsInUse({ mode, status }: Cabinet): Buttons {
  const choosing = mode === "attract" && status.playersChoose ? (["left", "right"] as const) : [];
  const needed = mode === "initials" || mode === "service" ? STICK_CONTROLS : choosing;
  const labels = status.featured.hasShip ? LABELS : { ...LABELS, hyperspace: "Special" };
  return { ...Object.fromEntries(needed.map((control) => [control, labels[control]])), ...status.featured.buttons };
}
