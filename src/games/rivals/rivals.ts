import { CLASSIC, Quarter, type World, game } from "../../library";
import { RIVAL_PRIZE, RivalShip } from "./rival-ship";

/** The classic game's objects, with two ships that can shoot each other. */
class RivalsQuarter extends Quarter {
  constructor(world: World) {
    super(world, new RivalShip(world, world.players[0]), new RivalShip(world, world.players[1]));
  }
}

export const RIVALS = game({
  name: "rivals",
  title: "Rivals",
  players: 2,
  quarter: RivalsQuarter,
  instructions: ["Shoot your rival too.", "The higher score wins."],
  targets: [...CLASSIC.targets, RIVAL_PRIZE],
});
