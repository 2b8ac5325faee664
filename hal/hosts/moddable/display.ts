/** The panel as a board and the simulator both drive it: Poco for play, and Piu for the service menu. */
import Bitmap from "commodetto/Bitmap";
import Poco from "commodetto/Poco";
import { glassOf } from "../../board/board";
import type { Display, Host, PanelSettings } from "../../ports";
import type { Canvas, Surface } from "../../sprites/atlas";
import { Layer } from "../../sprites/layer";
import { openClock } from "./clock";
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

/** What the SDK's `screen` cannot do by itself. */
export interface Lcd {
  /** How the panel is mounted, in degrees clockwise. */
  readonly mounting: number;
  /** Sets mirror, inversion and colour order, once `screen` has been turned. */
  correct(settings: PanelSettings): void;
  setBrightness(percent: number): void;
}

/** Bytes. A mask takes 20, so this holds the `MOST_MASKS` that the sprite layer may put in one rectangle. */
const DISPLAY_LIST_LENGTH = 4096;

/** Poco renders into half of these while the other half is sent. A half must hold a row of the widest panel. */
const SLAB_PIXELS = 1024;

const POCO_OPTIONS = Object.freeze({ displayListLength: DISPLAY_LIST_LENGTH, pixels: SLAB_PIXELS });

export class PocoDisplay implements Display, Surface {
  canvas: Canvas & { close(): void } = new Poco(screen, POCO_OPTIONS);
  width = screen.width;
  height = screen.height;

  constructor(
    private readonly lcd: Lcd,
    private readonly piu: PiuServiceScreen,
    readonly masks: ArrayBuffer,
  ) {
    Object.assign(this, glassOf(screen));
  }

  bitmap(offset: number, width: number, height: number): Bitmap {
    return new Bitmap(width, height, Bitmap.Gray16, this.masks, offset);
  }

  configure(settings: PanelSettings): void {
    this.piu.turnScreen((this.lcd.mounting + settings.rotation) % 360);
    this.lcd.correct(settings);
    this.piu.paint();
    // Poco keeps the size that it was made with.
    this.canvas.close();
    this.canvas = new Poco(screen, POCO_OPTIONS);
    this.width = screen.width;
    this.height = screen.height;
  }

  setBrightness(percent: number): void {
    this.lcd.setBrightness(percent);
  }
}
