/** Redraws the README's film from docs/images/play.txt, the sprites, the screens, Rivals and the examples. */
import { readFileSync, writeFileSync } from "node:fs";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { CATALOGUE } from "../../hal/hosts/games";
import { replay } from "../../hal/hosts/virtual/replay";
import { Panel, portsOf } from "../../hal/hosts/virtual/panel";
import { Atlas, type Bitmap, drawText, type Mask } from "../../hal/sprites/atlas";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";
import { BLACK } from "../../hal/ports";
import { WHITE } from "../../src/view/colours";
import { packagePath } from "../paths";
import { examplesPicture, rivalsPicture } from "./games";
import { screensPicture } from "./screens";
import { pngOf } from "./stills";

const FILM_MS = 15_000;
const ZOOM = 2;
const masks = readFileSync(packagePath("baked/masks.bin"));

/** The last of the recording, at 30 pictures a second. */
function film(): Uint8Array {
  const recording = parseRecording(readFileSync(packagePath("docs/images/play.txt"), "utf8"));
  const panel = new Panel(masks, 320, 240);
  const [width, height] = [panel.width * ZOOM, panel.height * ZOOM];
  const gif = gifenc.GIFEncoder();
  for (const { frames, nextFrameAt } of replay(recording, portsOf(panel))) {
    if (nextFrameAt < recording.end - FILM_MS || frames % 2) continue;
    const rgba = panel.rgba();
    const palette = gifenc.quantize(rgba, 32);
    const small = gifenc.applyPalette(rgba, palette);
    const zoomed = new Uint8Array(width * height).map(
      (_, i) => small[Math.floor(i / width / ZOOM) * panel.width + Math.floor((i % width) / ZOOM)],
    );
    // A GIF counts hundredths of a second.
    gif.writeFrame(zoomed, width, height, { palette, delay: frames % 6 ? 30 : 40 });
  }
  gif.finish();
  return gif.bytes();
}

/** Up to a dozen poses of each family, and each font, at true size. */
function sprites(): Buffer {
  const panel = new Panel(masks, 640, 480);
  const atlas = new Atlas(panel);
  const mask = {} as Mask;
  panel.begin(0, 0, panel.width, panel.height);
  panel.fillRectangle(BLACK, 0, 0, panel.width, panel.height);
  let [x, y, bottom] = [4, 4, 0];
  for (const { first, poses, headings } of CATALOGUE.looks) {
    const count = poses * headings;
    for (let picture = 0; picture < count; picture += Math.ceil(count / 12)) {
      atlas.read(first + picture, mask);
      const { bitmap, colour, row, width, height } = mask;
      if (x + width > panel.width) [x, y] = [4, bottom + 4];
      panel.drawGray(bitmap as Bitmap, colour, x, y, 0, row, width, height);
      [x, bottom] = [x + width + 4, Math.max(bottom, y + height)];
    }
  }
  for (const font of [atlas.fonts.small, atlas.fonts.medium, atlas.fonts.large]) {
    drawText(panel, atlas, {
      text: "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 ^",
      font,
      colour: WHITE,
      x: 4,
      y: bottom + 4,
    });
    bottom += font.height + 4;
  }
  panel.end();
  return PNG.sync.write(pngOf(panel, bottom + 4));
}

writeFileSync(packagePath("docs/images/play.gif"), film());
writeFileSync(packagePath("docs/images/sprites.png"), sprites());
writeFileSync(packagePath("docs/images/examples.png"), await examplesPicture());
writeFileSync(packagePath("docs/images/rivals.png"), rivalsPicture(masks));
writeFileSync(packagePath("docs/images/screens.png"), screensPicture());
