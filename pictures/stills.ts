/** Takes pictures of the panel at chosen frames of a recording, and lays them out on a sheet. */
import { PNG } from "pngjs";
import { MemoryStore } from "../hal/hosts/memory-store";
import { Panel, portsOf } from "../hal/hosts/virtual/panel";
import { type Recording, STANDARD_PANEL } from "../hal/hosts/virtual/recording/recording";
import { replay, replayLines, type FrameReport } from "../hal/hosts/virtual/replay";
import type { Catalogue } from "../src/catalogue";

/** Pixels between pictures. */
const GAP = 8;

/** The number of the first frame that passes a test, which is also handed the frame before. */
export function firstFrame(
  recording: Recording,
  catalogue: Catalogue,
  test: (frame: FrameReport, before: FrameReport) => boolean,
): number {
  let before: FrameReport | undefined;
  for (const line of replayLines(recording, { store: new MemoryStore({}), trace: true, catalogue })) {
    const frame: FrameReport = JSON.parse(line);
    if (test(frame, before ?? frame)) return frame.frame;
    before = frame;
  }
  throw new Error(`No frame of the recording passes ${test}.`);
}

/** The panel at each of some frames, which are in order. */
export function stills(recording: Recording, catalogue: Catalogue, masks: Uint8Array, at: readonly number[]): PNG[] {
  const { width, height } = recording.panel ?? STANDARD_PANEL;
  const panel = new Panel(masks, width, height);
  const pictures: PNG[] = [];
  for (const { frames } of replay(recording, { ...portsOf(panel), catalogue })) {
    if (frames === at[pictures.length]) pictures.push(pngOf(panel));
    if (pictures.length === at.length) return pictures;
  }
  throw new Error(`The recording ends before frame ${at[pictures.length]}.`);
}

export function pngOf(panel: Panel, height = panel.height): PNG {
  const png = new PNG({ width: panel.width, height });
  png.data.set(panel.rgba().subarray(0, png.data.length));
  return png;
}

/** Centres each row. The pictures in a row are of one size. */
export function sheetOf(...rows: PNG[][]): Buffer {
  const widths = rows.map((row) => row.length * (row[0].width + GAP) - GAP);
  const height = rows.reduce((sum, row) => sum + row[0].height + GAP, -GAP);
  const sheet = new PNG({ width: Math.max(...widths), height });
  let y = 0;
  rows.forEach((row, at) => {
    const left = (sheet.width - widths[at]) >> 1;
    row.forEach((it, column) => it.bitblt(sheet, 0, 0, it.width, it.height, left + column * (it.width + GAP), y));
    y += row[0].height + GAP;
  });
  return PNG.sync.write(sheet);
}
