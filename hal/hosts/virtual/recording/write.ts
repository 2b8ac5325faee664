import { CATALOGUE } from "../../games";
import { outputLines } from "./output-lines";
import type { Hardware, Move, Recording } from "./recording";
import { wiringLines } from "./wiring-lines";
import { wordOf } from "./words";

/** The text that `parseRecording` reads back as the same recording. */
export function writeRecording({ seed, settings, flash, edges, end, ...hardware }: Recording): string {
  let text = `seed ${seed >>> 0}\n${hardwareLines(hardware)}`;
  for (const { name } of CATALOGUE.ownGames) text += `game ${name}\n`;
  for (const [name, value] of Object.entries(settings)) text += `set ${name} ${value}\n`;
  for (const [key, hex] of Object.entries(flash)) text += `flash ${key} ${hex}\n`;
  for (const move of edges) text += lineOf(move);
  return `${text}${end} end\n`;
}

export function hardwareLines({ panel, wiring, outputs }: Hardware): string {
  const panelLine = panel && `panel ${panel.width} ${panel.height}\n`;
  return [panelLine, wiring && wiringLines(wiring), outputs && outputLines(outputs)].join("");
}

export function lineOf(move: Move): string {
  if ("spin" in move) return `${move.ms} spin ${move.spin}\n`;
  return `${move.ms} ${wordOf(move.control)} ${move.down ? "down" : "up"}\n`;
}
