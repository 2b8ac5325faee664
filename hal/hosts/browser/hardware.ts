import type { RigPorts } from "../../rig/rig";
import { Panel } from "../../raster/panel";
import { portsOf } from "../../raster/ports";
import type { Speaker } from "./speaker";

/** The ports that a player sees and hears. Each session has its own, so a paused one can carry on as it was. */
export interface Hardware extends Pick<RigPorts, "sprites" | "serviceScreen"> {
  readonly display: Panel;
  readonly audio: Speaker;
}

export function hardwareOf(masks: Uint8Array, audio: Speaker): Hardware {
  const display = new Panel(masks, 320, 240);
  display.keepsSent = true;
  return { ...portsOf(display), audio };
}
