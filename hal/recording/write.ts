import type { Recording } from "./recording";

/** The text that `parseRecording` reads back as the same recording. */
export function writeRecording({ seed, settings, flash, edges, end }: Recording): string {
  let text = `seed ${seed >>> 0}\n`;
  for (const [name, value] of Object.entries(settings)) text += `set ${name} ${value}\n`;
  for (const [key, hex] of Object.entries(flash)) text += `flash ${key} ${hex}\n`;
  for (const { ms, control, down } of edges) text += `${ms} ${control} ${down ? "down" : "up"}\n`;
  return `${text}${end} end\n`;
}
