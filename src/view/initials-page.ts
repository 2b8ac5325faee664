import { type SpriteLayer, textWidth } from "../../hal/ports";
import type { Status } from "../kit/status";
import { Colour } from "./colours";
import { Column } from "./column";

const PLACES = Object.freeze(["1ST", "2ND", "3RD", "4TH", "5TH", "6TH", "7TH", "8TH", "9TH", "10TH"]);

export function initialsPage(status: Status, fonts: SpriteLayer["fonts"], width: number, short: boolean): Column {
  const { small, medium, large, title } = fonts;
  const { players, player, highScores, initials, initialsCursor, initialsArmed, controls } = status;
  const { score } = players[player - 1];
  let rank = 0;
  while (rank < highScores.length - 1 && highScores[rank].score > score) rank++;

  const column = new Column(width);
  column.add(players.length > 1 ? `PLAYER ${player}` : "HIGH SCORE", short ? medium : large, Colour.cyan);
  column.add(`${score}  ${PLACES[rank]}`, medium, Colour.white);
  column.gap(3);
  column.add("ENTER YOUR INITIALS", small, Colour.white);
  column.gap(2);

  const left = (width - textWidth(initials, title)) >> 1;
  for (let at = 0; at < initials.length; at++) {
    const colour = at === initialsCursor ? Colour.amber : at < initialsCursor ? Colour.white : Colour.grey;
    column.put(initials[at], title, colour, left + at * title.advance);
  }
  // An underscore is the foot of its cell, so these lie just under the letters, and show where a space is.
  column.skip(title.height >> 2);
  for (let at = 0; at < initials.length; at++) {
    column.put("_", title, at === initialsCursor ? Colour.amber : Colour.dim, left + at * title.advance);
  }
  column.endLine(title);

  column.gap(3);
  column.add(`${controls.turn}: CHOOSE`, small, Colour.grey);
  column.add(`${controls.fire}: ACCEPT`, small, initialsArmed ? Colour.grey : Colour.dim);
  column.add(`${backButton(status)}: BACK`, small, Colour.grey);
  return column;
}

/** A switch that is named for hyperspace goes by the game's label for it. */
function backButton({ controls, featured }: Status): string {
  return (controls.back === "hyperspace" && featured.buttons.hyperspace) || controls.back;
}
