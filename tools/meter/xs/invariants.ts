import type { Status } from "../../../src/kit/status";
import { MOST_CREDITS } from "../../../src/cabinet/counting";
import type { Role } from "../../../src/core/nature";
import { MOST_ROCKS } from "../../../src/games/classic/asteroid";
import { PLAIN_GUN } from "../../../src/games/classic/gun";
import type { Game } from "../../../src/kit/game";
import { ASTEROID, SAUCER, SAUCER_MISSILE, SHIP, SHIP_MISSILE } from "../../../src/games/classic/kinds";
import { TOP_SCORE } from "../../../src/kit/player";

const MOST_THINGS = 100;
/** Ticks. A ship is due within 13 s of a death, and a wave 4 s after the last rock. */
const LONGEST_WAIT = 30 * 60;

/** The most of each kind, and how many more with a second player on the field. */
const LIMITS: readonly (readonly [Role<never>, number, number])[] = [
  [ASTEROID, MOST_ROCKS, 0],
  [SHIP, 1, 1],
  [SAUCER, 1, 0],
  [SHIP_MISSILE, PLAIN_GUN.mostMissiles, PLAIN_GUN.mostMissiles],
  [SAUCER_MISSILE, 2, 0],
];

export function assert(holds: boolean, complaint: string, value: number): void {
  if (!holds) throw new Error(`${complaint}: ${value}`);
}

function inRange(name: string, value: number, most: number): void {
  if (value !== (value | 0) || value < 0 || value > most) throw new Error(`${name} is out of range: ${value}`);
}

/** Counts and places are in range, and a game in play never stands waiting. */
export class GameChecker {
  private shipless = 0;
  private targetless = 0;

  check(game: Game, inPlay: boolean): void {
    const { mix } = game;
    const { width, height } = mix.field;
    const things = mix.members();
    let solids = 0;
    for (let i = 0; i < things.length; i++) {
      const { solid } = things[i];
      if (!solid) continue;
      solids++;
      solid.catchUp();
      inRange("a solid is off the field: its x", solid.x, width - 1);
      inRange("a solid is off the field: its y", solid.y, height - 1);
    }
    inRange("the number of objects", things.length, MOST_THINGS);
    const others = game.world.players.length - 1;
    for (const [kind, most, more] of LIMITS) inRange(kind.name, mix.count(kind), most + more * others);
    inRange("the score", game.scorecard.score, TOP_SCORE);
    inRange("the stock of ships", game.scorecard.ships, 5 + game.scorecard.score / 10_000);

    this.shipless = inPlay && !game.scorecard.inPlay ? this.shipless + 1 : 0;
    this.targetless = inPlay && game.scorecard.inPlay && solids === 1 ? this.targetless + 1 : 0;
    inRange("the wait for a ship", this.shipless, LONGEST_WAIT);
    inRange("the wait for something to shoot", this.targetless, LONGEST_WAIT);
  }
}

/** Keeps its own count: credits come only from coins, and go only on games. */
export class CreditChecker {
  games = 0;
  private credits = 0;
  private halfCredit = false;
  /** What each player of the present game paid. */
  private price = 0;
  /** How many players had a ship left as the service menu opened on their game. */
  private owed = 0;
  private before: Pick<Status, "coinage" | "players" | "screen">;

  constructor(private readonly status: Status) {
    this.before = { ...status };
  }

  /** After each tick, with the coins that the switches accepted for it. */
  check(coins: number): void {
    const { status } = this;
    const { coinage, players, screen } = this.before;
    for (; coins > 0 && this.credits < MOST_CREDITS; coins--) {
      if (coinage === "2c1p") this.halfCredit = !this.halfCredit;
      this.add({ free: 0, "1c2p": 2, "1c1p": 1, "2c1p": this.halfCredit ? 0 : 1 }[coinage]);
    }
    if (status.players !== players) {
      this.price = coinage === "free" ? 0 : 1;
      this.games += status.players.length;
      this.add(-this.price * status.players.length);
    }
    // A game that cannot go on is refunded once, while the menu is open, and no other is.
    if (screen === "service" && status.credits > this.credits) {
      this.add(this.price * this.owed);
      this.owed = 0;
    }
    const ended = screen === "service" && status.screen !== "service" && status.screen !== "ready";
    if (ended && this.credits < MOST_CREDITS) assert(this.price * this.owed === 0, "refunds are owed", this.owed);
    if (status.screen !== "service") this.owed = playersWithShips(status);
    inRange("the credits", status.credits, MOST_CREDITS);
    assert(status.credits === this.credits, "the credits differ from the count by", status.credits - this.credits);
    this.before = { coinage: status.coinage, players: status.players, screen: status.screen };
  }

  private add(credits: number): void {
    this.credits = Math.min(MOST_CREDITS, this.credits + credits);
  }
}

function playersWithShips({ screen, players, game }: Status): number {
  if (screen !== "play" && screen !== "ready") return 0;
  return players.filter((card) => card.spare > 0 || (card === game?.scorecard && game.scorecard.inPlay)).length;
}
