import type { Angle } from "../core/angle";
import { Scorecard } from "./scorecard";

/** A player's controls for one tick. Buttons are bits. A person and a demo work the same ones. */
export class Stick {
  held = 0;
  /** Went down in this tick. */
  pressed = 0;
  /** How far a spinner has turned in this tick, clockwise. */
  spin: Angle = 0;

  /** Holds these buttons for a tick and lets go of the rest. Those that were up count as pressed. */
  hold(buttons: number): void {
    this.pressed = buttons & ~this.held;
    this.held = buttons;
  }
}

/** The colours of two who play at once. One who plays alone is white. */
export const PLAYER_COLOURS = Object.freeze(["cyan", "amber"] as const);

export type PlayerColour = "white" | (typeof PLAYER_COLOURS)[number];

/** Makes something, such as a look, in each colour that a player can have. `suffix` keeps their names apart. */
export function inPlayerColours<T>(
  make: (colour: PlayerColour, suffix: string) => T,
): Readonly<Record<PlayerColour, T>> {
  return Object.freeze({ white: make("white", ""), cyan: make("cyan", "Cyan"), amber: make("amber", "Amber") });
}

/** One side in a game. */
export class Player {
  readonly stick = new Stick();
  readonly scorecard: Scorecard;

  constructor(
    /** 0, or 1 for the second of two who play at once. */
    readonly index: number,
    readonly colour: PlayerColour,
    /** False for a side that nobody has paid for, which the game's demo plays. */
    readonly isPerson: boolean,
    ships: number,
    bonus: number,
  ) {
    this.scorecard = new Scorecard(ships, bonus);
  }
}
