/** The virtual cabinet's page. It loads what it needs, or says why not, and then runs the cabinet. */
import type { GameDeclaration } from "../../../src/kit/declaration";
import { tenSwitches } from "../../input/wiring";
import { type Report, report } from "../virtual/report";
import { nextStep, showCard } from "./card";
import { ACTIONS } from "./deck/actions";
import { Deck } from "./deck/deck";
import type { DeckView } from "./deck/deck-view";
import { keycaps } from "./deck/keyboard";
import { byId } from "./dom";
import { Monitor } from "./monitor";
import { say, showCover } from "./notices";
import { OutputsView } from "./outputs";
import { Ownership } from "./ownership";
import { PageControls } from "./page-controls";
import { connectRecordingTools } from "./recording-tools";
import { RefreshPacer } from "./refresh-pacer";
import { fetchData, keepOffline, site } from "./site";
import { Amplifier } from "./speaker";
import { VirtualCabinet } from "./virtual-cabinet";
import { CATALOGUE } from "../games";

/** Ticks to one, in fast forward. */
const FAST_FORWARD = 8;

const isOn = (id: string): boolean => byId<HTMLInputElement>(id).checked;

byId("reload").onclick = () => location.reload();
try {
  showCover("loading", "Loading masks.bin");
  if (site.board) document.title += ` on ${site.board.name}`;
  byId("no-script").remove();
  if (getComputedStyle(byId("cabinet")).display !== "grid") throw new Error("cabinet.css did not load.");
  const deck = new Deck(site.hardware?.wiring ?? tenSwitches(), ACTIONS, site.board?.switches);
  layOut(deck.view);
  run(deck, new Uint8Array(await fetchData("masks.bin")));
} catch (error) {
  showCover("broken", (error as Error).message);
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
    if (coin) (handheld ? view.starts : view.door).prepend(coin);
    menu.close();
  };
  addEventListener("resize", arrange);
  arrange();
}

/** Switches the cabinet on, and from then on shows it at each refresh. */
function run(deck: Deck, masks: Uint8Array): void {
  const cabinet = new VirtualCabinet(deck, masks);
  const pageControls = new PageControls(cabinet, deck);
  const ownership = new Ownership(site.storePrefix, cabinet);
  const monitor = new Monitor(byId("screen"), byId("room-for-screen"));
  const outputs = site.hardware?.outputs && new OutputsView(deck.view, site.hardware.outputs);
  const pacer = new RefreshPacer(performance.now());
  let amplifier: Amplifier | undefined;
  let onCard: GameDeclaration | undefined;

  function feature(game: GameDeclaration): void {
    if (game === onCard) return;
    onCard = game;
    showCard(game, masks);
    deck.view.relabel(game.buttons);
  }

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

    const { step, invited } = cabinet.playback ? { step: "watch", invited: [] } : nextStep(rig.firmware.cabinet);
    byId("cabinet").dataset.next = step;
    // A board's buttons blink only if it has lamps.
    deck.view.invite(site.board ? [] : invited);
    feature(rig.firmware.cabinet.status.featured);
  }

  connectRecordingTools(cabinet);
  byId("step-coin").append(keycaps(deck.bindings, ["coin"]));
  byId("step-coin").hidden = !deck.view.buttonOf("coin");
  byId("step-start").append(keycaps(deck.bindings, ["start1"]));
  byId("take-over").onclick = () => ownership.takeOver();
  feature(CATALOGUE.games[0]);
  ownership.start();
  requestAnimationFrame(refresh);

  // The game waits for neither of these.
  fetchData("sounds.bin")
    .then((sounds) => {
      amplifier = new Amplifier(sounds);
      byId<HTMLButtonElement>("mute").disabled = false;
    })
    .catch((error: Error) => say(`There is no sound. ${error.message}`));
  keepOffline(() => pageControls.announceRelease()).catch((error: Error) => say(error.message));

  // For the browser's console, and for tests.
  Object.assign(window, { rubble: { report: (): Report | undefined => cabinet.shown && report(cabinet.shown.rig) } });
}
