import { SECOND } from "../counting";
import { Match, type Seat } from "../match";
import type { Parts } from "../parts";
import type { Phase } from "./phase";
import { Play } from "./play";

export const BANNER_TICKS = 2 * SECOND;
/** One who plays alone needs no banner, only a moment in which the spent credit can be saved. */
const LONE_TICKS = 6;

/** Starts a game, if these presses ask for one that is paid for. */
export function start(parts: Parts, pressed: number): Phase | undefined {
  const players = parts.credits.playersFor(pressed);
  if (players === 0) {
    parts.credits.explain(pressed);
    return undefined;
  }
  const match = new Match(parts, players);
  const seats = match.makeGames();
  return new Ready(
    parts,
    new Play(parts, match, seats[0], seats[1]),
    players > 1 || parts.chooser.game.players > 1 ? BANNER_TICKS : LONE_TICKS,
  );
}

/** The field stands still before a turn. No press made here reaches the game, the start press included. */
export class Ready implements Phase {
  readonly mode = "ready";

  constructor(
    private readonly parts: Parts,
    private readonly play: Play,
    private ticksLeft: number,
  ) {}

  enter(): void {
    const { game, players } = this.play.up;
    this.parts.status.update({ screen: "ready", game, player: players[0].number });
  }

  get waiting(): Seat | undefined {
    return this.play.waiting;
  }

  get match(): Match {
    return this.play.match;
  }

  saveScoreSoFar(): void {
    this.play.saveScoreSoFar();
  }

  step(): Phase | undefined {
    // The last screen's objects are garbage by now. Collected here, they will not cost a frame of play.
    if (--this.ticksLeft === 2) this.parts.host.system.collectGarbage();
    return this.ticksLeft > 0 ? undefined : this.play;
  }

  resume(): Phase {
    return this.play.resume();
  }
}
