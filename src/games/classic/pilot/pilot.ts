import type { Game } from "../../../kit/game";
import type { Ship } from "../ship";
import type { Stick } from "../../../kit/stick";
import { Dodger } from "./dodger";
import { Eyes } from "./eyes";
import { Gunner } from "./gunner";
import { Hands } from "./hands";
import { Track } from "./track";

/**
 * Plays a game as a person would: it only looks at the mix, and works the stick. To be cheap in every frame it does
 * one thing at a time. Each decision stands for a few ticks, and it spends those looking around.
 */
export class Pilot {
  private readonly gunner: Gunner;
  private readonly dodger: Dodger;
  private readonly eyes: Eyes;
  private readonly hands: Hands;
  private readonly ship: Ship;

  constructor(game: Game, stick: Stick) {
    const track = new Track(game);
    this.eyes = new Eyes(game, track);
    this.gunner = new Gunner(game, track, this.eyes);
    this.dodger = new Dodger(track, this.eyes);
    this.hands = new Hands(stick);
    this.ship = game.ship;
  }

  /** Called before each tick of the game. */
  fly(): void {
    const gunner = this.gunner;
    const dodger = this.dodger;
    gunner.wait--;
    if (!this.ship.inMix) gunner.buttons = dodger.buttons = 0;
    else if ((this.eyes.threat || dodger.buttons) && --dodger.wait <= 0) dodger.decide();
    else if (gunner.wait <= 0) gunner.decide();
    else this.eyes.glance();
    this.hands.hold(gunner.buttons | dodger.buttons);
  }
}
