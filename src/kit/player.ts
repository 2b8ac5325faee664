/** The players of a game, and the world that holds them. */
import type { Angle } from "../core/angle";
import type { Field } from "../core/field";
import { clamp } from "../core/fixed";
import type { Random } from "../core/random";
import type { Cues } from "./assets";

/** What the objects of one game share. It holds no rule, and none of the objects. */
export interface World<Tuning = unknown> {
  readonly field: Field;
  /** The game's numbers for the tuning that the operator chose. */
  readonly tuning: Tuning;
  /** The random numbers for rules. */
  readonly random: Random;
  /** The random numbers for looks, so that a change of look never changes a game. */
  readonly whim: Random;
  readonly cues: Cues;
  /** One, or two who play at once. */
  readonly players: readonly Player[];
  // These two are the first player's.
  readonly stick: Stick;
  readonly scorecard: Scorecard;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the kit cannot name the classic numbers, which every game has
export type AnyWorld = World<any>;

/** One side in a game. */
export class Player {
  readonly stick = new Stick();

  constructor(
    /** 0, or 1 for the second of two who play at once. */
    readonly index: number,
    readonly colour: PlayerColour,
    /** False for a side that nobody has paid for, which the game's demo plays. */
    readonly isPerson: boolean,
    readonly scorecard: Scorecard,
  ) {}
}

/** A player's controls for one tick. Buttons are bits. A person and a demo work the same ones. */
export class Stick {
  held = 0;
  /** The buttons that went down in this tick. */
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

export const TOP_SCORE = 9_999_990;

/** A player's score and stock of lives, and what the game has said of their turn. The cabinet only reads it. */
export class Scorecard {
  // To change the first two, add a `Score` to the mix.
  score = 0;
  /** Lives, counting the one in play. */
  ships: number;
  /** True from `startLife` until that life is lost or the turn ends. */
  inPlay = false;
  /** How many turns have ended. */
  turns = 0;
  outcome: "won" | "lost" | undefined = undefined;
  /** The last wave that came. A game adds to it as it likes. */
  wave = 0;
  /** The game is over, and nothing more is added. */
  final = false;
  private nextBonus: number;

  constructor(
    ships: number,
    /** Points for each extra life, or 0 for none. */
    private readonly bonus: number,
    /** What the screen says while a life is awaited. */
    public waitingMessage: string | undefined,
  ) {
    this.ships = ships;
    this.nextBonus = bonus || TOP_SCORE + 1;
  }

  /** The lives that are not in play. */
  get spare(): number {
    return this.inPlay && this.ships > 0 ? this.ships - 1 : this.ships;
  }

  startLife(): void {
    this.inPlay = true;
  }

  /** Lets the other player have a go, if two are taking turns. Losing a life does so too. */
  endTurn(): void {
    this.inPlay = false;
    this.turns++;
  }

  /** Ends the game, for everyone in it. */
  win(): void {
    this.outcome ??= "won";
  }

  /** Ends this player's game, however many lives are left. */
  lose(): void {
    if (this.outcome) return;
    this.outcome = "lost";
    this.ships = 0;
  }

  /** Only a Score may call this. Returns whether a life was gained. */
  add(points: number, lives: number): boolean {
    if (this.final) return false;
    this.score = clamp(this.score + points, 0, TOP_SCORE);
    if (this.outcome) return false;
    let earned = 0;
    for (; this.score >= this.nextBonus; this.nextBonus += this.bonus) earned++;
    const ships = this.ships + lives + earned;
    this.ships = ships > 0 ? ships : 0;
    if (lives < 0) this.endTurn();
    return earned > 0 || lives > 0;
  }
}
