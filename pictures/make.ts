/** Redraws the README's film from docs/images/play.txt, the sprites, the screens, Rivals and the examples. */
import gifenc from "gifenc";
import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { CATALOGUE } from "../hal/hosts/games";
import { Panel, portsOf } from "../hal/hosts/virtual/panel";
import { parseRecording } from "../hal/hosts/virtual/recording/text";
import { replay } from "../hal/hosts/virtual/replay";
import { BLACK } from "../hal/ports";
import { Atlas, type Bitmap, drawText, type Mask } from "../hal/sprites/atlas";
import { WHITE } from "../src/view/colours";
import { bakeMasks } from "../tools/bake/masks";
import { loadGames } from "../tools/own-game/load";
import { packagePath } from "../tools/paths";
import { firstFrame, pngOf, sheetOf, stills } from "./stills";

const GAME = "seed 1\nset pilot on\nset coinage free\n500 start1 down\n600 start1 up\n60000 end";
/** A press of the second player's fire gives the cabinet a second set of controls. */
const RIVALS = `seed 4
set game rivals
set pilot on
set coinage free
500 start2 down
600 start2 up
700 fire2 down
750 fire2 up
300000 end`;

/** A frame of each example, some ticks after it first has so many of a kind. */
async function examplesPicture(): Promise<Buffer> {
  return sheetOf(
    [
      await still("triple-shot", "missile", 6, 12),
      await still("sun", "splat", 6, 2),
      await still("boss", "bolt", 3, 30),
    ],
    [await still("bricks", "brick", 1, 700), await still("lander", "lander", 1, 480)],
  );
}

async function still(example: string, kind: string, count: number, ticks: number): Promise<PNG> {
  const recording = parseRecording(GAME);
  const games = await loadGames([packagePath("examples", example)]);
  const first = firstFrame(
    recording,
    games.catalogue,
    ({ objects }) => objects.filter((it) => it.kind === kind).length >= count,
  );
  return stills(recording, games.catalogue, games.masks(), [first + ticks])[0];
}

/** The banner, the first time that one ship shoots the other, and the result. */
function rivalsPicture(masks: Uint8Array): Buffer {
  const recording = parseRecording(RIVALS);
  const moments = [
    firstFrame(recording, CATALOGUE, ({ mode }) => mode === "ready") + 30,
    firstFrame(recording, CATALOGUE, ({ score }, before) => score - before.score === 500) + 16,
    firstFrame(recording, CATALOGUE, ({ mode }) => mode === "gameOver") + 80,
  ];
  return sheetOf(stills(recording, CATALOGUE, masks, moments));
}

const SIGN_CAB = ["right", "right", "fire", "fire", "right", "fire"];

/** The cabinet's screens on the usual panel, and on the smallest one both ways up. */
function screensPicture(): Buffer {
  const usual = screens(320, 240);
  const [title, help, , wait, table] = screens(240, 135);
  return sheetOf(usual.slice(0, 3), usual.slice(3), [title, help, wait, table], screens(135, 240));
}

/** The title, the help, initials, the wait after them, the score table and the settings. */
function screens(width: number, height: number): PNG[] {
  const setUp = ["seed 1", `panel ${width} ${height}`, "set game either", "set pilot on"];
  const game = [...setUp, ...taps(1, ["right"]), ...taps(50, ["coin", "start1"])];
  const unsigned = parseRecording([...game, "900000 end"].join("\n"));
  const over = Math.ceil(firstFrame(unsigned, CATALOGUE, ({ mode }) => mode === "initials") / 60);
  const signed = [...game, ...taps(over + 1, SIGN_CAB), ...taps(over + 12, ["service", "fire"])];
  const moments = [4, 49, over + 6, over + 8, over + 11, over + 14].map((second) => second * 60 - 45);
  return stills(parseRecording(signed.join("\n")), CATALOGUE, bakeMasks({ width, height }), moments);
}

/** Lines that tap one switch in each second. */
function taps(firstSecond: number, switches: readonly string[]): string[] {
  return switches.flatMap((name, at) => {
    const ms = (firstSecond + at) * 1000;
    return [`${ms} ${name} down`, `${ms + 60} ${name} up`];
  });
}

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
