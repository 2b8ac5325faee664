import fc from "fast-check";
import { closedAtRest, fifteenSwitches, UNREAD, wiringOf } from "../../hal/input/wiring";
import { Switches } from "../../hal/input/switches";

/** Settings for property tests. `FUZZ=100 npx vitest run ...` makes them a hundred times as long. */
export const runs = (numRuns) => ({ seed: 1979, numRuns: numRuns * Number(process.env.FUZZ ?? 1) });

/** A switch that is closed from `from` for `ms`. Each of `lead` and `tail` is its first or last 8 ms, a bit a ms. */
export function closure(name, from, ms, lead = 0xff, tail = 0xff) {
  const closedAt = (now) => {
    const into = now - from;
    if (into < 0 || into >= ms) return false;
    if (into < 8 && !((lead >> into) & 1)) return false;
    return ms - into > 8 || ((tail >> (ms - into - 1)) & 1) === 1;
  };
  return { name, closedAt, until: from + ms };
}

const FIFTEEN = fifteenSwitches();
export const THREE_BUTTONS = wiringOf({
  switches: { left: {}, right: {}, red: { controls: ["fire", "start1"] } },
  chords: [
    { switches: ["left", "right"], control: "thrust" },
    { switches: ["left", "right", "red"], control: "hyperspace", holdMs: 150 },
  ],
});

export const chatter = fc.integer({ min: 0, max: 0xff });

/** Any sampler that a host may be: its gaps, its phase against the ticks, and a clock that may be about to wrap. */
export function samplers(periodMs = 4) {
  return fc.record({
    gaps: fc.oneof(fc.constant([periodMs]), fc.array(fc.integer({ min: 1, max: periodMs }), { minLength: 1 })),
    phase: fc.nat(periodMs - 1),
    clockStart: fc.oneof(
      fc.constant(0),
      fc.nat(1000).map((ms) => 2 ** 31 - ms),
    ),
  });
}

/**
 * Works the real sampler a millisecond at a time, and returns what each tick read. In a `stall` of [from, ms] nothing
 * polls the switches, and in an `outage` each poll fails. While the host `isBusy` it cannot hurry. A normally closed
 * switch is open during its closures.
 */
export function sampled(closures, options = {}) {
  const { wiring = FIFTEEN, gaps = [4], phase = 0, clockStart = 0 } = options;
  const { until = Math.max(...closures.map((it) => it.until)) + 100, ticksAt = (ms) => (ms * 3) % 50 < 3 } = options;
  const masks = closures.map(({ name }) => wiring.switches.find((it) => it.name === name).mask);
  const atRest = closedAtRest(wiring);
  let now = 0;
  const worked = () => closures.reduce((mask, it, n) => (it.closedAt(now) ? mask | masks[n] : mask), 0);
  const within = (spans) => spans?.some(([from, ms]) => now > from && now < from + ms);
  const latched = wiring.switches.reduce((mask, it) => (it.unlatched ? mask : mask | it.mask), 0);
  let [was, latch] = [0, 0];
  const read = () => (within(options.outages) ? UNREAD : was ^ atRest);
  const moved = () => {
    const taken = latch & latched;
    latch = 0;
    return taken;
  };
  const switches = new Switches({ ...wiring, read, moved }, { now: () => (clockStart + now) | 0 });
  const ticks = [];
  for (let next = phase, gap = 0; now < until; now++) {
    latch |= was ^ (was = worked());
    if (within(options.stalls)) continue;
    // The host polls just before an erase.
    if (options.stalls?.some(([from]) => now === from)) switches.poll();
    if (now >= next) {
      switches.poll();
      next = now + gaps[gap++ % gaps.length];
    } else if (switches.hurried && !options.isBusy?.(now)) switches.poll();
    if (ticksAt(now)) ticks.push({ ...switches.read(), ms: now });
  }
  return {
    ticks,
    coins: ticks.reduce((sum, tick) => sum + tick.coins, 0),
    presses: (control) => ticks.filter((tick) => tick.pressed & control).length,
    at: (ms) => ticks.find((tick) => tick.ms >= ms),
  };
}
