import { PNG } from "pngjs";
import type { Catalogue } from "../../../src/catalogue";
import { Panel, portsOf } from "../virtual/panel";
import { type Recording, STANDARD_PANEL } from "../virtual/recording/recording";
import { rigFor } from "../virtual/replay";

/** A PNG of the panel as the power is cut. Every frame is drawn, since each sends only what changed. */
export function pictureOf(recording: Recording, masks: Uint8Array, catalogue?: Catalogue): Buffer {
  const { width, height } = recording.panel ?? STANDARD_PANEL;
  const display = new Panel(masks, width, height);
  const rig = rigFor(recording, { ...portsOf(display), catalogue });
  do rig.step();
  while (rig.nextFrameAt < recording.end);
  const png = new PNG({ width: display.width, height: display.height });
  png.data.set(display.rgba());
  return PNG.sync.write(png);
}
