import { CATALOGUE } from "../../games";
import { hardwareLines } from "./hardware-lines";
import { LARGEST_RECORDING_MB, LONGEST_RECORDING_MS, type Move, type Recording } from "./recording";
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

function lineOf(move: Move): string {
  if ("spin" in move) return `${move.ms} spin ${move.spin}\n`;
  return `${move.ms} ${wordOf(move.control)} ${move.down ? "down" : "up"}\n`;
}

/** Of the edges' lines. It leaves room for the flash, and for the frame that passes it. */
const MOST_BYTES = (LARGEST_RECORDING_MB - 2) * 2 ** 20;
const FRAME_MS = 17;

/** Collects a live session's edges for as long as they make a recording that `parseRecording` accepts. */
export class Recorder {
  /** Where `recordEdges` should put them. */
  readonly edges: Move[] = [];
  /** The recording has reached a limit, and later frames are not in it. */
  full = false;
  private end = 0;
  private kept = 0;
  private bytes = 0;

  /** Called after each frame, with the time at which a cut would leave that frame the last. */
  reach(end: number): void {
    if (this.full) this.edges.length = this.kept;
    else {
      this.end = end;
      while (this.kept < this.edges.length) this.bytes += lineOf(this.edges[this.kept++]).length;
      this.full = end + FRAME_MS > LONGEST_RECORDING_MS || this.bytes >= MOST_BYTES;
    }
  }

  get tape(): Pick<Recording, "edges" | "end"> {
    return { edges: this.edges.slice(0, this.kept), end: this.end };
  }
}
