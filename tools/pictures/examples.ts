import { PNG } from "pngjs";
import { CATALOGUE } from "../../hal/hosts/games";
import { pictureOf } from "../../hal/hosts/headless/picture";
import { MemoryStore } from "../../hal/hosts/memory-store";
import { parseRecording } from "../../hal/hosts/virtual/recording/parse";
import type { Recording } from "../../hal/hosts/virtual/recording/recording";
import { replayLines } from "../../hal/hosts/virtual/replay";
import type { Report } from "../../hal/hosts/virtual/report";
import type { Catalogue } from "../../src/catalogue";
import { loadGames } from "../own-game/load";
import { packagePath } from "../paths";

const GAME = "seed 1\nset pilot on\nset coinage free\n500 start1 down\n600 start1 up\n60000 end";
/** A move of the second stick gives the cabinet one. */
const RIVALS = `seed 4
set game rivals
set pilot on
set coinage free
500 start2 down
600 start2 up
700 fire2 down
750 fire2 up
300000 end`;
const [WIDTH, HEIGHT, GAP] = [320, 240, 8];

/** Each example is shown some ticks after it first has so many of a kind. */
const MOMENTS = [
  { example: "triple-shot", kind: "missile", count: 6, ticks: 12 },
  { example: "sun", kind: "splat", count: 6, ticks: 2 },
  { example: "boss", kind: "bolt", count: 3, ticks: 30 },
];

/** A frame of each example, side by side. */
export async function examplesPicture(): Promise<Buffer> {
  const recording = parseRecording(GAME);
  const pictures = [];
  for (const { example, kind, count, ticks } of MOMENTS) {
    const games = await loadGames([packagePath("examples", example)]);
    const first = framesOf(recording, games.catalogue).findIndex(
      ({ objects }) => objects.filter((it) => it.kind === kind).length >= count,
    );
    if (first < 0) throw new Error(`${example} never has ${count} of the kind "${kind}".`);
    pictures.push(pictureOf(cutAt(first + ticks, recording), games.masks(), games.catalogue));
  }
  return sideBySide(pictures);
}

/** The banner, the first time that one ship shoots the other, and the result. */
export function rivalsPicture(masks: Uint8Array): Buffer {
  const recording = parseRecording(RIVALS);
  const frames = framesOf(recording, CATALOGUE);
  const moments = [
    frames.findIndex(({ mode }) => mode === "ready") + 30,
    frames.findIndex(({ score }, at) => score - frames[at - 1]?.score === 500) + 16,
    frames.findIndex(({ mode }) => mode === "gameOver") + 80,
  ];
  return sideBySide(moments.map((frame) => pictureOf(cutAt(frame, recording), masks, CATALOGUE)));
}

function framesOf(recording: Recording, catalogue: Catalogue): Report[] {
  const lines = replayLines(recording, { store: new MemoryStore({}), trace: true, catalogue });
  return [...lines].map((line) => JSON.parse(line));
}

function cutAt(frame: number, recording: Recording): Recording {
  return { ...recording, end: (frame * 1000) / 60 };
}

function sideBySide(pictures: readonly Buffer[]): Buffer {
  const sheet = new PNG({ width: pictures.length * (WIDTH + GAP) - GAP, height: HEIGHT });
  pictures.forEach((it, at) => PNG.bitblt(PNG.sync.read(it), sheet, 0, 0, WIDTH, HEIGHT, at * (WIDTH + GAP), 0));
  return PNG.sync.write(sheet);
}
