/**
 * Watches a game as it plays in a browser or on Node, and throws at the first thing that would go wrong on a board.
 * It wraps the firmware's own methods from outside, so that an image pays nothing for it.
 */
import { ImmediateTransaction } from "../../../src/core/mix";
import { Mix } from "../../../src/core/mix";
import { QueuedTransaction } from "../../../src/core/transaction";
import { Thing } from "../../../src/core/thing";
import type { GameDeclaration } from "../../../src/kit/declaration";
import { Look } from "../../../src/kit/look";
import { Cues, Sound } from "../../../src/kit/sound";
import { checkArrival, checkMix, isWhole } from "./members";

export interface TopLevelName {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  read(): unknown;
}

/** What the game's files keep at their top level, if they have been made to say. */
export const TOP_LEVEL: TopLevelName[] = [];

/** On a board, the first would take two seconds. The second is for baking. */
const MOST_LAPS_IN_A_TICK = 1e6;
const MOST_LAPS = 3e7;
let lapsLeft = MOST_LAPS;
let arrivals = 0;

export function lap(): void {
  if (lapsLeft-- <= 0) throw new Error("This loop does not end. Give it a limit, or do a little of it in each tick.");
}

export function declaration(game: Partial<GameDeclaration> | undefined): unknown {
  if (typeof game?.quarter === "function" && game.buttons && game.targets) return game;
  throw new Error("The default export of game.ts is not a game. End it with export default game({ ... }).");
}

const { cycle } = Mix.prototype;
Mix.prototype.cycle = function () {
  lapsLeft = MOST_LAPS_IN_A_TICK;
  arrivals = 0;
  try {
    cycle.call(this);
  } finally {
    lapsLeft = MOST_LAPS;
  }
  checkMix(this);
};

const { add } = ImmediateTransaction.prototype;
ImmediateTransaction.prototype.add = function (thing) {
  if (!thing.inMix) checkArrival(thing, arrivals++);
  add.call(this, thing);
};

const { add: askToAdd, push } = QueuedTransaction.prototype;
QueuedTransaction.prototype.add = function (thing) {
  // Asked for nothing, the transaction would clear the mix.
  if (!(thing instanceof Thing)) throw new Error(`This adds ${thing} to the mix. Add a Thing.`);
  askToAdd.call(this, thing);
};
QueuedTransaction.prototype.push = function (solid, vx, vy) {
  if (!isWhole(vx) || !isWhole(vy)) throw new Error(`This push is ${vx}, ${vy}. Keep it whole, with scale or divide.`);
  push.call(this, solid, vx, vy);
};

const { play } = Cues.prototype;
Cues.prototype.play = function (sound) {
  if (!(sound instanceof Sound))
    throw new Error(`There is no sound ${JSON.stringify(sound)}. Play one that sound({ ... }) has returned.`);
  play.call(this, sound);
};

const { pose, facing } = Look.prototype;
Look.prototype.pose = function (number) {
  return pose.call(this, existing(this, number));
};
Look.prototype.facing = function (heading, number = 0) {
  return facing.call(this, heading, existing(this, number));
};

function existing({ name, poses }: Look, pose: number): number {
  if (isWhole(pose) && pose >= 0 && pose < poses) return pose;
  const choice = poses === 1 ? "pose 0" : `a pose from 0 to ${poses - 1}`;
  throw new Error(`The look "${name}" has no pose ${pose}. Use ${choice}, or give it more poses.`);
}
