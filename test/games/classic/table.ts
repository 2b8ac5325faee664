import { Cues } from "../../../src/kit/assets";
import { fieldFor, Game } from "../../../src/kit/game";
import { Controls, Missile, ScoreKeeper, ShipChecker, Thing, units } from "../../../src/library";
import { Table as LibraryTable } from "../../../src/testing";
import { CATALOGUE } from "../../../hal/hosts/games";

export function setup({ variant = "classic", upright = false, ...options } = {}) {
  const field = upright ? fieldFor(240, 320) : fieldFor(320, 240);
  const usual = {
    declaration: CATALOGUE.games.find((it) => it.name === variant),
    field,
    tuning: "arcade",
    ships: 3,
    bonus: 10_000,
    seed: 1,
  };
  return { ...usual, cues: new Cues(), ...options };
}

export function newGame(options) {
  return new Game(setup(options));
}

/** A game whose ships have just come, with no rocks, and nothing to send more or a saucer. */
export function emptySky(options) {
  class Bare extends setup(options).declaration.quarter {
    dropIn(transaction) {
      for (const { player } of this.ships) transaction.add(new Controls(this.world, player));
      transaction.add(new ScoreKeeper(this.world));
      for (const ship of this.ships) transaction.add(new ShipChecker(this.world, ship));
    }
  }
  const game = newGame({ ...options, declaration: { ...setup(options).declaration, quarter: Bare } });
  while (!game.scorecard.inPlay) game.tick();
  return game;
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

/** The library's table, with what only these tests need. */
export class Table extends LibraryTable {
  constructor({ upright, ...options } = {}) {
    super({ panel: upright ? [240, 320] : [320, 240], ...options });
  }

  /** `scores` is true for the ship's and false for a saucer's. */
  missile(x, y, { vx = 0, vy = 0, scores = true } = {}) {
    return this.put(new Missile(this.world, { x: 0, y: 0, vx: 0, vy: 0, radius: 0, scores }, 0), x, y, vx, vy);
  }

  /** Returns the sounds of each tick. */
  run(ticks = 1, controls = 0) {
    return times(ticks, (tick) => {
      this.tick(controls, tick === 0);
      return this.world.cues.pending;
    });
  }

  /** Takes a tick. */
  remove(...things) {
    this.add(new Errand((transaction) => things.forEach((thing) => transaction.remove(thing))));
    this.run();
  }

  all(kind) {
    return members(this.mix, kind);
  }
}

export const TUNING_NAMES = ["arcade", "gentle"];
export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
