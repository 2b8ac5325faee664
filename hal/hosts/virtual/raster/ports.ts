import type { Host } from "../../../ports";
import { Layer } from "../../../sprites/layer";
import type { Panel } from "./panel";
import { RasterServiceScreen } from "./service-screen";

/** The ports that paint a panel in memory. The sprite layer runs in line, and nothing waits. */
export function portsOf(display: Panel): Pick<Host, "sprites" | "serviceScreen"> & { display: Panel } {
  return { display, sprites: new Layer(display), serviceScreen: new RasterServiceScreen(display) };
}
