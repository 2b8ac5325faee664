import type { Game } from "../game/game";
import type { Stick } from "../game/stick";
import { Dodger } from "./cockpit/dodger";
import { Eyes } from "./cockpit/eyes";
import { Gunner } from "./cockpit/gunner";
import { Hands } from "./cockpit/hands";
import { Track } from "./cockpit/track";

/**
 * Plays a game as a person would: it only looks at the mix, and works the stick. To be cheap in every frame it does
 * one thing at a time. Each decision stands for a few ticks, and it spends those looking around.
 */
export class Pilot {
  /** Called before each tick of the game. A closure, whose variables save 1,500 instructions over fields. */
  readonly fly: () => void;

  constructor(game: Game, stick: Stick) {
    const { ship } = game;
    const track = new Track(game);
    const eyes = new Eyes(game, track);
    const gunner = new Gunner(game, track, eyes);
    const dodger = new Dodger(track, eyes);
    const hands = new Hands(stick);
    let aiming = 0;
    let dodging = 0;
    let untilAim = 0;
    let untilDodge = 0;
    let moving = false;

    this.fly = () => {
      untilAim--;
      if (!ship.roster) aiming = dodging = 0;
      else if (--untilDodge <= 0 && (dodging || eyes.threat)) {
        dodging = dodger.decide();
        untilDodge = dodger.wait;
      } else if (untilAim <= 0) {
        aiming = gunner.decide();
        untilAim = gunner.wait;
      } else {
        eyes.glance();
        if (!moving) return;
      }
      moving = hands.hold(aiming | dodging);
    };
  }
}
