import type { Game } from "../../../kit/game";
import type { Ship } from "../ship";
import type { Autopilot } from "../../../kit/declaration";
import { shipOf } from "../quarter";
import type { World } from "../tuning";
import { Dodger } from "./dodger";
import { Eyes } from "./eyes";
import { Gunner } from "./gunner";
import { Hands } from "./hands";
import { Sight } from "./sight";
import { BEST, SPORTING } from "./skill";

/**
 * Plays a game as a person would: it only looks at the mix, and works the stick. To be cheap in every frame it does
 * one thing at a time. Each decision stands for a few ticks, and it spends those looking around.
 */
export class Pilot implements Autopilot {
  private readonly gunner: Gunner;
  private readonly dodger: Dodger;
  private readonly eyes: Eyes;
  private readonly hands: Hands;
  private readonly ship: Ship;

  constructor(game: Game, player = game.world.players[0], stick = player.stick) {
    const world = game.world as World;
    const ship = shipOf(game, player.index);
    const sight = new Sight(ship, world.field);
    const skill = player.isPerson ? BEST : SPORTING;
    this.eyes = new Eyes(game.mix, sight, world.players[1 - player.index], skill.truce);
    this.gunner = new Gunner(world, game.mix, ship, sight, this.eyes, skill);
    this.dodger = new Dodger(sight, this.eyes, world.random, skill.jumpOdds);
    this.hands = new Hands(stick);
    this.ship = ship;
  }

  fly(): void {
    const gunner = this.gunner;
    const dodger = this.dodger;
    gunner.wait--;
    if (!this.ship.inMix) gunner.buttons = dodger.buttons = 0;
    else if ((this.eyes.threat || dodger.buttons) && --dodger.wait <= 0) dodger.decide();
    else if (gunner.wait <= 0) gunner.decide();
    else this.eyes.scan();
    this.hands.hold(gunner.buttons | dodger.buttons);
  }
}
