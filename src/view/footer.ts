import { type SpriteLayer, textWidth } from "../../hal/ports";
import { priceName, type Status } from "../kit/status";
import { Colour } from "./colours";
import type { Column } from "./column";

type Fonts = SpriteLayer["fonts"];

export function promptOf({ credits, coinage, coinsWelcome, controls }: Status): string {
  return credits > 0 || coinage === "free" ? `PRESS ${controls.start}` : coinsWelcome ? "INSERT COIN" : "";
}

/** What a game costs, and what to do to get one. On a short panel the two share a line. */
export function invite(column: Column, status: Status, { small, medium }: Fonts, short: boolean): void {
  const { creditsWanted, screen } = status;
  const price = priceOf(status);
  const prompt = screen === "title" || screen === "gameOver" ? "" : promptOf(status);
  if (prompt && !short) column.add(prompt, medium, Colour.amber, true);
  if (creditsWanted > 0) column.add(`${creditsWanted} PLAYERS NEED ${creditsWanted} CREDITS`, small, Colour.cyan);
  else if (prompt && short) {
    const left = (column.width - textWidth(`${prompt}   ${price}`, small)) >> 1;
    column.put(prompt, small, Colour.amber, left, true);
    column.put(price, small, Colour.grey, left + (prompt.length + 3) * small.advance);
    column.endLine(small);
  } else column.add(price, small, Colour.grey);
}

function priceOf({ credits, halfCredit, coinage }: Status): string {
  const hasPaid = coinage !== "free" && (credits > 0 || halfCredit);
  return hasPaid ? `CREDITS ${credits}${halfCredit ? " 1/2" : ""}` : priceName(coinage);
}
