/** "rubble": all that a game is written with. Each name is a promise, and docs/library.md describes it. */

// The mix.
export { Body } from "./core/body";
export { DeferredAction } from "./core/deferred-action";
export type { Field } from "./core/field";
export { type Kind, kind } from "./core/kind";
export { Nature, STEADY, counts, meets, touches } from "./core/nature";
export { OneShot } from "./core/one-shot";
export { Solid } from "./core/solid";
export { Thing } from "./core/thing";
export type { Transaction } from "./core/transaction";

// Numbers.
export { type Angle, EIGHTH_TURN, HALF_TURN, QUARTER_TURN, TURN, angleOf, cosine, signed, sine } from "./core/angle";
export { wrap } from "./core/field";
export { FRACTION_BITS, type Fixed, type Ratio, absolute, clamp, divide, scale } from "./core/fixed";
export { bearing, distance, lengthOf } from "./core/geometry";
export type { Random } from "./core/random";
export { aim } from "./game/aim";
export { degrees, degreesPerSecond, perSecond, perSecondSquared, ratio, seconds, units } from "./game/units";

// Declarations.
export { type GameDeclaration, game } from "./game/declaration";
export { type Look, look } from "./game/look";
export { type Prize, prize } from "./game/prize";
export { type Sound, sound } from "./game/sound";

// The classic game.
export { Asteroid } from "./game/asteroid";
export { CLASSIC } from "./game/classic";
export { Controls } from "./game/controls";
export { LARGE_EXPLOSION, MEDIUM_EXPLOSION, SMALL_EXPLOSION } from "./game/explosions";
export { type Gun, PLAIN_GUN, SHIP_FIRE } from "./game/gun";
export {
  ASTEROID,
  MISSILE,
  SAUCER,
  SAUCER_MISSILE,
  SHIP,
  SHIP_MISSILE,
  SOLID,
  STRIKER,
  type Striker,
} from "./game/kinds";
export { Missile } from "./game/missile";
export { Quarter } from "./game/quarter";
export { SaucerMaker } from "./game/saucer-maker";
export { Score } from "./game/score";
export { ScoreKeeper } from "./game/score-keeper";
export { Ship } from "./game/ship";
export { ShipChecker } from "./game/ship-checker";
export { Splat } from "./game/splat";
export { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST } from "./game/stick";
export { Target } from "./game/target";
export { Thumper } from "./game/thumper";
export { WaveChecker } from "./game/wave-checker";
export type { World } from "./game/world";
