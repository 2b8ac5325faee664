import { type Fixed, Label, Nature, STEADY, Scenery, Segment, Thing, type Transaction, type World } from "rubble";
import { divide, kind, ratio, scale, units } from "rubble";

export const GROUND = kind<Segment>("ground");
export const PAD = kind<Pad>("pad");

const STEP = units(64);
/** The lowest that the ground lies, which leaves room for a pad's label. */
const FLOOR = units(56);
const LABEL_DROP = units(28);
/** How high the hills and the mountains behind them may rise, as a part of the field's height. */
const HILLS = ratio(1, 4);
const MOUNTAINS = ratio(1, 6);

export class Ground extends Segment {
  static override nature = new Nature<Ground>([GROUND, STEADY]);

  constructor(x0: Fixed, y0: Fixed, x1: Fixed, y1: Fixed) {
    super(x0, y0, x1, y1);
  }
}

export class Pad extends Segment {
  static override nature = new Nature<Pad>([PAD, STEADY]);

  constructor(
    x0: Fixed,
    x1: Fixed,
    y: Fixed,
    readonly prize: number,
  ) {
    super(x0, y, x1, y, "green");
  }
}

/** Lays out a landscape from left to right, a piece in each tick. It has a wide pad, and a narrow one down low. */
export class Moon extends Thing {
  readonly pieces: Thing[] = [];
  private readonly steps: number;
  private readonly narrowAt: number;
  private readonly wideAt: number;
  private step = 0;
  private y: Fixed;

  constructor(private readonly world: World) {
    super();
    const { field, random } = world;
    this.steps = divide(field.width, STEP);
    const room = (this.steps >> 1) - 3;
    const left = 1 + random.below(room);
    const right = this.steps - 3 - random.below(room);
    this.narrowAt = random.sign() > 0 ? left : right;
    this.wideAt = left + right - this.narrowAt;
    this.y = this.nextHeight();
  }

  override update(transaction: Transaction): void {
    const { step, y } = this;
    const x = step * STEP;
    this.step += step === this.wideAt ? 2 : 1;
    const isLast = this.step === this.steps;
    const endX = isLast ? this.world.field.width : this.step * STEP;
    if (step === this.wideAt || step === this.narrowAt) {
      const pad = new Pad(x, endX, y, step === this.wideAt ? 200 : 500);
      this.lay(pad, transaction);
      this.lay(new Label(pad.x, y + LABEL_DROP, `${pad.prize}`, { colour: "green" }), transaction);
    } else this.lay(new Ground(x, y, endX, (this.y = this.nextHeight())), transaction);
    if (!isLast) return;
    this.lay(this.mountains(), transaction);
    transaction.remove(this);
  }

  private lay(piece: Thing, transaction: Transaction): void {
    this.pieces.push(piece);
    transaction.add(piece);
  }

  private nextHeight(): Fixed {
    const { field, random } = this.world;
    return field.height - FLOOR - random.below(scale(field.height, HILLS) >> (this.step === this.narrowAt ? 3 : 0));
  }

  private mountains(): Scenery {
    const { field, whim } = this.world;
    const foot = field.height - FLOOR - scale(field.height, HILLS);
    const points: Fixed[] = [];
    for (let peak = 0; peak <= 8; peak++) {
      points.push(peak * (field.width >> 3), foot - whim.below(scale(field.height, MOUNTAINS) >> (peak & 1 ? 0 : 2)));
    }
    return new Scenery(points, "#384468");
  }
}
