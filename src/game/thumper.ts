import { RATIO_BITS, clamp } from "../core/fixed";
import { Nature, counts } from "../core/nature";
import { Thing } from "../core/thing";
import { Cue, type Cues } from "./cues";
import { ASTEROID, SHIP } from "./kinds";
import { ratio, seconds } from "./units";

const LONGEST_GAP = seconds(0.85);
const SHORTEST_GAP = seconds(0.2);
const BUILD_UP = seconds(42);
const SHRINK = ratio(LONGEST_GAP - SHORTEST_GAP, BUILD_UP);

/** Beats the heartbeat, faster as a wave goes on. It rests while there is no ship, and starts over with each wave. */
export class Thumper extends Thing {
  static readonly nature: Nature = new Nature<Thumper>(
    [],
    counts(ASTEROID, (thumper, count) => (thumper.hasRocks = count > 0)),
    counts(SHIP, (thumper, count) => thumper.listen(count > 0)),
  );
  private hasRocks = false;
  private wait = 0;
  private elapsed = 0;
  private high = false;
  readonly nature = Thumper.nature;

  constructor(private readonly cues: Cues) {
    super();
  }

  private listen(hasShip: boolean): void {
    if (!this.hasRocks) this.elapsed = this.wait = 0;
    else if (hasShip && --this.wait <= 0) this.beat();
  }

  private beat(): void {
    this.cues.pending |= this.high ? Cue.highThump : Cue.lowThump;
    this.high = !this.high;
    this.wait = LONGEST_GAP - ((this.elapsed * SHRINK) >> RATIO_BITS);
    this.elapsed = clamp(this.elapsed + this.wait, 0, BUILD_UP);
  }
}
