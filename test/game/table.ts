import { Mix } from "../../src/core/mix";
import { Thing } from "../../src/core/thing";
import { Asteroid } from "../../src/game/asteroid";
import { Controls } from "../../src/game/controls";
import { Cues } from "../../src/game/cues";
import { fieldFor } from "../../src/game/field-shape";
import { Game, makeWorld } from "../../src/game/game";
import { Missile } from "../../src/game/missile";
import { ScoreKeeper } from "../../src/game/score-keeper";
import { Ship } from "../../src/game/ship";
import { ShipChecker } from "../../src/game/ship-checker";
import { Stick } from "../../src/game/stick";
import { perSecond, units } from "../../src/game/units";
import { gameNamed } from "../../src/games";

export function setup({ variant = "classic", upright = false, ...options } = {}) {
  const field = upright ? fieldFor(240, 320) : fieldFor(320, 240);
  const usual = { declaration: gameNamed(variant), field, tuning: "arcade", ships: 3, bonus: 10_000, seed: 1 };
  return { ...usual, stick: new Stick(), cues: new Cues(), ...options };
}

export function newGame(options) {
  return new Game(setup(options));
}

export function members(mix, kind) {
  return mix.things().filter((thing) => !kind || thing.nature.is(kind));
}

/** In field units. */
export function placeOf(body) {
  body.catchUp();
  return [body.x / units(1), body.y / units(1)];
}
/** In field units a second. */
export const velocityOf = ({ vx, vy }) => [(60 * vx) / units(1), (60 * vy) / units(1)];
export const speedOf = (solid) => Math.hypot(...velocityOf(solid));

class Errand extends Thing {
  constructor(errand) {
    super();
    this.afterInteractions = (transaction) => [errand(transaction), transaction.remove(this)];
  }
}

/** A mix with a score keeper, and only the real objects that a test puts on it. */
export class Table {
  constructor(options) {
    const whole = setup(options);
    this.world = makeWorld(whole);
    this.scorecard = this.world.scorecard;
    this.mix = new Mix(this.world.field);
    this.add(new ScoreKeeper(this.world));
  }

  add(thing) {
    this.mix.add(thing);
    return thing;
  }

  /** Velocities are in units a second. */
  put(solid, x, y, vx = 0, vy = 0) {
    return this.add(Object.assign(solid, { x: units(x), y: units(y), vx: perSecond(vx), vy: perSecond(vy) }));
  }

  rock(x, y, size = 0, vx = 0, vy = 0) {
    return this.put(new Asteroid(this.world, 0, 0, size), x, y, vx, vy);
  }

  /** `scores` is true for the ship's and false for a saucer's. */
  missile(x, y, { vx = 0, vy = 0, scores = true } = {}) {
    return this.put(new Missile(this.world, { x: 0, y: 0, vx: 0, vy: 0, radius: 0, scores }, 0), x, y, vx, vy);
  }

  /** A ship in flight, with its controls and its checker. */
  ship(x = 512, y = 384, vx = 0, vy = 0, ship = new Ship(this.world)) {
    ship.whereabouts = "flying";
    this.add(new Controls(this.world));
    this.add(new ShipChecker(this.world, ship));
    return this.put(ship, x, y, vx, vy);
  }

  /** Holds the controls down, with one press at the start, and returns the sounds of each tick. */
  run(ticks = 1, controls = 0) {
    const { stick, cues } = this.world;
    return Array.from({ length: ticks }, (_, tick) => {
      stick.held = controls;
      stick.pressed = tick === 0 ? controls : 0;
      cues.pending = 0;
      this.mix.cycle();
      return cues.pending;
    });
  }

  /** Returns the ticks that it took. */
  until(condition, limit = 3600) {
    let ticks = 0;
    for (; !condition(); ticks++) {
      if (ticks === limit) throw new Error(`Still waiting after ${limit} ticks`);
      this.run();
    }
    return ticks;
  }

  /** Takes a tick. */
  remove(...things) {
    this.add(new Errand((transaction) => things.forEach((thing) => transaction.remove(thing))));
    this.run();
  }

  all(kind) {
    return members(this.mix, kind);
  }

  count(kind) {
    return this.all(kind).length;
  }
}

export const TUNING_NAMES = ["arcade", "gentle"];
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
