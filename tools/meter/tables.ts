/** The bench's figures as text. The tables are Markdown, so the docs can take them as they are. */
import type { Comparison } from "./comparison";
import type { Figures, Times } from "./figures";
import { COUNTS } from "./frame";
import type { FunctionCost, Measurement } from "./measure";
import { timeOf } from "./model";
import type { Verdict } from "./targets";

type Cell = string | number;

const PROFILE_ROWS = 40;

const ms = (value: number): string => value.toFixed(2);
const times = ({ ms: { median, p99, max }, lateFrames }: Times): Cell[] => [ms(median), ms(p99), ms(max), lateFrames];

/** The first column is set left, and the rest right. */
function table(title: string, head: string[], rows: Cell[][]): string {
  const cells = [head, ...rows].map((row) => row.map((cell) => cell.toLocaleString("en-US")));
  const widths = head.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  cells.splice(
    1,
    0,
    widths.map((width, column) => (column ? "-".repeat(width - 1) + ":" : "-".repeat(width))),
  );
  const lines = cells.map((row) => row.map((cell, column) => cell[column ? "padStart" : "padEnd"](widths[column])));
  return `${title}\n\n${lines.map((row) => `| ${row.join(" | ")} |\n`).join("")}`;
}

export function sceneTables(scenes: readonly Figures[]): string[] {
  const each = (cells: (it: Figures) => Cell[]): Cell[][] => scenes.map((it) => [it.name, ...cells(it)]);
  return [
    table(
      "Xtensa instructions a frame, counted. Milliseconds, modelled at 2.1 cycles an instruction and a 40 MHz bus.",
      ["scene", "frames", "rules", "max", "script", "max", "ms", "p99", "max", "late", "floatOps", "heapBytes"],
      each((it) => [
        it.frames,
        it.rules.median,
        it.rules.max,
        it.script.median,
        it.script.max,
        ...times(it),
        it.floatOps,
        it.heapBytes,
      ]),
    ),
    table(
      "The worst frame in ms; then the collections and the longest wait between two looks at the switches.",
      ["scene", "frame", "script", "raster", "bus", "rectangles", "collected", "collections", "dearest", "gap ms"],
      each(({ worstFrame: it, collections, sampleGapMs }) => [
        `${it.frame}`,
        ...[it.scriptMs, it.rasterMs, it.busMs].map(ms),
        it.rectangles,
        it.collections ? "yes" : "no",
        collections.count,
        collections.maxInstructions,
        ms(sampleGapMs),
      ]),
    ),
    table(
      "The same counts on other machines.",
      ["scene", "ms at 3.0 cycles", "p99", "max", "late", "ms at 80 MHz", "p99", "max", "late"],
      each((it) => [...times(it.at3Cycles), ...times(it.at80MHz)]),
    ),
    ...scenes
      .filter((it) => it.floatOps > 0)
      .map((it) => `${it.name}: soft float in frames ${it.floatFrames.join(", ")}. --profile names the functions.\n`),
  ];
}

export function comparisonTables({ baseline, rubble, ratios, growth }: Comparison): string[] {
  const medians = (it: Figures): Cell[] => [it.rules.median, it.script.median, ms(it.busMs.median), ms(it.ms.median)];
  return [
    table(
      `Medians over the first ${baseline.frames} frames of full.`,
      ["", "rules", "script", "bus ms", "ms"],
      [
        ["all pairs, whole screen", ...medians(baseline)],
        ["Rubble", ...medians(rubble)],
        ["ratio", ...Object.values(ratios).map((ratio) => ratio.toFixed(1))],
      ],
    ),
    table(
      "The rules' median as the rocks multiply.",
      ["rocks", "Rubble", "all pairs", "ratio"],
      growth.map(({ rocks, rules, allPairs }) => [rocks, rules, allPairs, (allPairs / rules).toFixed(1)]),
    ),
  ];
}

export function targetTable(verdicts: readonly Verdict[]): string {
  const rows = verdicts.map((it) => [it.figure, it.limit, it.reached, it.scene, it.met ? "met" : "MISSED"]);
  return table("Targets.", ["figure", "limit", "reached", "on", ""], rows);
}

/** The dearest functions, and any that used soft float. */
export function profileTable(title: string, functions: readonly FunctionCost[], frames: number): string {
  const rows = functions
    .toSorted((a, b) => b.own - a.own)
    .filter(
      (it, rank) =>
        rank < PROFILE_ROWS || it.floatOps > 0 || it.all > functions.reduce((sum, f) => sum + f.own, 0) / 50,
    )
    .map(({ name, own, all, calls, floatOps }) => [
      name,
      Math.round(own / frames),
      Math.round(all / frames),
      (calls / frames).toFixed(2),
      Math.round(own / calls),
      floatOps,
    ]);
  return table(title, ["function", "own", "with callees", "calls", "own a call", "floatOps in all"], rows);
}

export function framesCsv(measurements: readonly Measurement[]): string {
  const rows = measurements.flatMap(({ scene, frames }) =>
    frames.map((frame, index) => {
      const name = `"${scene.name.replaceAll('"', '""')}"`;
      return [name, index, frame.screen, timeOf(frame).total.toFixed(3), ...COUNTS.map((count) => frame[count])];
    }),
  );
  return [["scene", "frame", "screen", "ms", ...COUNTS], ...rows].map((row) => `${row.join(",")}\n`).join("");
}
