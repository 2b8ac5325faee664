/** A virtual desktop with the simulator on it: a mouse to click with, and eyes that read the panel. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { Panel } from "../../../../../hal/hosts/virtual/panel";
import { Atlas, drawText } from "../../../../../hal/sprites/atlas";
import { textWidth } from "../../../../../hal/ports";
import { packagePath } from "../../../../../tools/paths";

/** Where things are when mcsim's window opens in the corner at its own size. */
const PANEL = "320x240+159+159";
const BUTTONS = {
  start1: [40, 167],
  left: [40, 271],
  right: [110, 271],
  service: [40, 375],
  coin: [565, 167],
  fire: [600, 271],
};

export class Desktop {
  static async open(folder: string) {
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp"]);
    const [number] = await once(server.stdout, "data");
    // With no session bus, mcsim cannot hand its files to another that is already open.
    const env = {
      DISPLAY: `:${String(number).trim()}`,
      XDG_CONFIG_HOME: folder,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
    };
    return new Desktop(server, { ...process.env, ...env });
  }

  constructor(
    private readonly server,
    readonly env,
  ) {}

  close() {
    this.server.kill();
  }

  click(button: keyof typeof BUTTONS, times = 1, seconds = 0.08) {
    const click = `mousedown 1 sleep ${seconds} mouseup 1 sleep 0.15 `;
    execFileSync("xdotool", `mousemove ${BUTTONS[button].join(" ")} ${click.repeat(times)}`.trim().split(" "), this);
  }

  /** Set SCREENSHOTS to a folder to keep the ones that are named. */
  look(name?: string) {
    const png = execFileSync("import", ["-window", "root", "-crop", PANEL, "png24:-"], { env: this.env });
    if (name && process.env.SCREENSHOTS) writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), png);
    return new Sight(PNG.sync.read(png));
  }
}

class Sight {
  readonly pixels: Uint32Array;

  constructor({ data }) {
    this.pixels = Uint32Array.from({ length: data.length / 4 }, (_, at) => data.readUIntBE(4 * at, 3));
  }

  /** Where this lettering is, in any one colour on any other. */
  find({ ink, paper }, [left, top, right, bottom] = [0, 0, 320, 240]) {
    const { pixels } = this;
    for (let y = top; y < bottom; y++) {
      for (let at = 320 * y + left; at < 320 * y + right; at++) {
        const [pen, ground] = [pixels[at + ink[0]], pixels[at + paper[0]]];
        if (pen === ground || !ink.every((offset) => pixels[at + offset] === pen)) continue;
        if (paper.every((offset) => pixels[at + offset] === ground)) return { x: at % 320, y };
      }
    }
  }

  /** Whether Piu shows this label, with this value on the same row. */
  reads(label: string, value?: string) {
    const place = this.find(gameLettering(label, "medium")) ?? this.find(gameLettering(label, "small"));
    return !!place && (!value || !!this.find(gameLettering(value, "medium"), [160, place.y, 320, place.y + 1]));
  }
}

/** The offsets of the pixels that are wholly ink, and of those that have none. */
function lettering(width, height, inkAt) {
  const result = { ink: [], paper: [] };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) result[{ 1: "ink", 0: "paper" }[inkAt(x, y)]]?.push(320 * y + x);
  }
  return result;
}

export function gameLettering(text: string, fontName) {
  const panel = new Panel(readFileSync(packagePath("baked/masks.bin")), 320, 240);
  const atlas = new Atlas(panel);
  const font = atlas.fonts[fontName];
  panel.begin(0, 0, 320, 240);
  panel.fillRectangle(0, 0, 0, 320, 240);
  drawText(panel, atlas, { text, font, colour: 0xffff, x: 0, y: 0 });
  return lettering(textWidth(text, font), font.height, (x, y) => panel.pixels[320 * y + x] / 0xffff);
}
