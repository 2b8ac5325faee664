import { textWidth } from "../../hal/ports";
import { PLAYER_COLOURS } from "../kit/player";
import { priceName, type Status } from "../kit/status";
import { Colour } from "./colours";
import { Column, type Figures, isShort, type TextSlots } from "./layout";
import { BRAND, buttonName, helpPage, InitialsPage, nameOf, tablePage } from "./pages";
import { SCOREBOARD_SLOTS, TOP } from "./scoreboard";

/** The words of each screen, for a panel of any size: a footer, and a body in the room that is left above it. */
export class Screens {
  /** It is there while it is on the screen. */
  initials: InitialsPage | undefined;

  constructor(
    private readonly slots: TextSlots,
    private readonly figures: Figures,
  ) {}

  /** `top` is the first row of pixels under the scoreboard. */
  layOut(status: Status, top: number): void {
    const { slots } = this;
    const { screen } = status;
    if (this.initials?.isFor(status)) return;
    this.initials = undefined;
    this.figures.clear();
    slots.begin(SCOREBOARD_SLOTS);
    slots.backed = status.game !== undefined;
    const hasWords = screen === "gameOver" ? status.ending !== "wreck" : screen !== "service";
    if (screen === "play") {
      // The first of two to finish gets no screen of their own, which would hold up the other.
      if (status.finished === status.player) this.showBanner(status, top);
    } else if (hasWords) this.showBody(status, top, this.showFooter(status));
    slots.end();
  }

  /** Returns the row of pixels at which it starts. */
  private showFooter(status: Status): number {
    const { display, fonts } = this.slots;
    // A game with no ship is often played along the bottom edge, so its demo gets a low footer, as a short panel does.
    const low = isShort(display) || (status.screen === "demo" && !status.featured.hasShip);
    const column = new Column(this.slots);
    if (status.notice) column.add(status.notice, fonts.small, Colour.red);
    if (status.screen !== "ready" && status.screen !== "initials") invite(column, status, low);
    const top = display.height - column.height - (low ? 2 : fonts.small.height + 3);
    column.show(this.figures, top, display.height, fonts.small.height >> 2);
    return top;
  }

  private showBody(status: Status, top: number, bottom: number): void {
    const { slots } = this;
    const { screen } = status;
    if (screen === "ready") return this.showBanner(status, top);
    if (screen === "scores") return this.show(tablePage(status, slots, bottom - top), top, bottom);
    if (screen === "help" || screen === "instructions")
      return this.show(helpPage(status, slots, bottom - top), top, bottom);
    const column = new Column(slots);
    if (screen === "title") title(column, status);
    else if (screen === "initials") this.initials = new InitialsPage(column, status, isShort(slots.display));
    else if (screen === "gameOver" && status.ending === "comparison") comparison(column, status);
    else if (screen === "gameOver") result(column, status);
    else {
      // The heading takes the place of the scores, where a game keeps nothing of its own.
      const { small, medium } = slots.fonts;
      const heading = `${nameOf(status.featured)} DEMO`;
      column.add(heading, column.fits(heading, medium) ? medium : small, Colour.cyan);
      return this.show(column, TOP, TOP + column.height);
    }
    this.show(column, top, bottom);
  }

  /** It keeps clear of the middle, where play starts. */
  private showBanner(status: Status, top: number): void {
    const { display, fonts } = this.slots;
    const { players, player, finished, atOnce, opponents } = status;
    const column = new Column(this.slots);
    if (finished) {
      const verdict = verdictOn(finished, status);
      const alone = finished === player && column.fits(verdict, fonts.medium);
      column.add(verdict, alone ? fonts.medium : fonts.small, Colour.white);
    }
    if (finished !== player) {
      if (finished) column.gap(1);
      if (atOnce || opponents.length > 0) {
        const font = isShort(display) || !column.fits(opponentOf(status), fonts.large) ? fonts.medium : fonts.large;
        column.add(nameOfSide(0, status), font, Colour[PLAYER_COLOURS[0]]);
        column.add("AGAINST", fonts.small, Colour.white);
        column.add(nameOfSide(1, status), font, Colour[PLAYER_COLOURS[1]]);
      } else if (players.length > 1 || players[0].inPlay) column.add(`PLAYER ${player}`, fonts.large, Colour.cyan);
    }
    const middle = display.height >> 1;
    this.show(column, top, top + column.height > middle ? top + column.height : middle);
  }

  private show(column: Column, top: number, bottom: number): void {
    column.show(this.figures, top, bottom, (column.fonts.small.height >> 1) + 1);
  }
}

function title(column: Column, status: Status): void {
  const { small, medium, large, title } = column.fonts;
  const { featured, playersChoose, controls } = status;
  if (featured.title !== BRAND && !playersChoose) column.add(BRAND, medium, Colour.violet);
  const heading = playersChoose ? BRAND : featured.title;
  column.gap(1);
  column.add(heading, column.fits(heading, title) ? title : large, Colour.cyan);
  if (playersChoose) {
    column.gap(2);
    addLarge(column, `< ${nameOf(featured)} >`, Colour.violet);
    column.add(`${controls.turn}: PICK A GAME`, small, Colour.grey);
  }
  column.gap(6);
  column.add(promptOf(status), medium, Colour.amber, true);
  if (controls.startTwo) column.add(`${buttonName(controls.startTwo, featured)}: 2 PLAYERS`, small, Colour.grey);
}

function promptOf({ credits, coinage, coinsWelcome, controls }: Status): string {
  return credits > 0 || coinage === "free" ? `PRESS ${controls.start}` : coinsWelcome ? "INSERT COIN" : "";
}

/** What a game costs, and what to do to get one. In a `low` footer the two share a line, if there is room. */
function invite(column: Column, status: Status, low: boolean): void {
  const { small, medium } = column.fonts;
  const { creditsWanted, screen } = status;
  const price = priceOf(status);
  const prompt = screen === "title" || screen === "gameOver" ? "" : promptOf(status);
  const both = `${prompt}   ${price}`;
  if (prompt && !low) column.add(prompt, medium, Colour.amber, true);
  if (creditsWanted > 0) column.add(`${creditsWanted} PLAYERS NEED ${creditsWanted} CREDITS`, small, Colour.cyan);
  else if (!prompt || !low) column.add(price, small, Colour.grey);
  else if (!column.fits(both, small)) column.add(prompt, small, Colour.amber, true);
  else {
    const left = (column.width - textWidth(both, small)) >> 1;
    column.put(prompt, small, Colour.amber, left, true);
    column.put(price, small, Colour.grey, left + (prompt.length + 3) * small.advance);
    column.endLine(small);
  }
}

function priceOf({ credits, halfCredit, coinage }: Status): string {
  const hasPaid = coinage !== "free" && (credits > 0 || halfCredit);
  return hasPaid ? `CREDITS ${credits}${halfCredit ? " 1/2" : ""}` : priceName(coinage);
}

/** How the last game of the match has ended. */
function result(column: Column, status: Status): void {
  const { players, player, atOnce, opponents } = status;
  const { medium } = column.fonts;
  if (atOnce || opponents.length > 0) {
    const second = atOnce ? players[1] : opponents[player - 1];
    const winner: number = players[player - 1].outcome === "won" ? 0 : second.outcome === "won" ? 1 : -1;
    const colour = winner < 0 ? Colour.white : Colour[PLAYER_COLOURS[winner]];
    const name = nameOfSide(winner, status);
    column.add("GAME OVER", medium, Colour.white);
    if (opponents.length > 1) addLarge(column, verdictOn(player, status), colour);
    else addLarge(column, winner < 0 ? "A DRAW" : name === "YOU" ? "YOU WIN" : `${name} WINS`, colour);
  } else {
    if (players.length > 1) column.add(`PLAYER ${player}`, medium, Colour.white);
    addLarge(column, players[player - 1].outcome === "won" ? "YOU WIN" : "GAME OVER", Colour.cyan);
  }
  column.gap(4);
}

/** Of two who have had a game each against the autopilot, the higher score wins. */
function comparison(column: Column, { players }: Status): void {
  const lead = players[0].score - players[1].score;
  column.add(`PLAYER 1: ${players[0].score}`, column.fonts.medium, lead < 0 ? Colour.grey : Colour.white);
  column.add(`PLAYER 2: ${players[1].score}`, column.fonts.medium, lead > 0 ? Colour.grey : Colour.white);
  column.gap(2);
  addLarge(column, lead === 0 ? "A DRAW" : `PLAYER ${lead > 0 ? 1 : 2} WINS`, Colour.cyan);
  column.gap(4);
}

/** How one player's own game has ended, where two take turns. It never reads as a result between the two. */
function verdictOn(player: number, status: Status): string {
  const name = `PLAYER ${player}`;
  const won = status.players[player - 1].outcome === "won";
  if (status.opponents.length === 0) return won ? `${name} BEAT THE GAME` : `GAME OVER FOR ${name}`;
  const opponent = opponentOf(status);
  if (won) return `${name} BEAT ${opponent}`;
  return status.opponents[player - 1].outcome === "won" ? `${opponent} BEAT ${name}` : `${name} DREW WITH ${opponent}`;
}

/** `side` is 0 or 1, in a game for two at once. */
function nameOfSide(side: number, status: Status): string {
  if (side === 1 && !status.atOnce) return opponentOf(status);
  return status.players.length > 1 ? `PLAYER ${status.player + side}` : "YOU";
}

function opponentOf({ featured }: Status): string {
  return featured.hasShip && featured.demo === undefined ? "THE PILOT" : "THE COMPUTER";
}

/** In the large font, if it fits on one line in that. */
function addLarge(column: Column, text: string, colour: number): void {
  const { large, medium } = column.fonts;
  column.add(text, column.fits(text, large) ? large : medium, colour);
}
