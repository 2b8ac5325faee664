import type { Display, SpriteLayer } from "../../hal/ports";
import type { Status } from "../kit/status";
import type { Captions } from "./captions";
import { Colour } from "./colours";
import { Column } from "./column";
import type { Figures } from "./figures";
import { invite, promptOf } from "./footer";
import { helpPage } from "./help-page";
import { initialsPage } from "./initials-page";
import { SCOREBOARD_SLOTS } from "./scoreboard";
import { isShort } from "./shape";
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
      // Clear of the middle, where the ship is.
      bottom = display.height >> 1;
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

  private ready(column: Column, { players, player, game }: Status): void {
    // The first of two to go out gets no screen of their own, which would hold up the other.
    const other = 3 - player;
    if (players[other - 1]?.ships === 0) column.add(`GAME OVER FOR PLAYER ${other}`, this.fonts.small, Colour.white);
    if (players.length > 1 || game?.scorecard.inPlay) column.add(`PLAYER ${player}`, this.fonts.large, Colour.cyan);
  }

  private gameOver(column: Column, { players, player }: Status): void {
    if (players.length > 1) column.add(`PLAYER ${player}`, this.fonts.medium, Colour.white);
    column.add("GAME OVER", this.fonts.large, Colour.cyan);
    column.gap(4);
  }
}
