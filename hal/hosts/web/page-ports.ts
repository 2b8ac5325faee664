import { Panel } from "../virtual/raster/panel";
import { portsOf } from "../virtual/raster/ports";
import { type Hardware, STANDARD_PANEL } from "../virtual/recording/recording";
import type { RigPorts } from "../virtual/rig";
import type { Layer } from "../../sprites/layer";
import { VirtualOutputs } from "./outputs";
import { Speaker } from "./speaker";

/** The ports that a player sees and hears. Each session has its own, so a paused one can carry on as it was. */
export interface PagePorts extends Pick<RigPorts, "serviceScreen"> {
  readonly display: Panel;
  readonly sprites: Layer;
  readonly audio: Speaker;
  readonly outputs: VirtualOutputs | undefined;
}

export function pagePorts(masks: Uint8Array, { panel = STANDARD_PANEL, outputs }: Hardware): PagePorts {
  const display = new Panel(masks, panel.width, panel.height);
  display.keepsSent = true;
  const ports = portsOf(display);
  return {
    ...ports,
    sprites: ports.sprites as Layer,
    audio: new Speaker(),
    outputs: outputs && new VirtualOutputs(outputs),
  };
}
