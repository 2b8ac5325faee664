export type Control =
  "left" | "right" | "thrust" | "fire" | "hyperspace" | "start1" | "start2" | "coin" | "service" | "slam";

export interface Switch {
  readonly name: string;
  /** The one bit, below bit 31, that stands for this switch in `SwitchPort.read()`. */
  readonly mask: number;
  readonly controls: readonly Control[];
}

/** Switches that, held together, work another control in place of their own. */
export interface Chord {
  readonly switches: readonly string[];
  readonly control: Control;
  readonly holdMs?: number;
}

export interface SwitchPort {
  readonly switches: readonly Switch[];
  readonly chords: readonly Chord[];
  /** The switches closed at this instant, bounce and all. Never throws and never allocates. */
  read(): number;
}

/** What the switches did since the last tick, debounced. Control bits are in src/cabinet/buttons.ts. */
export interface Input {
  /** Controls that are down. A press shorter than a tick is held for one. */
  readonly held: number;
  /** Controls that went down, once a press. */
  readonly pressed: number;
  /** Coins accepted. */
  readonly coins: number;
  /** The coin switch has not moved for 2 s. */
  readonly coinQuiet: boolean;
  /** Masks of the switches that are closed, for the switch test. */
  readonly closed: number;
  /** Masks of the switches that have been closed for so long that they are ignored until they open. */
  readonly stuck: number;
}
