import { type Family, POSES } from "../../src/game/looks";
import { bakeAtlas, type PanelSize } from "./atlas";
import { SHAPES } from "./shapes";

/** The atlas of the games' looks, for a panel. */
export function bakeMasks(panel: PanelSize): Uint8Array<ArrayBuffer> {
  const drawings = (Object.keys(POSES) as Family[]).flatMap((family) => {
    const { colour, draw } = SHAPES[family];
    return Array.from({ length: POSES[family] }, (_, pose) => ({ colour, strokes: draw(pose) }));
  });
  return bakeAtlas(drawings, panel);
}
