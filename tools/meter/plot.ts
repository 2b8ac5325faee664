import { type Frame, FRAME_MS, timedFrames } from "./frames";

const PLOT = { left: 44, top: 56, width: 800, height: 240 };
const FRAMES_A_SECOND = 60;

/** From the back to the front. */
const LAYERS = [
  { name: "last pixel", colour: "#4477aa", of: (frame: Frame) => frame.ms ?? frame.handOverMs },
  { name: "rules done", colour: "#ee9944", of: (frame: Frame) => frame.handOverMs },
];

/** An SVG of frame times. Each column shows the slowest of the frames that fall in it, so no peak is lost. */
export function plotFrames(frames: readonly Frame[]): string {
  const { left, top, width, height } = PLOT;
  const timed = new Set(timedFrames(frames));
  const step = Math.ceil(frames.length / (width / 2));
  const columns = Array.from({ length: Math.ceil(frames.length / step) }, (_, column) =>
    frames
      .slice(column * step, (column + 1) * step)
      .map((frame) => LAYERS.map(({ of }) => (timed.has(frame) ? of(frame) : 0)))
      .reduce((a, b) => (b[0] > a[0] ? b : a)),
  );
  const ceiling = 5 * Math.ceil(Math.max(FRAME_MS, ...columns.map((it) => it[0])) / 5);
  const x = (frame: number): string => (left + (width * Math.min(frame, frames.length)) / frames.length).toFixed(1);
  const y = (ms: number): string => (top + height * (1 - ms / ceiling)).toFixed(1);
  const text = (at: string | number, down: string | number, anchor: string, words: string): string =>
    `<text x="${at}" y="${down}" text-anchor="${anchor}">${words}</text>`;
  const rule = (ms: number, style: string): string => `<path d="M${left} ${y(ms)}h${width}" ${style}/>`;

  const areas = LAYERS.map(({ colour }, layer) => {
    const outline = columns.map((it, column) => `V${y(it[layer])}H${x((column + 1) * step)}`).join("");
    return `<path fill="${colour}" d="M${left} ${y(0)}${outline}V${y(0)}z"/>`;
  });
  const legend = LAYERS.map(({ name, colour }, layer) => {
    const at = left + width - 85 - 100 * layer;
    return `<rect x="${at}" y="35" width="12" height="12" fill="${colour}"/>${text(at + 17, 45, "start", name)}`;
  });
  const seconds = frames.length / FRAMES_A_SECOND;
  const tick = [1, 5, 10, 30, 60, 300, 1800].find((it) => seconds / it <= 12) ?? 21_600;
  const marks = (last: number, gap: number): number[] =>
    Array.from({ length: last / gap + 1 }, (_, index) => index * gap);

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${left + width + 24} ${top + height + 32}" font-family="sans-serif" font-size="13" fill="#333">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<g font-size="15" font-weight="bold">${text(left, 24, "start", "Modelled frame time, in milliseconds")}</g>`,
    text(left, 45, "start", step > 1 ? `The slowest of every ${step} frames` : "Every frame"),
    ...marks(ceiling, 5).map((ms) => rule(ms, 'stroke="#ddd"') + text(left - 8, +y(ms) + 4, "end", `${ms}`)),
    ...marks(seconds, tick).map((it) => text(x(it * FRAMES_A_SECOND), top + height + 20, "middle", `${it} s`)),
    ...areas,
    ...legend,
    rule(FRAME_MS, 'stroke="#c33" stroke-dasharray="6 4"'),
    `<g fill="#c33">${text(left + width, +y(FRAME_MS) - 6, "end", "60 frames a second")}</g>`,
    "</svg>\n",
  ].join("\n");
}
