import { type SpriteLayer, textWidth } from "../../hal/ports";
import { LETTERS, type Status } from "../kit/status";
import { Colour } from "./colours";
import { Column } from "./column";
import { buttonName } from "./words";

const PLACES = Object.freeze(["1ST", "2ND", "3RD", "4TH", "5TH", "6TH", "7TH", "8TH", "9TH", "10TH"]);

export function initialsPage(status: Status, fonts: SpriteLayer["fonts"], width: number, short: boolean): Column {
  const { small, medium, large, title } = fonts;
  const { players, player, initials, initialsCursor, initialsArmed, controls } = status;
  const waits = initialsCursor === LETTERS;

  const column = new Column(width);
  column.add(players.length > 1 ? `PLAYER ${player}` : "HIGH SCORE", short ? medium : large, Colour.cyan);
  column.add(`${players[player - 1].score}  ${PLACES[status.initialsRank]}`, medium, Colour.white);
  column.gap(3);
  if (waits) column.add(`FINAL IN ${status.initialsWait}`, small, Colour.green);
  else column.add("ENTER YOUR INITIALS", small, Colour.white);
  column.gap(2);

  const left = (width - textWidth(initials, title)) >> 1;
  for (let at = 0; at < LETTERS; at++) {
    const colour = at === initialsCursor ? Colour.amber : at < initialsCursor ? Colour.white : Colour.grey;
    column.put(initials[at], title, colour, left + at * title.advance);
  }
  // An underscore is the foot of its cell, so these lie just under the letters, and show where a space is.
  // They also count the wait down, one for each second that is left.
  column.skip(title.height >> 2);
  for (let at = 0; at < LETTERS; at++) {
    const lit = waits ? at < status.initialsWait : at === initialsCursor;
    column.put("_", title, !lit ? Colour.dim : waits ? Colour.green : Colour.amber, left + at * title.advance);
  }
  column.endLine(title);

  column.gap(3);
  const back = buttonName(controls.back, status);
  if (waits) {
    column.add("LET GO TO SIGN", small, Colour.grey);
    column.add(controls.hasOwnStart ? `${controls.start}: SIGN NOW` : " ", small, Colour.grey);
    column.add(`${back}: CHANGE IT`, small, Colour.grey);
  } else {
    column.add(`${controls.turn}: CHOOSE`, small, Colour.grey);
    column.add(`${controls.fire}: ACCEPT`, small, initialsArmed ? Colour.grey : Colour.dim);
    column.add(`${back}: BACK`, small, Colour.grey);
  }
  return column;
}
