/** "rubble/testing": plays objects or a whole game with no screen. It is for tests, and never in an image. */
import { Mix } from "./core/mix";
import { type Quarter, fliesShip } from "./games/classic/quarter";
import { Cues } from "./kit/assets";
import { fieldFor, Game, type GameSetup, makeWorld, type TuningName } from "./kit/game";
import type { Scorecard } from "./kit/player";
import type { GameDeclaration, Kind, Solid, Sound, Thing, World } from "./library";
import { Asteroid, CLASSIC, Controls, ScoreKeeper, Ship, ShipChecker, perSecond, seconds, units } from "./library";

export interface TableOptions {
  /** The game whose field, players and tunings it has: the classic one unless told. */
  readonly game?: GameDeclaration;
  readonly seed?: number;
  readonly tuning?: TuningName;
  readonly ships?: number;
  /** Points for each extra ship, or 0 for none. */
  readonly bonus?: number;
  /** Its width and height in pixels, which give the field its shape. */
  readonly panel?: readonly [number, number];
}

/** A field with a score keeper, and only what a test puts on it. Places are in units, and speeds in units a second. */
export class Table {
  world!: World;
  mix!: Mix;
  private setup: GameSetup;
  private game: Game | undefined = undefined;
  private heardCues = 0;

  constructor({ game = CLASSIC, panel = [320, 240], ...options }: TableOptions = {}) {
    const { seed = 1, tuning = "arcade", ships = 3, bonus = 10_000 } = options;
    const field = fieldFor(...panel);
    // Nobody is left to the demo, so that a test can play both sides.
    this.setup = { declaration: game, field, tuning, ships, bonus, seed, cues: new Cues(), people: 2 };
    this.layOut();
  }

  get scorecard(): Scorecard {
    return this.world.scorecard;
  }

  /** Whether the game that was started has ended. */
  get over(): boolean {
    return this.game?.over ?? false;
  }

  /**
   * Starts a game, which clears the table. If the game has a ship, this plays until that is on the field, and returns it.
   * With `demo`, the game's demo has the controls from then on.
   */
  start(game: GameDeclaration, { demo = false } = {}): Ship {
    const was = this.setup.declaration;
    this.setup = { ...this.setup, declaration: game, piloted: demo };
    if (game.walls !== was.walls || game.players !== was.players) this.layOut();
    Object.assign(this.world, { tuning: game.tunings[this.setup.tuning] });
    this.mix.clear();
    this.game = new Game(this.setup, this.world, this.mix);
    this.run();
    const { ship } = this.game.quarter as Quarter;
    if (fliesShip(this.game)) this.until(() => ship.whereabouts === "flying");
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

  /**
   * Plays some ticks. Buttons, such as `FIRE | LEFT`, are pressed in the first and held through the rest. `second` is
   * the second player's, and `spin` is the spinner's angle in each tick.
   */
  run(ticks = 1, buttons = 0, { spin = 0, second = 0 } = {}): void {
    const { stick } = this.world;
    stick.spin += spin;
    for (let tick = 0; tick < ticks; tick++) this.tick(buttons, tick === 0, second);
    stick.spin -= spin;
  }

  /** Plays until something is so, and returns the ticks that it took. Throws if it takes more than `limit`. */
  until(condition: () => unknown, limit = seconds(60)): number {
    let ticks = 0;
    for (; !condition(); ticks++) {
      if (ticks === limit) throw new Error(`Still waiting after ${limit} ticks`);
      this.tick(0, false);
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

  protected tick(buttons: number, isPress: boolean, second = 0): void {
    const { players, cues } = this.world;
    for (const { stick, index } of this.setup.piloted ? [] : players) {
      stick.held = index === 0 ? buttons : second;
      stick.pressed = isPress ? stick.held : 0;
    }
    cues.pending = 0;
    if (this.game) this.game.tick();
    else this.mix.cycle();
    this.heardCues |= cues.pending;
  }

  private layOut(): void {
    this.world = makeWorld(this.setup) as World;
    this.mix = new Mix(this.world.field);
    this.add(new ScoreKeeper(this.world));
  }
}
