import { Thing } from "../../core/thing";
import type { Transaction } from "../../core/transaction";
import type { Game } from "../../kit/game";
import { Controls } from "./controls";
import { SaucerMaker } from "./saucer-maker";
import { ScoreKeeper } from "../../kit/score";
import { Ship } from "./ship";
import { ShipChecker } from "./ship-checker";
import { Thumper } from "./thumper";
import { WaveChecker } from "./wave-checker";
import type { World } from "./tuning";

/** Clears the mix and drops in the objects that make a game. */
export class Quarter extends Thing {
  /** One for each player. */
  readonly ships: readonly Ship[];

  constructor(
    protected readonly world: World,
    readonly ship = new Ship(world),
    second = world.players.length > 1 ? new Ship(world, world.players[1]) : undefined,
  ) {
    super();
    this.ships = second ? [ship, second] : [ship];
  }

  override update(transaction: Transaction): void {
    transaction.clear();
    this.dropIn(transaction);
  }

  protected dropIn(transaction: Transaction): void {
    const { world, ships } = this;
    for (const { player } of ships) transaction.add(new Controls(world, player));
    transaction.add(new ScoreKeeper(world));
    for (const ship of ships) transaction.add(new ShipChecker(world, ship));
    transaction.add(new WaveChecker(world));
    transaction.add(new SaucerMaker(world));
    transaction.add(new Thumper(world.cues));
  }
}

/** Whether a game has a Quarter, and flies its ship. Ask after the first tick. */
export function fliesShip(game: Game): boolean {
  return (game.quarter as Partial<Quarter>).ship?.inUse === true;
}

/** A player's ship, for those who look on from outside the mix, such as the pilot. */
export function shipOf(game: Game, player = 0): Ship {
  return (game.quarter as Quarter).ships[player];
}
