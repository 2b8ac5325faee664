/**
 * Watches a game as it plays in a browser or on Node, and throws at the first thing that would go wrong on a board.
 * It wraps the firmware's own methods from outside, so that an image pays nothing for it.
 */
import { FRACTION_BITS } from "../../src/core/fixed";
import { Mix } from "../../src/core/mix";
import { type Body, LARGEST_RADIUS, type Solid, Thing, TOP_SPEED } from "../../src/core/thing";
import { QueuedTransaction } from "../../src/core/transaction";
import { Walls } from "../../src/core/walls";
import { Cues, Look, Sound } from "../../src/kit/assets";
import { TEXT } from "../../src/kit/label";
import { type Lines, LINES } from "../../src/kit/scenery";
import { TICKS_A_SECOND } from "../../src/kit/units";
import { Colour } from "../../src/view/colours";
import { GameError } from "../bake/mistakes";

const UNIT = 1 << FRACTION_BITS;
/** A full screen of the classic game has about 70. */
const MOST_MEMBERS = 200;
/** Reading every field of every member is slow, so it is done in one tick of so many. */
const TICKS_A_SURVEY = 7;

/** A body as it was last seen. */
type Sighting = Record<"x" | "y" | "vx" | "vy" | "look" | "since", number>;

const sightings = new WeakMap<Body, Sighting>();
let knownLooks: () => readonly Look[];

/** Turns of a game's loops. On a board, so many would take two seconds. */
const MOST_LAPS_IN_A_TICK = 1e6;
/** Outside a tick, as files load and art is baked. */
const MOST_LAPS = 3e7;
let lapsLeft = MOST_LAPS;
let arrivals = 0;
let baking = false;
let lastThrow: { value: unknown; error: Error } | undefined;

/** Starts to watch, or goes on with other looks. `looks` gives all that there are. */
export function inspect(looks: () => readonly Look[]): void {
  if (!knownLooks) wrapFirmware();
  knownLooks = looks;
}

/** Runs a game's files, or its art. */
export function loading<T>(work: () => T, isArt: boolean): T {
  baking = isArt;
  lapsLeft = MOST_LAPS;
  try {
    return work();
  } catch (caught) {
    throw withStack(caught);
  } finally {
    baking = false;
    lapsLeft = MOST_LAPS;
  }
}

/** What a game gets in place of JavaScript's `Math` and `Date`. Only its art may use what differs from run to run. */
export const gameMath: Math = Object.create(Math, {
  random: { get: () => onlyInArt(Math.random, "Math.random", "Use world.random") },
});
const realDate = (): DateConstructor => onlyInArt(Date, "Date", "Count ticks, with this.age");
export const gameDate = new Proxy(Date, {
  get: (_, name) => Reflect.get(realDate(), name),
  apply: () => realDate()(),
  construct: (_, args) => Reflect.construct(realDate(), args),
});

function onlyInArt<T>(value: T, name: string, cure: string): T {
  if (baking) return value;
  throw new Error(`A game has no ${name}, because a recording of it could not replay. ${cure}.`);
}

/** Each of a game's loops calls this at each turn. */
export function lap(): void {
  if (lapsLeft-- <= 0) throw new Error("This loop does not end. Give it a limit, or do a little of it in each tick.");
}

/** Each of a game's throws calls this. A string has no stack, so one is kept for it, in case nothing catches it. */
export function thrown(value: unknown): unknown {
  lastThrow = value instanceof Error ? undefined : { value, error: new Error(`This throws "${String(value)}".`) };
  return value;
}

function withStack(caught: unknown): unknown {
  return lastThrow && lastThrow.value === caught ? lastThrow.error : caught;
}

function wrapFirmware(): void {
  let members = (): Thing[] => [];
  const { cycle } = Mix.prototype;
  Mix.prototype.cycle = function () {
    members = () => this.members();
    lapsLeft = MOST_LAPS_IN_A_TICK;
    try {
      cycle.call(this);
    } catch (caught) {
      throw withStack(caught);
    } finally {
      arrivals = 0;
      lapsLeft = MOST_LAPS;
    }
    checkMix(this);
  };

  const { turnBack } = Walls.prototype;
  Walls.prototype.turnBack = function () {
    for (const { solid } of members()) if (solid && !solid.nature.steady) checkWithinWalls(solid);
    turnBack.call(this);
  };

  const { add } = Mix.prototype;
  Mix.prototype.add = function (thing) {
    if (!thing.inMix) checkArrival(thing, arrivals++);
    add.call(this, thing);
  };

  const { add: askToAdd, push } = QueuedTransaction.prototype;
  QueuedTransaction.prototype.add = function (thing) {
    // The transaction would take `undefined` for a request to clear the mix.
    if (!(thing instanceof Thing)) throw new Error(`This adds ${thing} to the mix. Add a Thing.`);
    // This is checked early, while the stack still has the line that made it.
    checkDrawn(thing);
    askToAdd.call(this, thing);
  };
  QueuedTransaction.prototype.push = function (solid, vx, vy) {
    if (!isWhole(vx) || !isWhole(vy))
      throw new Error(`This push is ${vx}, ${vy}. Keep it whole, with scale or divide.`);
    push.call(this, solid, vx, vy);
  };

  const { play } = Cues.prototype;
  Cues.prototype.play = function (sound) {
    if (!(sound instanceof Sound))
      throw new Error(`There is no sound ${JSON.stringify(sound)}. Play one that sound({ ... }) has returned.`);
    play.call(this, sound);
  };

  const { pose, facing } = Look.prototype;
  Look.prototype.pose = function (number) {
    return pose.call(this, existing(this, number));
  };
  Look.prototype.facing = function (heading, number = 0) {
    return facing.call(this, heading, existing(this, number));
  };
}

function existing({ name, poses }: Look, pose: number): number {
  if (isWhole(pose) && pose >= 0 && pose < poses) return pose;
  const choice = poses === 1 ? "pose 0" : `a pose from 0 to ${poses - 1}`;
  throw new Error(`The look "${name}" has no pose ${pose}. Use ${choice}, or give it more poses.`);
}

function isWhole(value: number): boolean {
  return (value | 0) === value;
}

/** `others` have arrived already in this tick. A newcomer is updated at once, so a chain of them holds the tick up. */
function checkArrival(thing: Thing, others: number): void {
  if (others > MOST_MEMBERS) fail(thing, `is added over ${MOST_MEMBERS} times in one tick. Add a few in each tick.`);
  const { body } = thing;
  if (body) {
    sightings.delete(body);
    checkBody(body);
  }
  checkFields(thing);
}

function checkMix(mix: Mix): void {
  const members = mix.members();
  if (members.length > MOST_MEMBERS) refuseCrowd(members);
  for (const thing of members) {
    const { body } = thing;
    if (body) {
      checkBody(body);
      checkPlace(body);
    }
    if (mix.ticks % TICKS_A_SURVEY === 0) checkFields(thing);
  }
}

function fail(thing: Thing, text: string): never {
  const { name } = thing.constructor;
  throw new GameError(`class ${name} ${text}`, { sort: "class", name });
}

function checkBody(body: Body): void {
  const { x, y, look, solid } = body;
  const { vx = 0, vy = 0, since = NaN } = solid ?? {};
  if (!isWhole(vx) || !isWhole(vy))
    fail(body, `has the velocity ${vx}, ${vy}. Keep it whole: use perSecond(), scale() or divide(), and no fraction.`);
  if (!isWhole(x) || !isWhole(y))
    fail(body, `has the position ${x}, ${y}. Keep it whole: use units(), scale() or divide(), and no fraction.`);
  if (solid) checkLimits(solid);

  const last = sightings.get(body);
  if (look === TEXT || look === LINES) checkDrawn(body);
  else if (look !== last?.look) checkLook(body);
  if (last && body.nature.steady) checkSteady(body, last);
  sightings.set(body, { x, y, vx, vy, look, since });
}

function checkLimits(solid: Solid): void {
  const { radius, vx, vy } = solid;
  if (!solid.hitBox && !(radius >= UNIT && radius <= LARGEST_RADIUS)) {
    const size = radius < UNIT ? `${radius}, which is under one unit` : `${rounded(radius / UNIT)} units`;
    fail(solid, `has a radius of ${size}. Make it from units(1) to units(${LARGEST_RADIUS / UNIT}).`);
  }
  const speed = Math.max(Math.abs(vx), Math.abs(vy));
  if (speed > TOP_SPEED) {
    const [is, most] = [speed, TOP_SPEED].map((it) => Math.ceil((it * TICKS_A_SECOND) / UNIT));
    const cure = `Keep it within perSecond(${most}), as push() does.`;
    fail(solid, `has a speed of ${is} units a second along an axis. ${cure}`);
  }
}

/** Nothing wraps a body that is not a solid. One that is a little over the edge is still drawn. */
function checkPlace(body: Body): void {
  const { x, y } = body;
  const { width, height } = body.mix.field;
  if (x >= 0 - width && x < 2 * width && y >= 0 - height && y < 2 * height) return;
  fail(body, `is at ${placeOf(body)}, far off ${fieldOf(body)}. Keep it on with wrap().`);
}

function placeOf({ x, y }: Body): string {
  return `${rounded(x / UNIT)}, ${rounded(y / UNIT)}`;
}

function fieldOf({ mix: { field } }: Body): string {
  return `a field of ${field.width / UNIT} by ${field.height / UNIT} units`;
}

/** The walls would move it in. One that is flying away, like a shot fired at a wall from close by, has only hit it. */
function checkWithinWalls(solid: Solid): void {
  const { x, y, vx, vy, radius, hitBox } = solid;
  const { width, height } = solid.mix.field;
  const isBeyond = (at: number, speed: number, half: number, side: number): boolean =>
    (at < 0 && at + half <= 0 && speed >= 0) || (at > side && at - half >= side && speed <= 0);
  if (!isBeyond(x, vx, hitBox?.halfWidth ?? radius, width) && !isBeyond(y, vy, hitBox?.halfHeight ?? radius, height))
    return;
  fail(
    solid,
    `is at ${placeOf(solid)}, beyond a wall of ${fieldOf(solid)}. A solid cannot be there. ` +
      "Add it at the wall when it is due, or bring it in as a Body, which touches nothing.",
  );
}

function checkLook(body: Body): void {
  const { look } = body;
  const has = knownLooks().some(({ first, poses, headings }) => look >= first && look < first + poses * headings);
  if (has && isWhole(look)) return;
  fail(body, "has a look that does not exist. Set it with LOOK.pose() or LOOK.facing(), and not at the top level.");
}

/** Checks a label or lines, which have a colour of their own and no baked picture. Any other thing passes. */
function checkDrawn(thing: Thing): void {
  const { look, colour, points = [] } = thing as Partial<Lines>;
  if (look !== TEXT && look !== LINES) return;
  if (!Object.hasOwn(Colour, `${colour}`) && !/^#[\da-f]{6}$/i.test(`${colour}`))
    fail(thing, `has the colour "${colour}". Write "#rrggbb", or one of ${Object.keys(Colour).join(", ")}.`);
  if (look === LINES && (points.length < 4 || points.length % 2 > 0 || !points.every(isWhole)))
    fail(thing, "has points that make no line. Give x, y, x, y and so on, as whole numbers from units().");
}

function checkSteady(body: Body, last: Sighting): void {
  const { vx = 0, vy = 0, since = NaN } = body.solid ?? {};
  const { width, height } = body.mix.field;
  // A steady solid's place is worked out only when it is wanted, so it has moved by all the ticks since the last time.
  const ticks = since - last.since;
  const strayed = (body.x - last.x - vx * (ticks || 0)) % width || (body.y - last.y - vy * (ticks || 0)) % height;
  const placeIsKnown = (vx | vy) === 0 || !Number.isNaN(ticks);
  if (vx !== last.vx || vy !== last.vy) refuseChange(body, "velocity", ", or change it with transaction.push()");
  if (body.look !== last.look) refuseChange(body, "look");
  if (placeIsKnown && strayed) refuseChange(body, "position");
}

function refuseChange(body: Body, what: string, otherCure = ""): never {
  fail(body, `is STEADY, but its ${what} changed. Take STEADY out of its nature${otherCure}.`);
}

function checkFields(thing: Thing): void {
  for (const name in thing) {
    const value: unknown = thing[name as keyof Thing];
    if (typeof value === "number" && !isWhole(value))
      fail(thing, `has ${value} in "${name}", which takes floating point. Keep it whole, and under 2 ** 31.`);
  }
}

function refuseCrowd(members: readonly Thing[]): never {
  const alike = (thing: Thing): number => members.filter((it) => it.constructor === thing.constructor).length;
  const commonest = members.reduce((a, b) => (alike(b) > alike(a) ? b : a));
  fail(commonest, `has ${alike(commonest)} in the mix at once, which would fill a board's memory. Remove old ones.`);
}

function rounded(value: number): number {
  return +value.toFixed(2);
}
