import { ROCK_PRIZES } from "./asteroid";
import { game } from "./game";
import { Quarter } from "./quarter";
import { SAUCER_PRIZES } from "./saucer";

export const CLASSIC = game({
  name: "classic",
  title: "Rubble",
  quarter: Quarter,
  instructions: ["Hyperspace is a last resort: the ship may not survive."],
  targets: [...ROCK_PRIZES, ...SAUCER_PRIZES],
});
