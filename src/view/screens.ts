import type { Display, SpriteLayer } from "../../hal/ports";
import type { Player } from "../kit/player";
import type { Status } from "../kit/status";
import type { Captions } from "./captions";
import { Colour } from "./colours";
import { Column, isShort } from "./column";
import type { Figures } from "./figures";
import { invite, promptOf } from "./footer";
import { helpPage } from "./help-page";
import { initialsPage } from "./initials-page";
import { SCOREBOARD_SLOTS } from "./scoreboard";
import { tablePage } from "./table-page";
import { BRAND, nameOf } from "./words";

/** The words of each screen, for a panel of any size: a footer, and a body in the room that is left above it. */
export class Screens {
  private readonly fonts: SpriteLayer["fonts"];

  constructor(
    private readonly captions: Captions,
    private readonly figures: Figures,
    private readonly display: Display,
  ) {
    this.fonts = captions.fonts;
  }

  /** `top` is the first row of pixels under the scoreboard. */
  layOut(status: Status, top: number): void {
    const { captions, figures } = this;
    captions.begin(SCOREBOARD_SLOTS);
    captions.backed = status.game !== undefined && status.screen !== "play";
    figures.clear();
    const wordless = status.screen === "play" || (status.screen === "gameOver" && status.wordsWait);
    if (!wordless) this.addBody(status, top, this.addFooter(status));
    captions.end();
  }

  /** Returns the row of pixels at which it starts. */
  private addFooter(status: Status): number {
    const { display, fonts } = this;
    const short = isShort(display);
    const column = new Column(display.width);
    if (status.notice) column.add(status.notice, fonts.small, Colour.red);
    if (status.screen !== "ready" && status.screen !== "initials") invite(column, status, fonts, short);
    const top = display.height - column.height - (short ? 2 : fonts.small.height + 3);
    column.show(this.captions, this.figures, top, display.height, fonts.small.height >> 2);
    return top;
  }

  private addBody(status: Status, top: number, bottom: number): void {
    const { display, fonts } = this;
    const { screen } = status;
    const room = bottom - top;
    let column = new Column(display.width);
    if (screen === "title") this.title(column, status);
    else if (screen === "scores") column = tablePage(status, fonts, display.width, room);
    else if (screen === "help" || screen === "instructions") column = helpPage(status, fonts, display, room);
    else if (screen === "initials") column = initialsPage(status, fonts, display.width, isShort(display));
    else if (screen === "gameOver") this.gameOver(column, status);
    else if (screen === "ready") {
      this.ready(column, status);
      // Clear of the middle, where play starts.
      bottom = top + column.height > display.height >> 1 ? top + column.height : display.height >> 1;
    } else {
      column.add(`${nameOf(status.featured)} DEMO`, fonts.medium, Colour.cyan);
      bottom = top + column.height + (isShort(display) ? 0 : fonts.small.height);
    }
    column.show(this.captions, this.figures, top, bottom, (fonts.small.height >> 1) + 1);
  }

  private title(column: Column, status: Status): void {
    const { small, medium, large, title } = this.fonts;
    const { featured, playersChoose } = status;
    if (featured.title !== BRAND && !playersChoose) column.add(BRAND, medium, Colour.violet);
    const heading = playersChoose ? BRAND : featured.title;
    column.gap(1);
    column.add(heading, column.fits(heading, title) ? title : large, Colour.cyan);
    if (playersChoose) {
      const choice = `< ${nameOf(featured)} >`;
      column.gap(2);
      column.add(choice, column.fits(choice, large) ? large : medium, Colour.violet);
      column.add(`${status.controls.turn}: PICK A GAME`, small, Colour.grey);
    }
    column.gap(6);
    column.add(promptOf(status), medium, Colour.amber, true);
  }

  private ready(column: Column, status: Status): void {
    const { players, player, game } = status;
    const { small, large } = this.fonts;
    const sides = game?.world.players;
    // The first of two to finish gets no screen of their own, which would hold up the other.
    const other = 3 - player;
    const outcome = sides?.[1]?.isPerson ? undefined : players[other - 1]?.outcome;
    if (outcome)
      column.add(outcome === "won" ? `PLAYER ${other} HAS WON` : `GAME OVER FOR PLAYER ${other}`, small, Colour.white);
    if (sides && sides.length > 1) {
      const font = isShort(this.display) ? this.fonts.medium : large;
      column.add(nameOfSide(sides[0], status), font, Colour[sides[0].colour]);
      column.add("AGAINST", small, Colour.white);
      column.add(nameOfSide(sides[1], status), font, Colour[sides[1].colour]);
    } else if (players.length > 1 || game?.scorecard.inPlay) column.add(`PLAYER ${player}`, large, Colour.cyan);
  }

  private gameOver(column: Column, status: Status): void {
    const { players, player, game } = status;
    const { medium, large } = this.fonts;
    const sides = game?.world.players;
    if (sides && sides.length > 1) {
      const winner = sides[0].scorecard.outcome === "won" ? sides[0] : sides[1].scorecard.outcome === "won" && sides[1];
      const name = winner && nameOfSide(winner, status);
      const result = !name ? "A DRAW" : name === YOU ? "YOU WIN" : `${name} WINS`;
      column.add("GAME OVER", medium, Colour.white);
      column.add(result, column.fits(result, large) ? large : medium, winner ? Colour[winner.colour] : Colour.white);
    } else {
      if (players.length > 1) column.add(`PLAYER ${player}`, medium, Colour.white);
      column.add(game?.scorecard.outcome === "won" ? "YOU WIN" : "GAME OVER", large, Colour.cyan);
    }
    column.gap(4);
  }
}

const YOU = "YOU";

/** One of two who play at once. */
function nameOfSide({ isPerson, index }: Player, { players, player }: Status): string {
  return !isPerson ? "THE PILOT" : players.length > 1 ? `PLAYER ${player + index}` : YOU;
}
