import { fold } from "../core/hash";
import type { GameDeclaration, GameList } from "../kit/game";
import { around } from "./counting";
import { EITHER } from "./settings";
import type { Saved } from "./storage/fields";

/** Which of the image's games a press of start plays: the operator's choice, or the players' if it is left to them. */
export class GameChooser {
  private picked = 0;
  /** Somebody has been at the cabinet in this round of attract mode. */
  attended = false;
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
    const own = signatureOf(ownGames);
    const chosen = saved.settings.game;
    // 3.0.0 stored only how many there were. They count as the same, if the game that was chosen is still here.
    const sameCount = saved.ownGame === `${ownGames.length}-games` && games.some(({ name }) => name === chosen);
    if (own && own !== saved.ownGame && !sameCount && chosen !== EITHER)
      saved.settings = { ...saved.settings, game: ownGames.length > 1 ? EITHER : own };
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

  /** Called as attract mode begins again. The next game has its round, unless somebody may be about to play this one. */
  nextRound(): void {
    if (!this.attended) this.pick(1);
    this.attended = false;
  }
}

/** What the store knows the own games by: the name of one, or a hash of the names of several, in any order. */
function signatureOf(games: readonly GameDeclaration[]): string {
  const names = games.map((it) => it.name).sort();
  if (names.length < 2) return names[0] ?? "";
  const hash = [...names.join()].reduce((sum, character) => fold(sum, character.charCodeAt(0)), 0);
  return `#${hash & 0x7fffffff}`;
}
