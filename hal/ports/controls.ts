export type Control =
  "left" | "right" | "thrust" | "fire" | "hyperspace" | "start1" | "start2" | "coin" | "service" | "slam";

export interface Switch {
  readonly name: string;
  /** The one bit, below bit 31, that stands for this switch in `SwitchPort.read()`. */
  readonly mask: number;
  readonly controls: readonly Control[];
  /** It is closed at rest. Its bit is still set while it is closed; `Input` gives it as any other. */
  readonly normallyClosed?: boolean;
  /** A coin switch that pays once a press, however long that is held. */
  readonly pushButton?: boolean;
  /** No hardware remembers its moves, so `SwitchPort.moved` never gives it. */
  readonly unlatched?: boolean;
}

/** Switches that, held together, work another control in place of their own. */
export interface Chord {
  readonly switches: readonly string[];
  readonly control: Control;
  readonly holdMs?: number;
}

/** What a cabinet has to be played with. It is plain JSON. */
export interface Wiring {
  readonly switches: readonly Switch[];
  readonly chords: readonly Chord[];
  /** The counts in one turn of the spinner. Absent if there is none. */
  readonly countsPerTurn?: number;
}

/** A live value for the switch test, in capitals: a label of 14 characters at most, and a value of 10. */
export interface Reading {
  readonly label: string;
  readonly value: string;
}

export interface SwitchPort extends Wiring {
  /** The switches closed at this instant, bounce and all, or -1 if the look has failed. Never throws. */
  readonly read: () => number;
  /**
   * The switches that a latch has seen move since the last call, even if they have moved back. The moves of those
   * outside `exact` may wait for the next call.
   */
  readonly moved?: (exact: number) => number;
  /** A look waits for a bus, and takes a good part of a millisecond. */
  readonly slow?: boolean;
  /** The spinner's counts since power-on, clockwise, as an int32 that wraps. */
  spun?(): number;
  /** What the analogue pins and the Nunchuk read. It allocates, so it is for the switch test alone. */
  readings?(): readonly Reading[];
}

/** What the switches did since the last tick, debounced. Control bits are in src/cabinet/buttons.ts. */
export interface Input {
  /** Controls that are down. A press shorter than a tick is held for one. */
  readonly held: number;
  /** Controls that went down, once a press. */
  readonly pressed: number;
  /** The spinner's counts, clockwise. */
  readonly spin: number;
  /** Coins accepted. */
  readonly coins: number;
  /** Masks of the switches that are closed, for the switch test. */
  readonly closed: number;
  /** Masks of the switches that have been closed for so long that they are ignored until they open. */
  readonly stuck: number;
}

/** The one sampler of every host, over its switch port. */
export interface Sampler {
  /** Looks at the switches, and returns the clock. The host calls it at least every 4 ms. */
  readonly sample: () => number;
  /** Looks, unless that was done a moment ago. It is for work that can outlast 4 ms to call often. */
  readonly glance: () => void;
  /** Once a tick. The result is one object, overwritten by the next call. */
  read(): Input;
}
