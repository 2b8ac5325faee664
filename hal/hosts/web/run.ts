import type { GameDeclaration } from "../../../src/kit/declaration";
import { GAMES } from "../../../src/games/built-in";
import type { ControlPanel } from "./deck/control-panel";
import { byId } from "./deck/element";
import { keycaps } from "./deck/keycaps";
import { type Report, report } from "../virtual/report";
import { Arcade } from "./arcade";
import { Attendant } from "./attendant";
import { printCard } from "./card";
import { say } from "./message";
import { Monitor } from "./monitor";
import { nextStep } from "./next-step";
import { keepOffline } from "./offline/register";
import { Fittings } from "./outputs";
import { Ownership } from "./ownership";
import { RefreshPacer } from "./refresh-pacer";
import { fetchData, site } from "./site";
import { Amplifier } from "./speaker";
import { fitTools } from "./tools";

/** Ticks to one, in fast forward. */
const HURRY = 8;

const isOn = (id: string): boolean => byId<HTMLInputElement>(id).checked;

/** Switches the cabinet on, and from then on shows it at each refresh. */
export function run(controls: ControlPanel, masks: Uint8Array): void {
  const arcade = new Arcade(controls, masks);
  const attendant = new Attendant(arcade, controls);
  const ownership = new Ownership(site.storePrefix, arcade);
  const monitor = new Monitor(byId("screen"), byId("room-for-screen"));
  const fittings = site.hardware?.outputs && new Fittings(controls.face, site.hardware.outputs);
  const pacer = new RefreshPacer(performance.now());
  let amplifier: Amplifier | undefined;
  let onCard: GameDeclaration | undefined;

  function feature(game: GameDeclaration): void {
    if (game === onCard) return;
    onCard = game;
    printCard(game, masks);
    controls.face.relabel(game.buttons);
  }

  function refresh(time: number): void {
    requestAnimationFrame(refresh);
    const ticks = pacer.due(time) * (arcade.playback && isOn("hurry") ? HURRY : 1);
    for (let tick = 0; tick < ticks; tick++) arcade.tick();
    amplifier?.plug(attendant.muted ? undefined : arcade.heard);
    if (ticks === 0) return;
    attendant.show();
    if (!arcade.shown) return;

    const { ports, rig } = arcade.shown;
    monitor.show(ports.display);
    fittings?.show(ports.outputs);
    if (isOn("overlay")) arcade.bus.draw(monitor.pen, ports.display);
    byId("bus").textContent = isOn("overlay") ? arcade.bus.summary : "";

    const { cabinet } = rig.firmware;
    const { step, invited } = arcade.playback ? { step: "watch", invited: [] } : nextStep(cabinet);
    byId("cabinet").dataset.next = step;
    // A board's buttons blink only if it has lamps.
    controls.face.invite(site.board ? [] : invited);
    feature(cabinet.status.featured);
  }

  fitTools(arcade);
  byId("step-coin").append(keycaps(controls.bindings, ["coin"]));
  byId("step-coin").hidden = !controls.face.buttonOf("coin");
  byId("step-start").append(keycaps(controls.bindings, ["start1"]));
  byId("take-over").onclick = () => ownership.takeOver();
  feature(GAMES[0]);
  ownership.start();
  requestAnimationFrame(refresh);

  // The game waits for neither of these.
  fetchData("sounds.bin")
    .then((sounds) => {
      amplifier = new Amplifier(sounds);
      byId<HTMLButtonElement>("mute").disabled = false;
    })
    .catch((error: Error) => say(`There is no sound. ${error.message}`));
  keepOffline(site, () => attendant.announceRelease()).catch((error: Error) => say(error.message));

  // For the browser's console, and for tests.
  Object.assign(window, { rubble: { report: (): Report | undefined => arcade.shown && report(arcade.shown.rig) } });
}
