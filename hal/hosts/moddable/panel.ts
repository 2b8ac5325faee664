import type { Host } from "../../ports";
import { Layer } from "../../sprites/layer";
import { openClock } from "./clock";
import { type Lcd, PocoDisplay } from "./display";
import { PiuServiceScreen } from "./service-screen";

/** The three ports that reach the panel. */
export interface PanelPorts extends Pick<Host, "display" | "sprites" | "serviceScreen"> {
  /** Where another core paints, this is called as each frame begins. */
  giveHeadStart?(): void;
}

/** Poco and Piu on `screen`, in the XS machine that calls this. */
export function openPanel(lcd: Lcd, masks: ArrayBuffer): PanelPorts & { readonly sprites: Layer } {
  const serviceScreen = new PiuServiceScreen(masks);
  const display = new PocoDisplay(lcd, serviceScreen, masks);
  return { display, serviceScreen, sprites: new Layer(display, openClock()) };
}
