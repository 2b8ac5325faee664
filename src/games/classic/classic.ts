import { type Defaults, type GameOptions, declareGame } from "../../kit/declaration";
import type { GameDeclaration } from "../../kit/game";
import { ROCK_PRIZES } from "./asteroid";
import { ASTEROID } from "./kinds";
import { missilesOf } from "./missile";
import { Pilot } from "./pilot";
import { Quarter, fliesShip } from "./quarter";
import { SAUCER_PRIZES } from "./saucer";
import { TUNINGS, type Tuning } from "./tuning";

const DEFAULTS = Object.freeze<Defaults<Tuning>>({
  tunings: TUNINGS,
  // The font draws this character as a ship.
  lifeIcon: "^",
  drifters: [ASTEROID],
  shotsOf: missilesOf,
  autopilot: (game, player) => new Pilot(game, player),
  fliesShip,
});

/** Declares a game. What it does not say is as in the classic one, so that it can use any classic object. */
export function game<Own>(options: GameOptions<Tuning, Own>): GameDeclaration {
  return declareGame(options, DEFAULTS);
}

export const CLASSIC = game({
  name: "classic",
  title: "Rubble",
  quarter: Quarter,
  instructions: ["Hyperspace is a last resort: the ship may not survive."],
  targets: [...ROCK_PRIZES, ...SAUCER_PRIZES],
});
