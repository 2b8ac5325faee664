import type { Game } from "../game/game";
import { FIRE, LEFT, type Stick } from "../game/stick";

/** Plays a game by working its stick. For now it only turns and fires. */
export class Pilot {
  private ticks = 0;

  constructor(
    private readonly game: Game,
    private readonly stick: Stick,
  ) {}

  /** Called before each tick of the game. */
  fly(): void {
    this.stick.pressed = this.game.shipInPlay && (++this.ticks & 15) === 0 ? FIRE : 0;
    this.stick.held = LEFT | this.stick.pressed;
  }
}
