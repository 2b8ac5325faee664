/** A cabinet's report, as text to paste into an issue. */
import { LATE_MS } from "../../src/cabinet/frame-times";
import type { CabinetReport } from "../../src/cabinet/link";

export function reportText(report: CabinetReport): string {
  const { about, settings, problems, restarts, lastFault, freeMemory, frameTimes } = report;
  const { frames, median, p99, worst, late } = frameTimes;
  const measured = `median ${median} ms, 99th percentile ${p99} ms, worst ${worst} ms; ${late} of ${frames} took ${LATE_MS} ms or more`;
  const lines = {
    ...about,
    Problems: problems.join("; ") || "none",
    Restarts: restarts,
    "Last fault": lastFault || "none",
    "Free memory": freeMemory === undefined ? "not known" : `${freeMemory} bytes`,
    "Frame times of the last game": frames ? measured : "no game has been played",
    Settings: Object.entries(settings)
      .flatMap(([name, value]) => (value === "" ? [] : `${name} ${value}`))
      .join(", "),
  };
  return Object.entries(lines)
    .map(([label, value]) => `- ${label}: ${value}\n`)
    .join("");
}
