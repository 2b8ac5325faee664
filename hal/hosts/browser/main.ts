/** The virtual cabinet's page. */
import { type Report, report } from "../../rig/report";
import { tenSwitches } from "../../controls/wiring";
import { Arcade } from "./arcade";
import { byId } from "../../control-panel/element";
import { hardwareOf } from "./hardware";
import { Monitor } from "./monitor";
import { nextStep } from "./next-step";
import { ControlPanel } from "../../control-panel/control-panel";
import { RefreshPacer } from "./refresh-pacer";
import { fetchData } from "./site";
import { Amplifier } from "./speaker";
import { fitTools, say } from "./tools";

/** Ticks to one, in fast forward. */
const HURRY = 8;

const controls = new ControlPanel(tenSwitches());
byId("cabinet").append(controls.deck);
byId("wing").prepend(controls.door);

const [masks, sounds] = await Promise.all([fetchData("masks.bin"), fetchData("sounds.bin")]);
const amplifier = new Amplifier(sounds);
const arcade = new Arcade(controls, () => hardwareOf(new Uint8Array(masks), amplifier.newSpeaker()), say);
const monitor = new Monitor(byId("screen"), byId("room-for-screen"));
const pacer = new RefreshPacer(performance.now());
const isOn = (id: string): boolean => byId<HTMLInputElement>(id).checked;

function refresh(time: number): void {
  requestAnimationFrame(refresh);
  const ticks = pacer.due(time) * (arcade.playback && isOn("hurry") ? HURRY : 1);
  for (let tick = 0; tick < ticks; tick++) arcade.tick();
  amplifier.plug(arcade.heard);
  byId("save-fault").hidden = !arcade.crashed;
  if (ticks === 0 || !arcade.shown) return;

  const { hardware, rig } = arcade.shown;
  monitor.show(hardware.display);
  if (isOn("overlay")) arcade.bus.draw(monitor.pen, hardware.display);
  byId("bus").textContent = isOn("overlay") ? arcade.bus.summary : "";

  const { cabinet } = rig.firmware;
  const { step, invited } = arcade.playback ? { step: "watch", invited: [] } : nextStep(cabinet);
  controls.invite(invited);
  controls.relabel("hyperspace", cabinet.status.variant === "deluxe" ? "Shield" : "Hyperspace");
  Object.assign(byId("cabinet").dataset, { next: step, game: cabinet.status.variant });
}

fitTools(arcade);
// Another tab has saved. Carrying on from an older state would write over its scores.
addEventListener("storage", () => arcade.restart());
// For the browser's console, and for tests.
Object.assign(window, { rubble: { report: (): Report | undefined => arcade.shown && report(arcade.shown.rig) } });
requestAnimationFrame(refresh);
