import type { Fixed } from "../../../src/core/fixed";
import { units } from "../../../src/game/units";

/** Where rocks are kept. Each turns back, at its own speed, when it is `slack` from its post. */
export interface Tether {
  readonly posts: readonly (readonly [x: Fixed, y: Fixed])[];
  readonly slack: Fixed;
}

/** What a stagehand keeps on the field. There is always a ship and a saucer, and nothing destroys either. */
export interface Stage {
  /** Large, medium and small. */
  readonly rocks: readonly [number, number, number];
  /**
   * "flow": rocks break, and new ones keep the total up. "solid": they never break.
   * "cleared": they break, and rocks that the stagehand did not make are taken away, one a tick.
   */
  readonly breakage: "flow" | "solid" | "cleared";
  readonly tether?: Tether;
  /** All six missiles are always in flight, and at least four splats are showing. */
  readonly barrage?: boolean;
  /** Every so often, all four of the ship's missiles hit large rocks at once. */
  readonly volleys?: boolean;
  /** Deluxe: six small pieces of a satellite hunt the ship, whose shield never drains. */
  readonly hunters?: boolean;
}

function tether(slack: number, ...posts: [number, number][]): Tether {
  return { slack: units(slack), posts: posts.map(([x, y]) => [units(x), units(y)]) };
}

const alongTop = [146, 293, 439, 585, 731, 878].map((x): [number, number] => [x, 0]);
const alongLeft = [154, 307, 461, 614].map((y): [number, number] => [0, y]);

export const STAGES = {
  // A whole wave of 11 broken into 27, with nothing lost: 3 + 8/2 + 16/4.
  full: { rocks: [3, 8, 16], breakage: "flow", barrage: true },
  large: { rocks: [11, 0, 0], breakage: "solid" },
  medium: { rocks: [0, 22, 0], breakage: "solid" },
  edges: { rocks: [11, 0, 0], breakage: "solid", tether: tether(24, [0, 0], ...alongTop, ...alongLeft) },
  cluster: { rocks: [3, 8, 16], breakage: "solid", tether: tether(128, [256, 256]) },
  // With no rocks of its own, the stagehand clears each wave, and the game makes the next.
  wave: { rocks: [0, 0, 0], breakage: "cleared" },
  splits: { rocks: [11, 0, 0], breakage: "cleared", volleys: true },
  // A satellite comes when four rocks are left. These are four large ones, broken up.
  deluxe: { rocks: [0, 4, 8], breakage: "flow", barrage: true, hunters: true },
} satisfies Record<string, Stage>;

export type StageName = keyof typeof STAGES;
