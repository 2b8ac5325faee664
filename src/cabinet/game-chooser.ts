import type { GameDeclaration, GameList } from "../kit/game";
import { around } from "./counting";
import { EITHER } from "./settings";
import type { Saved } from "./storage/fields";

/** Which of the image's games a press of start plays: the operator's choice, or the players' if it is left to them. */
export class GameChooser {
  private picked = 0;
  readonly games: readonly GameDeclaration[];
  /** A user's game would be on offer, but has made the cabinet restart too often. */
  readonly fellBack: boolean;
  private readonly offered: readonly GameDeclaration[];

  /** Whoever flashes a new game of their own wants to see it, whichever game was chosen before. Of several, players choose. */
  constructor(
    { games, ownGames }: GameList,
    private readonly saved: Saved,
    ownGamesFailed: boolean,
  ) {
    this.games = games;
    const several = ownGames.length > 1;
    const own = several ? `${ownGames.length}-games` : (ownGames[0]?.name ?? "");
    if (own && own !== saved.ownGame && saved.settings.game !== EITHER)
      saved.settings = { ...saved.settings, game: several ? EITHER : own };
    saved.ownGame = own;
    const builtIn = games.slice(ownGames.length);
    this.fellBack = ownGamesFailed && own !== "" && builtIn.every(({ name }) => name !== saved.settings.game);
    this.offered = this.fellBack ? builtIn : games;
  }

  get playersChoose(): boolean {
    return this.saved.settings.game === EITHER && this.offered.length > 1;
  }

  /** If the chosen game is not in this image, the first stands in for it. */
  get game(): GameDeclaration {
    if (this.playersChoose) return this.offered[this.picked];
    for (const game of this.offered) if (game.name === this.saved.settings.game) return game;
    return this.offered[0];
  }

  pick(step: number): void {
    this.picked = around(this.picked, step, this.offered.length);
  }
}
