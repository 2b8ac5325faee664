import { type Angle, cosine, sine } from "../../core/angle";
import { type Fixed, RATIO_BITS, type Ratio, WHOLE, clamp, scale } from "../../core/fixed";
import type { Random } from "../../core/random";
import type { Solid } from "../../core/thing";
import { degrees, degreesPerSecond, fading, perSecond, perSecondSquared, ratio, seconds } from "../../kit/units";
import type { World as AnyWorld } from "../../kit/player";

/** The world of a game that has the classic numbers, and perhaps some of its own. */
export type World<Own = unknown> = AnyWorld<Tuning & Own>;

/** How a saucer shoots: at the place where the ship will be in `lead` ticks, give or take `spread`. */
export interface Aim {
  readonly lead: number;
  readonly spread: Angle;
}

/** The numbers and the dice in which the tunings differ. Times are in ticks, and rates are for one tick. */
export interface Tuning {
  readonly turn: Angle;
  readonly thrust: Fixed;
  /** The part of its speed that a coasting ship loses. */
  readonly drag: Ratio;
  readonly missileSpeed: Fixed;
  readonly missileLife: number;
  readonly waveGap: number;
  readonly saucerSpeed: Fixed;
  /** The saucer's speed over its missile's. */
  readonly saucerDrift: Ratio;
  readonly saucerZigzag: number;
  readonly saucerReload: number;
  readonly saucerMissiles: number;
  /** A jump's roll is from 0 to one less than this. */
  readonly hyperspaceDie: number;
  /** Sets the velocity of a new rock, or of one that has broken from `parent`. */
  launchRock(rock: Solid, parent: Solid | undefined, random: Random): void;
  /** The wait for a saucer, when `sent` have been before it. */
  saucerGap(sent: number): number;
  saucerIsSmall(sent: number, score: number, random: Random): boolean;
  /** Returns undefined for a shot in a random direction. */
  saucerAim(small: boolean, score: number, random: Random): Aim | undefined;
  hyperspaceFails(roll: number, rocks: number): boolean;
}

const SLOWEST_ROCK = perSecond(46);
const FASTEST_NEW_ROCK = perSecond(123);
const FASTEST_ROCK = perSecond(238);
const FIRST_SAUCER = seconds(8.3);
const LONGEST_GAP = seconds(9.1);
const SHORTEST_GAP = seconds(2.1);
const GAP_STEP = seconds(0.4);
const ROUGH: Aim = Object.freeze({ lead: 0, spread: degrees(22) });
const SHARP: Aim = Object.freeze({ lead: 0, spread: degrees(11) });

/** A new rock's speed along one axis. This and `childAxis` take rolls of 15 bits, so one random number gives two. */
function newAxis(roll: number): Fixed {
  const speed = SLOWEST_ROCK + (((roll >> 1) * (FASTEST_NEW_ROCK - SLOWEST_ROCK)) >> RATIO_BITS);
  return roll & 1 ? speed : 0 - speed;
}

function childAxis(inherited: Fixed, roll: number): Fixed {
  const speed = inherited + (((roll - WHOLE) * (FASTEST_NEW_ROCK >> 2)) >> (RATIO_BITS - 2));
  if (speed >= 0) return speed < SLOWEST_ROCK ? SLOWEST_ROCK : speed > FASTEST_ROCK ? FASTEST_ROCK : speed;
  return speed + SLOWEST_ROCK > 0 ? 0 - SLOWEST_ROCK : speed + FASTEST_ROCK < 0 ? 0 - FASTEST_ROCK : speed;
}

/** The 1979 machine's numbers. */
const arcade = Object.freeze<Tuning>({
  turn: degreesPerSecond(260),
  thrust: perSecondSquared(235),
  drag: fading(0.5, 2.9),
  missileSpeed: perSecond(485),
  missileLife: seconds(1.15),
  waveGap: seconds(2),
  saucerSpeed: perSecond(123),
  saucerDrift: ratio(123, 485),
  saucerZigzag: seconds(2.1),
  saucerReload: seconds(0.65),
  saucerMissiles: 2,
  hyperspaceDie: 32,
  launchRock(rock, parent, random) {
    const rolls = random.next();
    rock.vx = parent ? childAxis(parent.vx, rolls & 0x7fff) : newAxis(rolls & 0x7fff);
    rock.vy = parent ? childAxis(parent.vy, (rolls >> 16) & 0x7fff) : newAxis((rolls >> 16) & 0x7fff);
  },
  saucerGap: (sent) =>
    sent === 0 ? FIRST_SAUCER : clamp(LONGEST_GAP - (sent - 1) * GAP_STEP, SHORTEST_GAP, LONGEST_GAP),
  saucerIsSmall: (sent, score, random) => sent >= 3 && (score >= 30_000 || random.below(4) < 3),
  saucerAim: (small, score) => (small ? (score >= 35_000 ? SHARP : ROUGH) : undefined),
  hyperspaceFails: (roll, rocks) => roll < clamp((20 - rocks) >> 1, 0, 8),
});

const GENTLE_ROCK = perSecond(100);
const GENTLE_GAP = seconds(7);
const LEADING: Aim = Object.freeze({ lead: seconds(1.5), spread: 0 });

/** Ron Jeffries' numbers. */
const gentle = Object.freeze<Tuning>({
  turn: degreesPerSecond(200),
  thrust: perSecondSquared(120),
  drag: fading(Math.exp(-0.5), 1),
  missileSpeed: perSecond(167),
  missileLife: seconds(3),
  waveGap: seconds(4),
  saucerSpeed: perSecond(150),
  saucerDrift: ratio(150, 167),
  saucerZigzag: seconds(1.5),
  saucerReload: seconds(0.5),
  saucerMissiles: 1,
  hyperspaceDie: 63,
  launchRock(rock, _parent, random) {
    const direction = random.angle();
    rock.vx = scale(GENTLE_ROCK, cosine(direction));
    rock.vy = scale(GENTLE_ROCK, sine(direction));
  },
  saucerGap: () => GENTLE_GAP,
  saucerIsSmall: () => false,
  saucerAim: (_small, _score, random) => (random.below(4) === 0 ? LEADING : undefined),
  hyperspaceFails: (roll, rocks) => roll < 19 - rocks,
});

export const TUNINGS = Object.freeze({ arcade, gentle });
