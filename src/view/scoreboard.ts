import type { Status } from "../cabinet/status";
import type { Scorecard } from "../game/world";
import type { Captions } from "./captions";
import { Colour } from "./colours";
import { SHIP_CHARACTER, textWidth } from "./text";

/** A score and a row of ships for each player, and the best score. */
export const SCOREBOARD_SLOTS = 5;

const MARGIN = 6;
/** Past five there is one ship and a number, so the row's cost has a bound. */
const ROWS_OF_SHIPS = Object.freeze([0, 1, 2, 3, 4, 5].map((count) => SHIP_CHARACTER.repeat(count)));

/** The top of the screen. */
export class Scoreboard {
  // What is written for the player whose turn it is.
  private card: Scorecard | undefined = undefined;
  private player = 0;
  private score = 0;
  private ships = 0;
  private width = 0;

  constructor(private readonly captions: Captions) {}

  layOut({ players, player, screen, highScores }: Status, width: number): void {
    const playing = screen === "ready" || screen === "play";
    this.width = width;
    this.card = playing ? players[(this.player = player - 1)] : undefined;
    for (let index = 0; index < 2; index++) {
      const card = index < players.length ? players[index] : undefined;
      this.writeScore(index, card, playing && index !== player - 1 ? Colour.grey : Colour.white);
      this.writeShips(index, playing && card ? card.ships : 0, index === player - 1 ? Colour.white : Colour.grey);
    }
    this.score = this.ships = -1;
    const best = highScores.length > 0 && screen !== "scores" ? `${highScores[0].score}` : "";
    this.captions.write(
      4,
      best,
      this.captions.fonts.small,
      Colour.grey,
      (width - textWidth(best, this.captions.fonts.small)) >> 1,
      MARGIN,
    );
  }

  update(): void {
    const card = this.card;
    if (!card) return;
    if (card.score !== this.score) {
      this.score = card.score;
      this.writeScore(this.player, card, Colour.white);
    }
    if (card.ships !== this.ships) this.writeShips(this.player, (this.ships = card.ships), Colour.white);
  }

  private writeScore(player: number, card: Scorecard | undefined, colour: number): void {
    const text = !card ? "" : card.score === 0 ? "00" : `${card.score}`;
    this.captions.write(
      player,
      text,
      this.captions.fonts.medium,
      colour,
      this.alignFor(player, textWidth(text, this.captions.fonts.medium)),
      4,
    );
  }

  private writeShips(player: number, ships: number, colour: number): void {
    const spare = ships > 0 ? ships - 1 : 0;
    const text = spare < ROWS_OF_SHIPS.length ? ROWS_OF_SHIPS[spare] : `${SHIP_CHARACTER}${spare}`;
    this.captions.write(
      2 + player,
      text,
      this.captions.fonts.medium,
      colour,
      this.alignFor(player, textWidth(text, this.captions.fonts.medium)),
      17,
    );
  }

  private alignFor(player: number, textWidth: number): number {
    return player === 0 ? MARGIN : this.width - MARGIN - textWidth;
  }
}
