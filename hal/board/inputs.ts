import type { Chord, Control } from "../ports";

/** What a board's player and coins can work. */
export interface BoardInputs {
  /** By name. A switch that lists no controls works the control that it is named after. */
  readonly switches: Readonly<Record<string, BoardSwitch>>;
  readonly chords?: readonly Chord[];
  readonly expander?: BoardExpander;
  readonly nunchuk?: I2cPins;
  readonly spinner?: BoardSpinner;
}

/** Anything that is either on or off. It has exactly one of `pin`, `expanderPin`, `analogPin` and `nunchuk`. */
export interface BoardSwitch {
  readonly pin?: number;
  readonly expanderPin?: number;
  /** An axis of an analogue stick, or a resistor ladder. Several switches share it, each with its own `range`. */
  readonly analogPin?: number;
  /** The readings of `analogPin` that close the switch: from and to, in per cent of full scale. */
  readonly range?: readonly [number, number];
  readonly nunchuk?: NunchukPart;
  readonly controls?: readonly Control[];
  /** Where the closed switch connects its `pin` or `expanderPin`. The default is ground. */
  readonly to?: "ground" | "3v3";
  /** The resistor that holds the pin while the switch is open. The default is the chip's own. */
  readonly pull?: "internal" | "external";
  /** It is closed at rest, and opens to work. */
  readonly normallyClosed?: boolean;
  /** A coin switch that is a button: it pays once a press, however long that is held. */
  readonly pushButton?: boolean;
}

export type NunchukPart = "left" | "right" | "up" | "down" | "c" | "z";

export interface I2cPins {
  readonly sda: number;
  readonly scl: number;
}

export interface BoardExpander extends I2cPins {
  readonly chip: "mcp23017" | "mcp23008" | "pcf8574" | "pcf8575";
  readonly address: number;
}

/** A quadrature encoder. If it turns the ship the wrong way, swap `a` and `b`. */
export interface BoardSpinner {
  readonly a: number;
  readonly b: number;
  /** Of one output, as its maker states it. Each pulse is four counts. */
  readonly pulsesPerTurn: number;
}
