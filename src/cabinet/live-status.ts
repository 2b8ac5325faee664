import type { Game } from "../kit/game";
import type { GameDeclaration } from "../kit/declaration";
import type { HighScore, Screen, Status } from "../kit/status";

/** The one `Status` of a cabinet, which each part keeps up to date for itself. */
export class LiveStatus implements Status {
  revision = 0;
  readonly game: Game | undefined = undefined;
  readonly screen: Screen = "title";
  readonly players: Status["players"] = [];
  readonly player: number = 1;
  readonly credits: number = 0;
  readonly halfCredit: boolean = false;
  readonly coinsWelcome: boolean = true;
  readonly creditsWanted: number = 0;
  readonly coinage: Status["coinage"] = "free";
  readonly tuning: string = "";
  readonly playersChoose: boolean = false;
  readonly controls = { turn: "", thrust: "", fire: "", hyperspace: "", back: "", start: "", hasOwnStart: false };
  readonly highScores: readonly HighScore[] = [];
  readonly newRows: number = 0;
  readonly wordsWait: boolean = false;
  readonly initials: string = "";
  readonly initialsCursor: number = 0;
  readonly initialsArmed: boolean = false;
  readonly initialsWait: number = 0;
  readonly initialsRank: number = 0;
  readonly notice: string = "";

  constructor(readonly featured: GameDeclaration) {}

  update(changes: Partial<Status>): void {
    Object.assign(this, changes);
    this.revision = (this.revision + 1) & 0x3fffffff;
  }
}
