import { type Fixed, Label, Nature, STEADY, Scenery, Segment, type Thing, type World } from "rubble";
import { divide, kind, ratio, scale, units } from "rubble";

export const GROUND = kind<Segment>("ground");
export const PAD = kind<Pad>("pad");

const STEP = units(64);
/** The lowest that the ground lies, which leaves room for a pad's label. */
const FLOOR = units(56);
const LABEL_DROP = units(28);
/** How high the mountains rise behind the hills, as a part of the field's height. The hills take a quarter. */
const MOUNTAINS = ratio(1, 6);

export class Ground extends Segment {
  static override nature = new Nature<Ground>([GROUND, STEADY]);

  constructor(x0: Fixed, y0: Fixed, x1: Fixed, y1: Fixed) {
    super(x0, y0, x1, y1);
  }
}

export class Pad extends Segment {
  static override nature = new Nature<Pad>([PAD, STEADY]);
  readonly prize = this.halfWidth < STEP ? 500 : 200;

  constructor(x0: Fixed, x1: Fixed, y: Fixed) {
    super(x0, y, x1, y, "green");
  }
}

/** The pieces of a landscape, from left to right. It has a wide pad on one side, and a narrow one low on the other. */
export function* moon({ field, random, whim }: World): Generator<Thing> {
  const [floor, hills, steps] = [field.height - FLOOR, field.height >> 2, divide(field.width, STEP)];
  const left = 1 + random.below((steps >> 1) - 3);
  const right = steps - 3 - random.below((steps >> 1) - 3);
  const narrowAt = random.sign() > 0 ? left : right;
  let y = floor - random.below(hills);
  for (let step = 0, next; step < steps; step = next) {
    const isPad = step === left || step === right;
    next = step + (isPad && step !== narrowAt ? 2 : 1);
    const endX = next === steps ? field.width : next * STEP;
    if (isPad) {
      const pad = new Pad(step * STEP, endX, y);
      yield pad;
      yield new Label(pad.x, y + LABEL_DROP, `${pad.prize}`, { colour: "green" });
    } else yield new Ground(step * STEP, y, endX, (y = floor - random.below(next === narrowAt ? hills >> 3 : hills)));
  }
  const peaks: Fixed[] = [];
  for (let at = 0; at <= 8; at++) {
    peaks.push(at * (field.width >> 3), floor - hills - whim.below(scale(field.height, MOUNTAINS) >> (at & 1 ? 0 : 2)));
  }
  yield new Scenery(peaks, "#384468");
}
