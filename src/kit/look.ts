import type { Stroke } from "./art";
import { type Angle, TURN } from "../core/angle";
import { declaring, integer } from "./assets";

export type Colour = "white" | "grey" | "green" | "red" | "amber" | "cyan" | "violet" | `#${string}`;

/** Only the baker sees `colour`, `crisp` and `draw`. They are left out of an image, with whatever only they use. */
export interface LookOptions {
  readonly name: string;
  /** How many different pictures `draw` makes: 1 unless told. */
  readonly poses?: number;
  /** Each pose is baked at so many headings: 1 unless told. */
  readonly headings?: number;
  /** A name or "#rrggbb", or a function that gives one for each pose. White unless told. */
  readonly colour?: Colour | ((pose: number) => Colour);
  /** Moves each point to the nearest pixel, which sharpens level and upright lines. */
  readonly crisp?: boolean;
  /** The lines of a pose, facing right. */
  readonly draw: (pose: number, poses: number) => readonly Stroke[];
}

/** A family of pictures. A body's `look` is the number of one of them. */
export class Look {
  /** The number of its first picture. The rest follow, pose by pose. It is settled once all modules have loaded. */
  first: number;
  readonly poses: number;
  readonly headings: number;
  readonly name: string;

  constructor(
    readonly options: LookOptions,
    first: number,
  ) {
    this.first = first;
    this.poses = integer(options.poses ?? 1);
    this.headings = integer(options.headings ?? 1);
    this.name = options.name;
  }

  /** The number of a pose's picture, facing right. */
  pose(pose: number): number {
    return this.first + pose * this.headings;
  }

  /** The number of the picture of a pose that is nearest to a heading. */
  facing(heading: Angle, pose = 0): number {
    const headings = this.headings;
    const step = ((heading & (TURN - 1)) * headings + (TURN >> 1)) >> 16;
    return this.first + pose * headings + (step === headings ? 0 : step);
  }
}

/** Until they are numbered, looks are this far apart, so that a pose out of range is no other look's picture. */
export const UNNUMBERED_GAP = 1 << 16;

/** Declares a look, at the top level of a file. */
export function look(options: LookOptions): Look {
  return declaring.into.looks.add(new Look(Object.freeze(options), declaring.countLook() * UNNUMBERED_GAP));
}

/** Numbers their pictures from 0, as the baker lays them out. */
export function numberLooks(looks: readonly Look[]): readonly Look[] {
  let next = 0;
  for (const it of looks) {
    if (it.first !== next) it.first = next;
    next += it.poses * it.headings;
    Object.freeze(it);
  }
  return Object.freeze(looks);
}
