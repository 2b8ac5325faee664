import { PNG } from "pngjs";
import { Panel } from "../../raster/panel";
import { portsOf } from "../../raster/ports";
import type { Recording } from "../../recording/recording";
import { rigFor } from "../../rig/replay";

/** A PNG of the panel as the power is cut. Every frame is drawn, since each sends only what changed. */
export function pictureOf(recording: Recording, masks: Uint8Array): Buffer {
  const display = new Panel(masks, 320, 240);
  const rig = rigFor(recording, portsOf(display));
  do rig.step();
  while (rig.nextFrameAt < recording.end);
  const png = new PNG({ width: display.width, height: display.height });
  png.data.set(display.rgba());
  return PNG.sync.write(png);
}
