import type { GameDeclaration } from "../../../src/kit/declaration";
import { BLACK } from "../../ports";
import { byId, element } from "./deck/element";
import { Panel } from "../virtual/raster/panel";
import { Atlas, type Mask } from "../../sprites/atlas";

/** The instruction card's account of a game, from its declaration. */
export function printCard({ title, instructions, targets }: GameDeclaration, masks: Uint8Array): void {
  byId("step-play").textContent = `Play ${title}`;
  byId("instructions").replaceChildren(...instructions.map((sentence) => element("p", "", sentence)));
  byId("points").hidden = targets.length === 0;
  byId("targets").replaceChildren(
    ...targets.map(({ look, points }) => element("li", "", pictureOf(look, masks), String(points))),
  );
}

/** A look as the panel shows it, so that a player knows it again. */
function pictureOf(look: number, masks: Uint8Array): HTMLCanvasElement {
  const mask = {} as Mask;
  new Atlas(new Panel(masks, 1, 1)).read(look, mask);
  const { bitmap = {}, colour, row, width, height } = mask;
  const panel = new Panel(masks, width, height);
  panel.begin(0, 0, width, height);
  panel.fillRectangle(BLACK, 0, 0, width, height);
  panel.drawGray(bitmap, colour, 0, 0, 0, row, width, height);

  const canvas = Object.assign(element("canvas", ""), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(panel.rgba(), width, height), 0, 0);
  canvas.style.setProperty("--pixels", String(width));
  return canvas;
}
