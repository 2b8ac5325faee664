import type { GameDeclaration, GameList } from "../kit/declaration";
import { around } from "./counting";
import { EITHER } from "./settings";
import type { Saved } from "./storage/saved";
import type { Saver } from "./storage/saver";

/** Which of the image's games a press of start plays: the operator's choice, or the players' if it is left to them. */
export class GameChooser {
  private picked = 0;
  readonly games: readonly GameDeclaration[];

  /** Whoever flashes a new game of their own wants to see it, whichever game was chosen before. */
  constructor(
    { games, ownGames }: GameList,
    private readonly saved: Saved,
    saver: Saver,
  ) {
    this.games = games;
    const own = ownGames[0]?.name ?? "";
    if (own === saved.ownGame) return;
    saved.ownGame = own;
    if (own && saved.settings.game !== EITHER) saved.settings = { ...saved.settings, game: own };
    saver.soon();
  }

  get playersChoose(): boolean {
    return this.saved.settings.game === EITHER && this.games.length > 1;
  }

  /** The first stands in for one that is not in this image. */
  get game(): GameDeclaration {
    if (this.playersChoose) return this.games[this.picked];
    for (const game of this.games) if (game.name === this.saved.settings.game) return game;
    return this.games[0];
  }

  pick(step: number): void {
    this.picked = around(this.picked, step, this.games.length);
  }
}
