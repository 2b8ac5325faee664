import { CLASSIC } from "../games/classic/classic";
import type { GameDeclaration } from "../kit/declaration";
import { GAMES, gameNamed } from "../games/built-in";
import { around } from "./counting";
import { EITHER } from "./settings";
import type { Saved } from "./storage/saved";
import type { Saver } from "./storage/saver";

/** Which of the image's games a press of start plays: the operator's choice, or the players' if it is left to them. */
export class Lineup {
  private picked = 0;

  /** Whoever flashes a new game of their own wants to see it, whichever game was chosen before. */
  constructor(
    private readonly saved: Saved,
    saver: Saver,
  ) {
    const own = GAMES[0] === CLASSIC ? "" : GAMES[0].name;
    if (own === saved.ownGame) return;
    saved.ownGame = own;
    if (own && saved.settings.game !== EITHER) saved.settings = { ...saved.settings, game: own };
    saver.soon();
  }

  get playersChoose(): boolean {
    return this.saved.settings.game === EITHER && GAMES.length > 1;
  }

  /** The first stands in for one that is not in this image. */
  get game(): GameDeclaration {
    return this.playersChoose ? GAMES[this.picked] : (gameNamed(this.saved.settings.game) ?? GAMES[0]);
  }

  pick(step: number): void {
    this.picked = around(this.picked, step, GAMES.length);
  }
}
