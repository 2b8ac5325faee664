/** A frame that takes longer is late. */
export const FRAME_MS = 16.67;

/** In the order that `native.report` prints them. */
export const COUNTS = [
  // Instructions. Rules and the collector are parts of script.
  "script",
  "rules",
  "floatOps",
  "collections",
  "collector",
  "raster",
  "rectangles",
  "pixels",
  "furtherSends",
  "samples",
  "longestGapUs",
  // 0 in a frame that had no census.
  "liveBytes",
] as const;

/** What was counted from the start of one frame to the start of the next, and the screen that it showed. */
export type Frame = { readonly screen: string } & { readonly [Count in (typeof COUNTS)[number]]: number };

export function parseFrame(line: string): Frame {
  const [screen, ...numbers] = line.split(" ");
  return { screen, ...Object.fromEntries(COUNTS.map((name, index) => [name, Number(numbers[index])])) } as Frame;
}
