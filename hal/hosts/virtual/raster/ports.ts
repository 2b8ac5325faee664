import type { Host, ServicePage, ServiceScreen } from "../../../ports";
import { Atlas } from "../../../sprites/atlas";
import { Layer } from "../../../sprites/layer";
import type { Surface } from "../../../sprites/surface";
import { paintBand } from "../../service-band";
import { layOut } from "../../service-layout";
import type { Panel } from "./panel";

/** The ports that paint a panel in memory. The sprite layer runs in line, and nothing waits. */
export function portsOf(display: Panel): Pick<Host, "sprites" | "serviceScreen"> & { display: Panel } {
  return { display, sprites: new Layer(display), serviceScreen: new RasterServiceScreen(display) };
}

/** The service menu for hosts that have no Piu, with the same pixels. Each page is sent as one rectangle. */
export class RasterServiceScreen implements ServiceScreen {
  private readonly atlas: Atlas;

  constructor(private readonly surface: Surface) {
    this.atlas = new Atlas(surface);
  }

  show(page: ServicePage): void {
    const { surface, atlas } = this;
    surface.canvas.begin(0, 0, surface.width, surface.height);
    for (const band of layOut(page, surface, atlas.fonts)) paintBand(surface.canvas, atlas, band, surface);
    surface.canvas.end();
  }

  /** The view repaints the whole panel when it comes back. */
  hide(): void {}
}
