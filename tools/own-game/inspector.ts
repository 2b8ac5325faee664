/**
 * Watches a game as it plays in a browser or on Node, and throws at the first thing that would go wrong on a board.
 * It wraps the firmware's own methods from outside, so that an image pays nothing for it.
 */
import { ImmediateTransaction, Mix } from "../../src/core/mix";
import { Thing } from "../../src/core/thing";
import { QueuedTransaction } from "../../src/core/transaction";
import { Cues, Look, Sound } from "../../src/kit/assets";
import { checkArrival, checkDrawn, checkMix, expectLooks, isWhole } from "./members";

/** On a board, the first would take two seconds. The second is for loading and baking. */
const MOST_LAPS_IN_A_TICK = 1e6;
const MOST_LAPS = 3e7;
/** A loop with a slow body would take minutes to run out of laps. */
export const LONGEST_LOADING_MS = 10_000;
let lapsLeft = MOST_LAPS;
let deadline = Infinity;
let arrivals = 0;
let wrapped = false;
let lastThrow: { value: unknown; error: Error } | undefined;

/** Starts to watch, or goes on with other looks. `looks` gives all that there are. */
export function inspect(looks: () => readonly Look[]): void {
  expectLooks(looks);
  if (!wrapped) wrapFirmware();
  wrapped = true;
}

/** Runs a game's files, or its art. */
export function loading<T>(work: () => T): T {
  lapsLeft = MOST_LAPS;
  deadline = Date.now() + LONGEST_LOADING_MS;
  try {
    return work();
  } catch (caught) {
    throw withStack(caught);
  } finally {
    lapsLeft = MOST_LAPS;
    deadline = Infinity;
  }
}

/** Each of a game's loops calls this at each turn. */
export function lap(): void {
  if (lapsLeft-- <= 0 || (lapsLeft % 64 === 0 && Date.now() > deadline))
    throw new Error("This loop does not end. Give it a limit, or do a little of it in each tick.");
}

/** Each of a game's throws calls this. A string has no stack, so one is kept for it, in case nothing catches it. */
export function thrown(value: unknown): unknown {
  lastThrow = value instanceof Error ? undefined : { value, error: new Error(`This throws "${String(value)}".`) };
  return value;
}

function withStack(caught: unknown): unknown {
  return lastThrow && lastThrow.value === caught ? lastThrow.error : caught;
}

function wrapFirmware(): void {
  const { cycle } = Mix.prototype;
  Mix.prototype.cycle = function () {
    lapsLeft = MOST_LAPS_IN_A_TICK;
    try {
      cycle.call(this);
    } catch (caught) {
      throw withStack(caught);
    } finally {
      arrivals = 0;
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
    // Here the stack still has the line that made it.
    checkDrawn(thing);
    askToAdd.call(this, thing);
  };
  QueuedTransaction.prototype.push = function (solid, vx, vy) {
    if (!isWhole(vx) || !isWhole(vy))
      throw new Error(`This push is ${vx}, ${vy}. Keep it whole, with scale or divide.`);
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
}

function existing({ name, poses }: Look, pose: number): number {
  if (isWhole(pose) && pose >= 0 && pose < poses) return pose;
  const choice = poses === 1 ? "pose 0" : `a pose from 0 to ${poses - 1}`;
  throw new Error(`The look "${name}" has no pose ${pose}. Use ${choice}, or give it more poses.`);
}
