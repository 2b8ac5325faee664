import { Body } from "../../../src/core/thing";
import { divide } from "../../../src/core/fixed";
import type { Mix } from "../../../src/core/mix";
import { Nature, STEADY } from "../../../src/core/nature";
import { ROCK_PRIZES, SMALL } from "../../../src/games/classic/asteroid";
import type { Charges } from "./stages";

const COLUMNS = 12;
const ROWS = 10;

/** It looks like a small rock, and touches nothing. */
class Stone extends Body {
  static override readonly nature: Nature = new Nature<Stone>([STEADY]);

  constructor(x: number, y: number) {
    super(x, y, 0, ROCK_PRIZES[SMALL].look);
  }
}

/** Spreads 120 sprites that stand still evenly over a game's field, one a tick. The game plays as it would without them. */
export class StillSprites {
  private added = 0;

  constructor(
    private readonly mix: Mix,
    private readonly charges: Charges,
  ) {}

  prepare(): void {
    if (this.added < COLUMNS * ROWS) this.charges.rules(this.add, this);
  }

  private add(): void {
    const { width, height } = this.mix.field;
    const column = this.added % COLUMNS;
    const row = divide(this.added++, COLUMNS);
    this.mix.add(new Stone(divide(width, 2 * COLUMNS) * (2 * column + 1), divide(height, 2 * ROWS) * (2 * row + 1)));
  }
}
