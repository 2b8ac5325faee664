import { Timbre, fade, tone } from "../../kit/art";
import { RATIO_BITS, clamp } from "../../core/fixed";
import { Nature, counts } from "../../core/nature";
import { Thing } from "../../core/thing";
import { ASTEROID, SHIP } from "./kinds";
import { type Cues, sound, type Sound } from "../../kit/assets";
import { ratio, seconds } from "../../kit/units";

const LONGEST_GAP = seconds(0.85);
const SHORTEST_GAP = seconds(0.2);
const BUILD_UP = seconds(42);
const SHRINK = ratio(LONGEST_GAP - SHORTEST_GAP, BUILD_UP);

const LOW = thump("lowThump", 133, 90);
const HIGH = thump("highThump", 130, 100);

function thump(name: string, ms: number, hz: number): Sound {
  return sound({ name, ms, priority: 10, peak: 26, make: (length) => fade(tone(length, hz, Timbre.deep), 0.8) });
}

/** Beats the heartbeat, faster as a wave goes on. It rests while there is no ship, and starts over with each wave. */
export class Thumper extends Thing {
  static override nature = new Nature<Thumper>(
    [],
    counts(ASTEROID, (thumper, count) => thumper.countRocks(count)),
    counts(SHIP, (thumper, count) => (thumper.hasShip = count > 0)),
  );
  private hasRocks = false;
  private hasShip = false;
  private elapsed = 0;
  private high = false;

  constructor(private readonly cues: Cues) {
    super();
  }

  override update(): number {
    if (!this.hasRocks || !this.hasShip) return 1;
    this.cues.play(this.high ? HIGH : LOW);
    this.high = !this.high;
    const gap = LONGEST_GAP - ((this.elapsed * SHRINK) >> RATIO_BITS);
    this.elapsed = clamp(this.elapsed + gap, 0, BUILD_UP);
    return gap;
  }

  private countRocks(count: number): void {
    this.hasRocks = count > 0;
    if (count === 0) this.elapsed = 0;
  }
}
