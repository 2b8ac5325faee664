import { BLACK, Colour } from "../../src/view/colours";
import { textWidth } from "../../src/view/text";
import type { Font, ServicePage, ServiceRow, ServiceScreen } from "../ports";
import { Atlas } from "../sprites/atlas";
import type { Surface } from "../sprites/surface";
import { drawText } from "../sprites/text";

const ROWS = 11;
const COLUMNS = 30;

// In pixels.
const MARGIN = 8;
const TITLE_HEIGHT = 24;
const HINT_HEIGHT = 12;
const FOOT_HEIGHT = 2 * HINT_HEIGHT + 4;
const SWATCH_WIDTH = 96;

const NAVY = 0x21ad;
const PLAIN = { paper: BLACK, label: Colour.white, value: Colour.cyan };
const SELECTED = { ...PLAIN, paper: NAVY };
const EDITING = { paper: Colour.amber, label: BLACK, value: BLACK };

/** The service menu in the game's own font, for hosts that have no Piu. Each page is sent as one rectangle. */
export class RasterServiceScreen implements ServiceScreen {
  private readonly atlas: Atlas;

  constructor(private readonly display: Surface) {
    this.atlas = new Atlas(display);
  }

  show({ title, rows, selected, editing, hints, border }: ServicePage): void {
    const { canvas, width, height } = this.display;
    canvas.begin(0, 0, width, height);
    canvas.fillRectangle(border ? Colour.white : BLACK, 0, 0, width, height);
    canvas.fillRectangle(BLACK, 1, 1, width - 2, height - 2);

    this.centre(title, this.font, Colour.amber, (TITLE_HEIGHT - this.font.height) >> 1);
    canvas.fillRectangle(Colour.amber, MARGIN, TITLE_HEIGHT - 3, width - 2 * MARGIN, 1);
    rows.forEach((row, index) => this.row(row, index, index !== selected ? PLAIN : editing ? EDITING : SELECTED));
    hints.forEach((hint, index) => {
      this.centre(hint, this.atlas.fonts.small, Colour.grey, height - (hints.length - index) * HINT_HEIGHT);
    });
    canvas.end();
  }

  /** The view repaints the whole panel when it comes back. */
  hide(): void {}

  /** The largest in which a whole row fits. */
  private get font(): Font {
    return COLUMNS * this.atlas.fonts.medium.advance <= this.display.width - 2 * MARGIN
      ? this.atlas.fonts.medium
      : this.atlas.fonts.small;
  }

  private row({ label, value, swatch }: ServiceRow, index: number, colours: typeof PLAIN): void {
    const { font, display } = this;
    const { canvas, width } = display;
    const pitch = Math.floor((display.height - TITLE_HEIGHT - FOOT_HEIGHT) / ROWS);
    const top = TITLE_HEIGHT + index * pitch;
    const right = width - MARGIN;
    canvas.fillRectangle(colours.paper, MARGIN >> 1, top, width - MARGIN, pitch);
    if (swatch !== undefined) canvas.fillRectangle(swatch, right - SWATCH_WIDTH, top + 2, SWATCH_WIDTH, pitch - 4);
    const y = top + ((pitch - font.height) >> 1);
    drawText(canvas, this.atlas, { text: label, font, colour: colours.label, x: MARGIN, y });
    drawText(canvas, this.atlas, { text: value, font, colour: colours.value, x: right - textWidth(value, font), y });
  }

  private centre(text: string, font: Font, colour: number, y: number): void {
    const { canvas, width } = this.display;
    drawText(canvas, this.atlas, { text, font, colour, x: (width - textWidth(text, font)) >> 1, y });
  }
}
