import { PNG } from "pngjs";
import { pictureOf } from "../../hal/hosts/headless/picture";
import { MemoryStore } from "../../hal/hosts/memory-store";
import { parseRecording } from "../../hal/hosts/virtual/recording/parse";
import { replayLines } from "../../hal/hosts/virtual/replay";
import type { Report } from "../../hal/hosts/virtual/report";
import { loadGames } from "../own-game/load";
import { packagePath } from "../paths";

const GAME = "seed 1\nset pilot on\nset coinage free\n500 start1 down\n600 start1 up\n60000 end";
const [WIDTH, HEIGHT, GAP] = [320, 240, 8];

/** Each example is shown some ticks after it first has so many of a kind. */
const MOMENTS = [
  { example: "triple-shot", kind: "missile", count: 6, ticks: 12 },
  { example: "sun", kind: "splat", count: 6, ticks: 2 },
  { example: "boss", kind: "bolt", count: 3, ticks: 30 },
];

/** A frame of each example, side by side. */
export async function examplesPicture(): Promise<Buffer> {
  const sheet = new PNG({ width: MOMENTS.length * (WIDTH + GAP) - GAP, height: HEIGHT });
  const recording = parseRecording(GAME);
  for (const [at, { example, kind, count, ticks }] of MOMENTS.entries()) {
    const games = await loadGames([packagePath("examples", example)]);
    const { catalogue } = games;
    const lines = [...replayLines(recording, { store: new MemoryStore({}), trace: true, catalogue })];
    const frames = lines.map((line): Report => JSON.parse(line));
    const first = frames.findIndex(({ objects }) => objects.filter((it) => it.kind === kind).length >= count);
    if (first < 0) throw new Error(`${example} never has ${count} of the kind "${kind}".`);
    const picture = pictureOf({ ...recording, end: ((first + ticks) * 1000) / 60 }, games.masks(), catalogue);
    PNG.bitblt(PNG.sync.read(picture), sheet, 0, 0, WIDTH, HEIGHT, at * (WIDTH + GAP), 0);
  }
  return PNG.sync.write(sheet);
}
