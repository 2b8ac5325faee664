/** The virtual cabinet's page. It loads what it needs, or says why not. */
import { ACTIONS } from "./deck/actions";
import { ControlPanel } from "./deck/control-panel";
import { byId } from "./deck/element";
import { tenSwitches } from "../../input/wiring";
import { drawCurtain } from "./curtain";
import { layOut } from "./layout";
import { run } from "./run";
import { fetchData, site } from "./site";

byId("reload").onclick = () => location.reload();
try {
  drawCurtain("loading", "Loading masks.bin");
  if (site.board) document.title += ` on ${site.board.name}`;
  byId("no-script").remove();
  if (getComputedStyle(byId("cabinet")).display !== "grid") throw new Error("cabinet.css did not load.");
  const controls = new ControlPanel(site.hardware?.wiring ?? tenSwitches(), ACTIONS, site.board?.switches);
  layOut(controls.face);
  run(controls, new Uint8Array(await fetchData("masks.bin")));
} catch (error) {
  drawCurtain("broken", (error as Error).message);
}
