import type { Signal } from "../ports";

/** The keys of `config.board` that say what the board lights or drives. */
export interface BoardOutputs {
  readonly outputs?: Readonly<Partial<Record<Signal, BoardOutput>>>;
  /** Pins that hold one level from start-up, such as a chip select or a power switch that the board needs. */
  readonly fixedPins?: readonly FixedPin[];
  readonly marquee?: BoardMarquee;
}

export interface BoardOutput {
  readonly pin: number;
  /** The level that turns it on. The default is high. */
  readonly on?: "high" | "low";
}

export interface FixedPin {
  readonly pin: number;
  readonly level: "high" | "low";
}

/** A strip of WS2812 lights. */
export interface BoardMarquee {
  readonly pin: number;
  /** 1 to `MOST_PIXELS`. */
  readonly pixels: number;
  /** The cap, in percent of full power. A pixel takes 60 mA at full white. */
  readonly brightness?: number;
  /** The order of a pixel's bytes on the wire. The default is GRB. */
  readonly order?: "GRB" | "RGB" | "BRG" | "GRBW";
}

export const SIGNALS: readonly Signal[] = Object.freeze(["start1Lamp", "start2Lamp", "coinCounter", "amplifier"]);

/** A metre of the densest strip. */
export const MOST_PIXELS = 144;

export const DEFAULT_BRIGHTNESS = 20;

export function signalsOf({ outputs }: BoardOutputs): Signal[] {
  return SIGNALS.filter((signal) => outputs?.[signal]);
}
