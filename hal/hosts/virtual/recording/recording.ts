import type { Size } from "../../../board/panel";
import type { Signal, Wiring } from "../../../ports";

/** A switch going down or up, `ms` after power-on. */
export interface Edge {
  readonly ms: number;
  /** The name of a switch, or of a control for whatever works it. */
  readonly control: string;
  readonly down: boolean;
}

/** The spinner turning by so many counts, clockwise. */
export interface Spin {
  readonly ms: number;
  readonly spin: number;
}

export type Move = Edge | Spin;

/** The outputs that a cabinet has. They add a row to its service menu. */
export interface FittedOutputs {
  readonly signals: readonly Signal[];
  readonly marqueePixels?: number;
}

/** As much of a board as bears on what its cabinet does. */
export interface Hardware {
  /** Absent for a switch for each control. */
  readonly wiring?: Wiring;
  /** The picture's size on the panel as it is mounted. Absent for `STANDARD_PANEL`. */
  readonly panel?: Size;
  /** Absent for none. */
  readonly outputs?: FittedOutputs;
}

/** All that decides what a cabinet does from power-on to power-off. With an array of edges it is plain JSON. */
export interface Recording extends Hardware {
  /** 32 bits. */
  readonly seed: number;
  /** By name: the operator's settings, and `pilot`. */
  readonly settings: Readonly<Record<string, string>>;
  /** By key, in hex: what the flash holds at power-on. */
  readonly flash: Readonly<Record<string, string>>;
  /** How long an erase of the flash stalls the firmware. Absent for flash that takes no time. */
  readonly writeMs?: number;
  /** In order of time. */
  readonly edges: Iterable<Move>;
  /** When the power is cut, in ms. */
  readonly end: number;
}

/** That of devkit-ili9341. */
export const STANDARD_PANEL: Size = Object.freeze({ width: 320, height: 240 });

export const LONGEST_RECORDING_HOURS = 72;
export const LONGEST_RECORDING_MS = LONGEST_RECORDING_HOURS * 3_600_000;
export const LARGEST_RECORDING_MB = 64;

/** Text that is not a recording. */
export class RecordingError extends Error {
  /** From 1. Absent when the fault is in the text as a whole. */
  readonly line: number | undefined;

  constructor(cause: string, line?: number) {
    super(cause);
    this.line = line;
  }

  /** The message as a compiler would give it: file, line and cause. */
  in(file: string): string {
    return `${file}${this.line ? `:${this.line}` : ""}: ${this.message}`;
  }
}

/** Throws if a file of this many bytes is too large, so that it need not be read. */
export function checkSize(bytes: number): void {
  if (bytes <= LARGEST_RECORDING_MB * 2 ** 20) return;
  throw new RecordingError(`This is larger than the limit for a recording, ${LARGEST_RECORDING_MB} MB.`);
}
