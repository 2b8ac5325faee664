import { CLASSIC } from "./classic/classic";
import type { GameDeclaration } from "../kit/declaration";
import { DELUXE } from "./deluxe/deluxe";
import { OWN_GAME } from "../own-game";

/** The games in this image. The first is the default. */
export const GAMES: readonly GameDeclaration[] = Object.freeze([...(OWN_GAME ? [OWN_GAME] : []), CLASSIC, DELUXE]);

export function gameNamed(name: string): GameDeclaration | undefined {
  for (let i = 0, game; (game = GAMES[i]); i++) if (game.name === name) return game;
  return undefined;
}
