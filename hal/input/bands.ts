/** A switch opens only once the level is this far outside its range, in per cent of full scale. */
const HYSTERESIS = 3;

interface Band {
  readonly from: number;
  readonly to: number;
  readonly mask: number;
  readonly next: Band | undefined;
}

/** Turns one axis of a stick, or a resistor ladder, into switches. What no range covers is the dead zone. */
export class Bands {
  private readonly bands: Band | undefined;
  private readonly slack: number;

  /** Each `range` is in per cent of `fullScale`, and no two overlap. */
  constructor(switches: readonly { mask: number; range: readonly [number, number] }[], fullScale: number) {
    const levelAt = (percent: number): number => ((percent * fullScale) / 100) | 0;
    this.slack = levelAt(HYSTERESIS);
    for (const { mask, range } of switches) {
      this.bands = { from: levelAt(range[0]), to: levelAt(range[1]), mask, next: this.bands };
    }
  }

  /** Returns the switch that this level closes, or 0. `closed` is the switches that have been closed until now. */
  switchAt(level: number, closed: number): number {
    let found = 0;
    for (let band = this.bands; band; band = band.next) {
      if (band.mask & closed) {
        if (level >= band.from - this.slack && level <= band.to + this.slack) return band.mask;
      } else if (level >= band.from && level <= band.to) found = band.mask;
    }
    return found;
  }
}
