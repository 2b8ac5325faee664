import { clamp } from "../core/fixed";

export const TOP_SCORE = 9_999_990;

/** A player's score and stock of lives, and what the game has said of their turn. The cabinet only reads it. */
export class Scorecard {
  // To change the first two, add a `Score` to the mix.
  score = 0;
  /** Lives, counting the one in play. */
  ships: number;
  /** From `startLife` until that life is lost or the turn ends. */
  inPlay = false;
  /** How many turns have ended. */
  turns = 0;
  outcome: "won" | "lost" | undefined = undefined;
  /** The last wave that came. A game adds to it as it likes. */
  wave = 0;
  /** What the screen says while a life is awaited. */
  waitingMessage: string | undefined = undefined;
  /** The game is over, and nothing more is added. */
  final = false;
  private nextBonus: number;

  constructor(
    ships: number,
    /** Points for each extra life, or 0 for none. */
    private readonly bonus: number,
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

  /** For a Score alone. Returns whether a life was gained. */
  add(points: number, lives: number): boolean {
    if (this.final) return false;
    const score = (this.score = clamp(this.score + points, 0, TOP_SCORE));
    if (this.outcome) return false;
    let earned = 0;
    for (; score >= this.nextBonus; this.nextBonus += this.bonus) earned++;
    const ships = this.ships + lives + earned;
    this.ships = ships > 0 ? ships : 0;
    if (lives < 0) this.endTurn();
    return earned > 0 || lives > 0;
  }
}
