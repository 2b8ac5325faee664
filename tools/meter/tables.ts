/** The bench's figures as text. The tables are Markdown, so the docs can take them as they are. */
import type { Comparison } from "./comparison";
import { COUNTS } from "./frames";
import { type Figures, sum } from "./figures";
import type { FunctionCost, Measurement } from "./measure";
import type { Outcome } from "./targets";
import type { Verdict } from "./verdict";

type Cell = string | number;

const PROFILE_ROWS = 40;

const ms = (value: number): string => (Number.isNaN(value) ? "-" : value.toFixed(2));

/** The first column is set left, and the rest right. */
function table(title: string, head: string[], rows: Cell[][]): string {
  const textOf = (cell: Cell): string => cell.toLocaleString("en-US", { maximumFractionDigits: 4 });
  const cells = [head, ...rows].map((row) => row.map(textOf));
  const widths = head.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  const rule = widths.map((width, column) => "-".repeat(width - 1) + (column ? ":" : "-"));
  cells.splice(1, 0, rule);
  const lines = cells.map((row) => row.map((cell, column) => cell[column ? "padStart" : "padEnd"](widths[column])));
  return `${title}\n\n${lines.map((row) => `| ${row.join(" | ")} |\n`).join("")}`;
}

export function sceneTables(scenes: readonly Figures[]): string[] {
  const each = (cells: (it: Figures) => Cell[]): Cell[][] => scenes.map((it) => [it.name, ...cells(it)]);
  return [
    table(
      "Modelled milliseconds from a tick to its last pixel, each core's mean busy time, and the longest gap between polls.",
      ["scene", "frames", "median", "p99", "max", "late", "dropped", "drifters waited", "core 0", "core 1", "gap"],
      each((it) => [
        it.frames,
        ...[it.ms.median, it.ms.p99, it.ms.max].map(ms),
        ...[it.lateFrames, it.droppedFrames, it.driftersWaited],
        ...it.cores.map((core) => ms(core.busyMs.mean)),
        ms(it.sampleGapMs),
      ]),
    ),
    table(
      "Counted on both cores: the median and the most Xtensa instructions in a frame, soft-float calls and memory.",
      ["scene", "rules", "max", "script", "max", "floatOps", "heapBytes"],
      each((it) => [it.rules.median, it.rules.max, it.script.median, it.script.max, it.floatOps, it.heapBytes]),
    ),
    table(
      "What the median frame sends, and the number of the slowest frame.",
      ["scene", "rectangles", "pixels", "worst frame"],
      each((it) => [it.rectangles.median, it.pixels.median, `${it.worstFrame?.frame ?? ""}`]),
    ),
  ];
}

/** What an author needs of the scenes, and of the verdict all but its sentence. */
export function verdictTables(scenes: readonly Figures[], { worst }: Verdict): string[] {
  const times = table(
    "Modelled milliseconds from a tick to its last pixel. A frame is late after 16.67.",
    ["scene", "frames", "median", "p99", "max", "late", "dropped"],
    scenes.map((it) => [it.name, it.timedFrames, ...Object.values(it.ms).map(ms), it.lateFrames, it.droppedFrames]),
  );
  if (!worst) return [times];
  const where =
    `It is worst from second ${worst.second} of ${worst.scene}, where a frame keeps ` +
    `the rules' core busy for ${ms(worst.rulesMs)} ms and the drawing core for ${ms(worst.drawingMs)}.`;
  const rows = worst.dearest.map((it) => [`${it.name} (${it.file})`, ms(it.ms), it.calls.toFixed(1)]);
  const title = `${where}\nThe game's own dearest functions there, with what they call:`;
  return [times, rows.length > 0 ? table(title, ["function", "ms a frame", "calls"], rows) : `${where}\n`];
}

export function idleNotes(scenes: readonly Figures[]): string[] {
  const names = scenes.filter((it) => it.idle).map((it) => it.name);
  if (names.length === 0) return [];
  return [
    `An idle game was metered in ${names.join(", ")}: it has no demo, so nobody played it. ` +
      "Give the game a demo, or meter a recording of it being played.\n",
  ];
}

export function floatTable(users: readonly FunctionCost[]): string[] {
  const title =
    "These functions use floating point in a frame, which the ESP32 does in software. XS uses it for a closure, a subclass " +
    "with no constructor of its own, a product past 31 bits, -x, >>>, a division, and all of Math but imul, min and max.";
  const rows = users.map(({ name, file, floatOps }) => [file ? `${name} (${file})` : name, floatOps]);
  return rows.length > 0 ? [table(title, ["function", "soft-float calls"], rows)] : [];
}

export function comparisonTables({ baseline, rubble, ratios, growth }: Comparison): string[] {
  const medians = (it: Figures): Cell[] => [it.rules.median, it.script.median, it.pixels.median, ms(it.ms.median)];
  return [
    table(
      `Medians over ${baseline.frames} frames of full.`,
      ["", "rules", "script", "pixels", "ms"],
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

export function targetTable(outcomes: readonly Outcome[]): string[] {
  const rows = outcomes.map((it) => [it.figure, it.limit, it.reached, it.scene, it.met ? "met" : "MISSED"]);
  return rows.length > 0 ? [table("Targets.", ["figure", "limit", "reached", "on", ""], rows)] : [];
}

/** The dearest functions, those that take a fiftieth of the time with their callees, and any that used soft float. */
export function profileTable(scene: string, functions: readonly FunctionCost[], frames: number): string {
  const fiftieth = sum(functions.map((it) => it.own)) / 50;
  const rows = functions
    .toSorted((a, b) => b.own - a.own)
    .filter((it, rank) => rank < PROFILE_ROWS || it.floatOps > 0 || it.all > fiftieth)
    .map(({ name, core, own, all, calls, floatOps }) => [
      name,
      core,
      Math.round(own / frames),
      Math.round(all / frames),
      (calls / frames).toFixed(2),
      Math.round(own / (calls || 1)),
      floatOps,
    ]);
  const title = `${scene}: instructions a frame, over ${frames}.`;
  return table(title, ["function", "core", "own", "with callees", "calls", "own a call", "floatOps in all"], rows);
}

export function framesCsv(measurements: readonly Measurement[]): string {
  const heads = ["scene", "frame", "screen", "ms", "handOverMs", "dropped", "driftersWaited", "erasedFlash"];
  const rows = measurements.flatMap(({ scene, frames }) =>
    frames.map((it) => [
      csvText(scene.name),
      ...[it.tick, it.screen, it.ms ?? "", it.handOverMs, it.dropped, +it.driftersWaited, +it.erasedFlash],
      ...it.cores.flatMap((counts) => COUNTS.map((count) => counts[count])),
    ]),
  );
  const counts = [0, 1].flatMap((core) => COUNTS.map((count) => `${count}${core}`));
  return [[...heads, ...counts], ...rows].map((row) => `${row.join(",")}\n`).join("");
}

/** A spreadsheet would run text that starts like a formula, even in quotes, so an apostrophe goes before it. */
function csvText(text: string): string {
  return `"${text.replace(/^(?=[=+\-@\t\r])/, "'").replaceAll('"', '""')}"`;
}
