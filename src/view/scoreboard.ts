import { type Display, type Font, textWidth } from "../../hal/ports";
import type { Status } from "../kit/status";
import type { Scorecard } from "../kit/scorecard";
import type { Captions } from "./captions";
import { Colour } from "./colours";
import { cornerOf } from "./shape";
import { SHIP_CHARACTER } from "./text";

// Slots: a score and a row of ships for each player, the best score, and the word that a ship is coming.
const SHIPS = 2;
const BEST = 4;
const COMING = 5;
export const SCOREBOARD_SLOTS = 6;

const TOP = 4;
/** Past five there is one ship and a number, so the row's cost has a bound. */
const ROWS_OF_SHIPS = Object.freeze([0, 1, 2, 3, 4, 5].map((count) => SHIP_CHARACTER.repeat(count)));
/** Frames of waiting after which the screen says that a ship is on its way. A game's first comes sooner. */
const LONG_WAIT = 60;
const LONGEST_SCORE = "9999990";

/** The scores and the spare ships, along the top of the screen. */
export class Scoreboard {
  // What is written for the player whose turn it is.
  private card: Scorecard | undefined = undefined;
  private score = 0;
  private spare = 0;
  /** Frames for which a ship has been on its way. */
  private waited = 0;
  /** The card of a player who waits for a turn, and how many turns this one had ended when theirs began. */
  private next: Scorecard | undefined = undefined;
  private turns = 0;
  private player = 0;
  private inset = 0;
  private readonly font: Font;

  constructor(
    private readonly captions: Captions,
    private readonly display: Display,
  ) {
    this.font = captions.fonts.medium;
  }

  /** Returns the first row of pixels that it leaves free. */
  layOut({ players, player, screen, highScores }: Status): number {
    const playing = screen === "ready" || screen === "play";
    const shown = playing || screen === "title" || screen === "gameOver";
    const card = playing ? players[player - 1] : undefined;
    // Not in play, where a backing would hide what can kill.
    this.captions.backed = screen !== "play";
    this.inset = cornerOf(this.display);
    this.player = player - 1;
    if (card !== this.card) {
      this.waited = 0;
      this.turns = card?.turns ?? 0;
    }
    this.next = players[2 - player];
    this.card = card;
    for (let index = 0; index < 2; index++) {
      const own = shown && index < players.length ? players[index] : undefined;
      const waits = playing && own !== card;
      this.writeScore(index, own, waits ? Colour.grey : Colour.white);
      this.writeShips(index, playing && own ? own.spare : 0, waits ? Colour.grey : this.shipColour);
    }
    this.score = card?.score ?? 0;
    this.spare = card?.spare ?? 0;
    this.writeBest(shown && highScores.length > 0 ? `${highScores[0].score}` : "", players.length);
    this.writeComing(screen === "play" && this.waited >= LONG_WAIT);
    return TOP + (playing ? 2 * this.font.height + 5 : shown ? this.font.height + 2 : 0);
  }

  /** In each frame of play. */
  update(): void {
    const card = this.card;
    if (!card) return;
    if (card.score !== this.score) {
      this.score = card.score;
      this.writeScore(this.player, card, Colour.white);
    }
    if (card.spare !== this.spare || !card.inPlay || this.waited) this.updateShips(card);
  }

  /** The spares turn amber while one of them is on its way. */
  private get shipColour(): number {
    return this.waited > 0 ? Colour.amber : Colour.white;
  }

  private updateShips({ spare, inPlay, waitingMessage, turns }: Scorecard): void {
    const otherIsNext = turns !== this.turns && this.next !== undefined && this.next.ships > 0;
    const shipComing = !inPlay && spare > 0 && waitingMessage !== undefined && !otherIsNext;
    const waited = this.waited;
    this.waited = shipComing ? waited + 1 : 0;
    if (this.waited === LONG_WAIT || (waited >= LONG_WAIT && !shipComing)) this.writeComing(shipComing);
    if (spare !== this.spare || this.waited <= 1) this.writeShips(this.player, (this.spare = spare), this.shipColour);
  }

  private writeScore(player: number, card: Scorecard | undefined, colour: number): void {
    const text = !card ? "" : card.score === 0 ? "00" : `${card.score}`;
    this.captions.write(player, text, this.font, colour, this.leftOf(player, text), TOP);
  }

  private writeShips(player: number, spare: number, colour: number): void {
    const { font } = this;
    const text = spare < ROWS_OF_SHIPS.length ? ROWS_OF_SHIPS[spare] : `${SHIP_CHARACTER}${spare}`;
    this.captions.write(SHIPS + player, text, font, colour, this.leftOf(player, text), TOP + font.height + 3);
  }

  /** Between the scores. A narrow panel has no room there, so it goes where the second player's would. */
  private writeBest(text: string, players: number): void {
    const { small } = this.captions.fonts;
    const { width } = this.display;
    const room = width - 2 * (this.inset + textWidth(LONGEST_SCORE, this.font) + small.advance);
    const own = textWidth(text, small);
    const x = own <= room ? (width - own) >> 1 : width - this.inset - own;
    this.captions.write(BEST, own <= room || players < 2 ? text : "", small, Colour.grey, x, TOP + 1);
  }

  private writeComing(coming: boolean): void {
    const { small } = this.captions.fonts;
    const { width, height } = this.display;
    const text = (coming && this.card?.waitingMessage) || "";
    this.captions.backed = true;
    this.captions.write(
      COMING,
      text,
      small,
      Colour.amber,
      (width - textWidth(text, small)) >> 1,
      height - 2 * small.height,
    );
    this.captions.backed = false;
  }

  private leftOf(player: number, text: string): number {
    return player === 0 ? this.inset : this.display.width - this.inset - textWidth(text, this.font);
  }
}
