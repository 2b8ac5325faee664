import { LARGEST_RECORDING_MB, type Edge, LONGEST_RECORDING_MS, type Recording } from "./recording";

/** No edge takes more than 26 bytes as a line, which leaves room for the flash. */
const MOST_EDGES = (LARGEST_RECORDING_MB * 2 ** 20) / 32;
const FRAME_MS = 17;

/** Collects a live session's edges for as long as they make a recording that `parseRecording` accepts. */
export class Recorder {
  /** Where `recordEdges` should put them. */
  readonly edges: Edge[] = [];
  /** The recording has reached a limit, and later frames are not in it. */
  full = false;
  private end = 0;
  private kept = 0;

  /** Called after each frame, with the time at which a cut would leave that frame the last. */
  reach(end: number): void {
    if (this.full) this.edges.length = this.kept;
    else {
      this.end = end;
      this.kept = this.edges.length;
      this.full = end + FRAME_MS > LONGEST_RECORDING_MS || this.kept >= MOST_EDGES;
    }
  }

  get tape(): Pick<Recording, "edges" | "end"> {
    return { edges: this.edges.slice(0, this.kept), end: this.end };
  }
}
