/** "rubble/testing": plays objects or a whole game with no screen. It is for tests, and never in an image. */
import type { Kind } from "./core/kind";
import { Mix } from "./core/mix";
import type { Solid } from "./core/solid";
import type { Thing } from "./core/thing";
import { Asteroid } from "./games/classic/asteroid";
import { Controls } from "./games/classic/controls";
import type { GameDeclaration } from "./kit/declaration";
import { fieldFor } from "./kit/field-shape";
import { makeWorld } from "./kit/game";
import { ScoreKeeper } from "./kit/score";
import { Ship } from "./games/classic/ship";
import { ShipChecker } from "./games/classic/ship-checker";
import { Cues, type Sound } from "./kit/sound";
import { perSecond, seconds, units } from "./kit/units";
import type { Scorecard } from "./kit/scorecard";
import type { World } from "./games/classic/tuning";
import { CLASSIC } from "./games/classic/classic";
import type { Quarter } from "./games/classic/quarter";

export interface TableOptions {
  readonly seed?: number;
  readonly tuning?: "arcade" | "gentle";
  readonly ships?: number;
  /** Points for each extra ship, or 0 for none. */
  readonly bonus?: number;
  /** Its width and height in pixels, which give the field its shape. */
  readonly panel?: readonly [number, number];
}

/** A field with a score keeper, and only what a test puts on it. Places are in units, and speeds in units a second. */
export class Table {
  readonly world: World;
  readonly scorecard: Scorecard;
  readonly mix: Mix;
  private heardCues = 0;

  constructor({ seed = 1, tuning = "arcade", ships = 3, bonus = 10_000, panel = [320, 240] }: TableOptions = {}) {
    const field = fieldFor(...panel);
    this.world = makeWorld({ declaration: CLASSIC, field, tuning, ships, bonus, seed, cues: new Cues() }) as World;
    this.scorecard = this.world.scorecard;
    this.mix = new Mix(field);
    this.add(new ScoreKeeper(this.world));
  }

  /** Puts in a game's Quarter, which clears the table, and plays until its ship is on the field. */
  start(game: GameDeclaration): Ship {
    const { ship } = this.add(new game.quarter(this.world as never) as Quarter);
    this.until(() => ship.whereabouts === "flying");
    return ship;
  }

  add<T extends Thing>(thing: T): T {
    this.mix.add(thing);
    return thing;
  }

  put<T extends Solid>(solid: T, x: number, y: number, vx = 0, vy = 0): T {
    return this.add(Object.assign(solid, { x: units(x), y: units(y), vx: perSecond(vx), vy: perSecond(vy) }));
  }

  /** `size` is 0 for large, 1 for medium and 2 for small. */
  rock(x: number, y: number, size = 0, vx = 0, vy = 0): Asteroid {
    return this.put(new Asteroid(this.world, 0, 0, size), x, y, vx, vy);
  }

  /** A ship in flight and pointing right, with its controls. If it is lost, another comes. */
  ship(x = 512, y = 384, vx = 0, vy = 0, ship = new Ship(this.world)): Ship {
    ship.whereabouts = "flying";
    ship.player.scorecard.startLife();
    this.add(new Controls(this.world));
    this.add(new ShipChecker(this.world, ship));
    return this.put(ship, x, y, vx, vy);
  }

  /** Plays some ticks. Buttons, such as `FIRE | LEFT`, are pressed in the first and held through the rest. */
  run(ticks = 1, buttons = 0): void {
    for (let tick = 0; tick < ticks; tick++) this.tick(buttons, tick === 0 ? buttons : 0);
  }

  /** Plays until something is so, and returns the ticks that it took. Throws if it takes more than `limit`. */
  until(condition: () => unknown, limit = seconds(60)): number {
    let ticks = 0;
    for (; !condition(); ticks++) {
      if (ticks === limit) throw new Error(`Still waiting after ${limit} ticks`);
      this.tick(0, 0);
    }
    return ticks;
  }

  /** The members of a kind, oldest first, with their places up to date. */
  all<T>(kind: Kind<T>): T[] {
    const members = this.mix.things().filter((thing) => thing.nature.is(kind));
    for (const thing of members) thing.catchUp();
    return members as T[];
  }

  count<T>(kind: Kind<T>): number {
    return this.all(kind).length;
  }

  /** Whether it has been played on this table. */
  heard(sound: Sound): boolean {
    return (this.heardCues & sound.cue) !== 0;
  }

  protected tick(held: number, pressed: number): void {
    const { stick, cues } = this.world;
    stick.held = held;
    stick.pressed = pressed;
    cues.pending = 0;
    this.mix.cycle();
    this.heardCues |= cues.pending;
  }
}
