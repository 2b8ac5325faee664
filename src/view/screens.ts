import type { FontName } from "../../hal/ports";
import type { Status } from "../cabinet/status";
import type { Captions } from "./captions";
import { Colour } from "./colours";
import { SCOREBOARD_SLOTS } from "./scoreboard";
import { textWidth } from "./text";

const SPACES = Object.freeze([0, 1, 2, 3, 4, 5, 6, 7].map((count) => " ".repeat(count)));

/** The words of each screen, centred. Rows are measured from the middle, so one layout suits both shapes of panel. */
export class Screens {
  private slot = 0;
  private width = 0;
  private middle = 0;

  constructor(private readonly captions: Captions) {}

  /** `lit` is the phase of whatever blinks. */
  layOut(status: Status, width: number, height: number, lit: boolean): void {
    const { screen } = status;
    this.slot = SCOREBOARD_SLOTS;
    this.width = width;
    this.middle = height >> 1;
    this.line(screen === "play" ? "" : status.notice, "small", Colour.red, this.middle - 22);
    if (screen === "ready") this.ready(status);
    else if (screen === "initials") this.initials(status);
    else if (screen !== "play") {
      this.invitation(status, lit);
      if (screen === "title") this.title(status);
      else if (screen === "scores") this.scores(status);
      else if (screen === "gameOver") this.gameOver(status);
    }
    this.captions.clearFrom(this.slot);
  }

  private invitation({ credits, halfCredit, coinage, screen }: Status, lit: boolean): void {
    const paid = credits > 0 || halfCredit ? `CREDITS ${credits}${halfCredit ? " 1/2" : ""}` : price(coinage);
    this.line(coinage === "free" ? "FREE PLAY" : paid, "small", Colour.grey, this.middle - 12);
    const prompt = credits > 0 || coinage === "free" ? "PRESS START" : "INSERT COIN";
    const row = screen === "title" ? 44 : this.middle - 38;
    this.line(lit && screen !== "gameOver" ? prompt : "", "medium", Colour.amber, row);
  }

  private title({ variant }: Status): void {
    this.line("RUBBLE", "title", Colour.cyan, -52);
    this.line(variant === "deluxe" ? "D E L U X E" : "", "medium", Colour.violet, 4);
  }

  private scores({ highScores, newestScore }: Status): void {
    this.line("HIGH SCORES", "large", Colour.cyan, -94);
    if (highScores.length === 0) this.line("BE THE FIRST", "medium", Colour.white, -16);
    for (let i = 0; i < highScores.length; i++) {
      const { initials, score } = highScores[i];
      const points = `${score}`;
      const row = `${i < 9 ? " " : ""}${i + 1}  ${initials}  ${SPACES[7 - points.length]}${points}`;
      this.line(row, "medium", i === newestScore ? Colour.amber : Colour.white, 14 * i - 66);
    }
  }

  private ready({ players, player, game }: Status): void {
    if (players.length > 1 || game?.shipInPlay) this.line(`PLAYER ${player}`, "large", Colour.cyan, -48);
    // The first of two to go out gets no screen of their own, which would hold up the other.
    const other = 3 - player;
    if (players[other - 1]?.ships === 0) this.line(`GAME OVER FOR PLAYER ${other}`, "medium", Colour.white, -72);
  }

  private gameOver({ players, player }: Status): void {
    this.line(players.length > 1 ? `PLAYER ${player}` : "", "medium", Colour.white, -50);
    this.line("GAME OVER", "large", Colour.cyan, -30);
  }

  private initials({ players, player, initials, initialsCursor }: Status): void {
    this.line(players.length > 1 ? `PLAYER ${player}` : "", "medium", Colour.white, -82);
    this.line("A HIGH SCORE", "large", Colour.cyan, -64);
    this.line("ENTER YOUR INITIALS", "medium", Colour.white, -38);
    this.line(initials, "title", Colour.amber, -16);
    let marks = "";
    for (let i = 0; i < 3; i++) marks += i === initialsCursor ? "_" : i > initialsCursor ? "." : " ";
    this.line(marks, "title", Colour.white, -6);
    this.line("LEFT AND RIGHT CHOOSE", "small", Colour.grey, 58);
    this.line("FIRE ACCEPTS", "small", Colour.grey, 70);
  }

  private line(text: string, name: FontName, colour: number, row: number): void {
    const font = this.captions.fonts[name];
    const x = (this.width - textWidth(text, font)) >> 1;
    this.captions.write(this.slot++, text, font, colour, x, this.middle + row);
  }
}

function price(coinage: Status["coinage"]): string {
  return coinage === "1c2p" ? "1 COIN 2 PLAYS" : coinage === "2c1p" ? "2 COINS 1 PLAY" : "1 COIN 1 PLAY";
}
