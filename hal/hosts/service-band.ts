import { Colour } from "../../src/view/colours";
import type { Size } from "../board/panel";
import { BLACK, type Font, textWidth } from "../ports";
import type { Atlas } from "../sprites/atlas";
import type { Brush } from "../sprites/surface";
import { drawText } from "../sprites/text";

/** Pixels between the text and the panel's sides. */
export const MARGIN = 5;

const NAVY = 0x21ad;

const STYLES = Object.freeze({
  title: Object.freeze({ paper: BLACK, label: Colour.amber, value: Colour.grey }),
  row: Object.freeze({ paper: BLACK, label: Colour.white, value: Colour.cyan }),
  selected: Object.freeze({ paper: NAVY, label: Colour.white, value: Colour.cyan }),
  editing: Object.freeze({ paper: Colour.amber, label: BLACK, value: BLACK }),
  hint: Object.freeze({ paper: BLACK, label: Colour.grey, value: BLACK }),
  warning: Object.freeze({ paper: BLACK, label: Colour.red, value: BLACK }),
});

/** A strip of a service page from side to side, with a line of text. A page's bands cover the panel. */
export interface Band {
  readonly top: number;
  readonly height: number;
  readonly style: keyof typeof STYLES;
  readonly font: Font;
  readonly label: string;
  readonly value: string;
  readonly swatch: number | undefined;
  readonly border: boolean;
}

export function paintBand(brush: Brush, atlas: Atlas, band: Band, panel: Size): void {
  const { top, height, style, font, label, value, swatch } = band;
  const { width } = panel;
  const colours = STYLES[style];
  const y = top + ((height - font.height) >> 1);
  const centred = style === "title" || style === "hint" || style === "warning";
  const x = centred && !value ? (width - textWidth(label, font)) >> 1 : MARGIN;

  brush.fillRectangle(colours.paper, 0, top, width, height);
  if (style === "title") brush.fillRectangle(Colour.amber, MARGIN, top + height - 2, width - 2 * MARGIN, 1);
  if (swatch !== undefined) brush.fillRectangle(swatch, width >> 1, top + 1, (width >> 1) - MARGIN, height - 2);
  drawText(brush, atlas, { text: label, font, colour: colours.label, x, y });
  drawText(brush, atlas, { text: value, font, colour: colours.value, x: width - MARGIN - textWidth(value, font), y });
  if (band.border) paintBorder(brush, band, panel);
}

function paintBorder(brush: Brush, { top, height }: Band, panel: Size): void {
  brush.fillRectangle(Colour.white, 0, top, 1, height);
  brush.fillRectangle(Colour.white, panel.width - 1, top, 1, height);
  if (top === 0) brush.fillRectangle(Colour.white, 0, 0, panel.width, 1);
  if (top + height === panel.height) brush.fillRectangle(Colour.white, 0, panel.height - 1, panel.width, 1);
}
