import type { Game } from "../../../kit/game";
import type { Ship } from "../ship";
import type { Autopilot } from "../../../kit/declaration";
import { shipOf } from "../quarter";
import type { World } from "../tuning";
import type { Stick } from "../../../kit/player";
import { seconds } from "../../../kit/units";
import { Dodger } from "./dodger";
import { Eyes } from "./eyes";
import { Gunner } from "./gunner";
import { Sight } from "./sight";

/** How well the pilot flies. Times are in ticks. */
export interface Skill {
  /** Between two shots. */
  readonly reload: number;
  /** Each shot, except at what is about to hit it, is aimed up to so many units wide, along either axis. */
  readonly spread: number;
  /** It leaves the other player's ship alone for so long after that arrives. */
  readonly truce: number;
  /** It is quick enough for one jump in so many. */
  readonly jumpOdds: number;
}

const BEST: Skill = Object.freeze({ reload: 10, spread: 0, truce: 0, jumpOdds: 1 });

/** Against a person. At its best it would shoot most people down three times in half a minute. */
const SPORTING: Skill = Object.freeze({ reload: 32, spread: 36, truce: seconds(12), jumpOdds: 2 });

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

const EVERY_BYTE = 0x01010101;

/** Works the stick no faster than a person could: a button that is let go stays up for four ticks. */
class Hands {
  /** What was held in each of the last four ticks, a byte for each, the latest lowest. */
  private history = 0;

  constructor(private readonly stick: Stick) {}

  hold(wanted: number): void {
    const history = this.history;
    if (history === wanted * EVERY_BYTE) return;
    const held = wanted & (history | ~((history >> 8) | (history >> 16) | (history >> 24)));
    this.stick.held = held;
    this.stick.pressed = held & ~history;
    this.history = (history << 8) | held;
  }
}
