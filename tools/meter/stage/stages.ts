import type { Fixed } from "../../../src/core/fixed";
import { perSecond, units } from "../../../src/kit/units";

/** Where a rock starts. On an axis that has no velocity here, it keeps its own. */
export interface Start {
  readonly x: Fixed;
  readonly y: Fixed;
  readonly vx?: Fixed;
  readonly vy?: Fixed;
}

/** What a staged scene keeps on the field. There is always a ship and a saucer, and nothing destroys either. */
export interface Stage {
  /** How many large, medium and small rocks there are. */
  readonly rocks: readonly [number, number, number];
  /**
   * "flow": rocks break, and new ones keep the total up. "solid": they never break.
   * "cleared": they break, and rocks that the stage did not make are taken away, one a tick.
   */
  readonly breakage: "flow" | "solid" | "cleared";
  /** Rocks take the starts in turn, each up to `scatter` from its own. */
  readonly formation?: { readonly starts: readonly Start[]; readonly scatter: Fixed };
  /** All six missiles are always in flight, and at least four splats are showing. */
  readonly barrage?: boolean;
  /** Every so often, all four of the ship's missiles hit large rocks at once. */
  readonly volleys?: boolean;
  /** Deluxe: six small pieces of a satellite hunt the ship, whose shield never drains. */
  readonly hunters?: boolean;
}

// They slide along their edges for ever, and so through the corners.
const alongTop = [0, 146, 293, 439, 585, 731, 878].map((x): Start => ({ x: units(x), y: 0, vy: 0 }));
const alongLeft = [154, 307, 461, 614].map((y): Start => ({ x: 0, y: units(y), vx: 0 }));
// It flies as one, at a middling speed for a small rock.
const flock: Start = { x: units(256), y: units(256), vx: perSecond(140), vy: perSecond(90) };

export const STAGES = {
  // A whole wave of 11 broken into 27, with nothing lost: 3 + 8/2 + 16/4.
  full: { rocks: [3, 8, 16], breakage: "flow", barrage: true },
  large: { rocks: [11, 0, 0], breakage: "solid" },
  medium: { rocks: [0, 22, 0], breakage: "solid" },
  edges: {
    rocks: [11, 0, 0],
    breakage: "solid",
    formation: { starts: [...alongTop, ...alongLeft], scatter: units(24) },
  },
  cluster: { rocks: [3, 8, 16], breakage: "solid", formation: { starts: [flock], scatter: units(128) } },
  // With no rocks of its own, the stage clears each wave, and the game makes the next.
  wave: { rocks: [0, 0, 0], breakage: "cleared" },
  splits: { rocks: [11, 0, 0], breakage: "cleared", volleys: true },
  // A satellite comes when four rocks are left. These are four large ones, broken up.
  deluxe: { rocks: [0, 4, 8], breakage: "flow", barrage: true, hunters: true },
} satisfies Record<string, Stage>;

export type StageName = keyof typeof STAGES;

/** Calls a function, and has the meter count it. What runs in every tick gives a receiver, since a closure would be garbage. */
type Charge = (action: () => void, receiver?: unknown) => void;

/** Staging is not counted. The objects that it adds are charged to the rules, and the pilot to the script. */
export interface Charges {
  readonly rules: Charge;
  readonly script: Charge;
}

export function nothing(): void {}
