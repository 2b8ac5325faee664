/** "rubble": all that a game is written with. Each name is a promise, and docs/library.md describes it. */

// The mix.
export { DeferredAction, OneShot } from "./core/deferred-action";
export type { Field } from "./core/field";
export { type Kind, Nature, STEADY, counts, kind, meets, touches } from "./core/nature";
export { Box } from "./core/collision";
export { Body, Solid, Thing, type Wall } from "./core/thing";
export type { Transaction } from "./core/transaction";

// Numbers.
export { type Angle, EIGHTH_TURN, HALF_TURN, QUARTER_TURN, TURN, angleOf, cosine, signed, sine } from "./core/angle";
export { FRACTION_BITS, type Fixed, type Ratio, absolute, clamp, divide, scale } from "./core/fixed";
export { bearing, distance, lengthOf, wrap } from "./core/field";
export type { Random } from "./core/random";
export { aim } from "./games/classic/aim";
export { degrees, degreesPerSecond, perSecond, perSecondSquared, ratio, seconds, units } from "./kit/units";

// Declarations.
export { game } from "./games/classic/classic";
export type { GameDeclaration } from "./kit/game";
export { type Colour, type Look, type Sound, look, sound } from "./kit/assets";
export { type Prize, prize } from "./kit/prize";

// What other games are made of.
export { Demo } from "./kit/declaration";
export { Gauge } from "./kit/gauge";
export { Label, type LabelStyle, Message } from "./kit/label";
export { Referee } from "./kit/referee";
export { Scenery, Segment } from "./kit/scenery";

// The classic game.
export { Asteroid } from "./games/classic/asteroid";
export { CLASSIC } from "./games/classic/classic";
export { Controls } from "./games/classic/controls";
export { LARGE_EXPLOSION, MEDIUM_EXPLOSION, SMALL_EXPLOSION } from "./games/classic/explosions";
export { type Gun, PLAIN_GUN, SHIP_FIRE } from "./games/classic/gun";
export { ASTEROID, MISSILE, SAUCER, SAUCER_MISSILE, SHIP, SHIP_MISSILE } from "./games/classic/kinds";
export { type Blow, SOLID, STRIKER, type Striker } from "./games/classic/kinds";
export { Missile } from "./games/classic/missile";
export { Quarter } from "./games/classic/quarter";
export { SaucerMaker } from "./games/classic/saucer-maker";
export { Saucer } from "./games/classic/saucer";
export { Score, ScoreKeeper } from "./kit/score";
export { Ship } from "./games/classic/ship";
export { ShipChecker } from "./games/classic/ship-checker";
export { Splat } from "./kit/splat";
export { FIRE, HYPERSPACE, LEFT, RIGHT, THRUST } from "../hal/ports";
export { Target } from "./games/classic/target";
export { Thumper } from "./games/classic/thumper";
export { WaveChecker } from "./games/classic/wave-checker";
export type { World } from "./games/classic/tuning";
export { type Player, inPlayerColours } from "./kit/player";
