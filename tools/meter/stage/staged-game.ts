import { Pilot } from "../../../src/games/classic/pilot";
import { type Angle, EIGHTH_TURN } from "../../../src/core/angle";
import { absolute } from "../../../src/core/fixed";
import type { Role } from "../../../src/core/nature";
import { type Asteroid, LARGE, ROCK_PRIZES } from "../../../src/games/classic/asteroid";
import { PLAIN_GUN, SHIP_FIRE } from "../../../src/games/classic/gun";
import { SATELLITE, SatellitePiece } from "../../../src/games/deluxe/satellite-piece";
import { FULL_CHARGE, type ShieldedShip } from "../../../src/games/deluxe/shielded-ship";
import type { Game } from "../../../src/kit/game";
import { SAUCER, SAUCER_MISSILE, SHIP_MISSILE, type Striker } from "../../../src/games/classic/kinds";
import { Missile } from "../../../src/games/classic/missile";
import { Saucer, SAUCER_FIRE } from "../../../src/games/classic/saucer";
import { Splat, SPLAT } from "../../../src/kit/splat";
import { Stick } from "../../../src/kit/player";
import { StagedRocks } from "./staged-rocks";
import { type Charges, nothing, type Stage } from "./stages";
import { shipOf } from "../../../src/games/classic/quarter";
import type { World } from "../../../src/games/classic/tuning";

const SPLATS = 4;
const HUNTERS = 6;
const TICKS_A_VOLLEY = 120;
/** The first wave to have 11 rocks. */
const BIGGEST_WAVE = 5;

/** Keeps a real game as busy as its stage says, from outside the mix. Call `prepare` before each tick of play. */
export class StagedGame {
  /** A volley lands in the coming tick. */
  volley = false;
  private readonly rocks: StagedRocks;
  /** The scene's switches fly the ship, so this pilot only thinks. */
  private readonly pilot: Pilot;
  private saucers = 0;
  /** Until the scene is first complete there is one birth a tick, since no game adds so much at once. */
  private complete = false;
  private births = 0;
  private readonly world: World;

  constructor(
    private readonly stage: Stage,
    private readonly game: Game,
    private readonly charges: Charges,
  ) {
    this.world = game.world as World;
    this.rocks = new StagedRocks(stage, game, charges);
    this.pilot = new Pilot(game, undefined, new Stick());
    shipOf(game).destroy = nothing;
  }

  prepare(): void {
    const { stage, game, charges } = this;
    charges.script(this.pilot.fly, this.pilot);
    this.volley = stage.volleys === true && game.mix.ticks % TICKS_A_VOLLEY === 0;
    if (!game.scorecard.inPlay) return;
    if (game.scorecard.wave < BIGGEST_WAVE) game.scorecard.wave = BIGGEST_WAVE;
    this.rocks.update();
    if (this.count(SAUCER) === 0) this.addSaucer();
    const saucer = game.mix.kindCount(SAUCER).classLists[0].newest as Saucer;
    saucer.hitBy = nothing;
    if (!this.rocks.ready) return;

    this.births = 0;
    if (stage.hunters) this.keepHunters();
    if (this.volley) this.landVolley();
    if (stage.barrage) {
      const { tuning, random } = this.world;
      this.keepMissiles(shipOf(game), PLAIN_GUN.mostMissiles - this.count(SHIP_MISSILE), shipOf(game).heading);
      this.keepMissiles(saucer, tuning.saucerMissiles - this.count(SAUCER_MISSILE), random.angle());
      this.keepSplats();
    }
    this.complete ||= this.births === 0;
  }

  private count(kind: Role<never>): number {
    return this.game.mix.count(kind);
  }

  /** Missiles that leave together fan out, or they would hit each other. */
  private keepMissiles(shooter: Striker, missing: number, direction: Angle): void {
    for (let i = 0; i < missing; i++) this.addMissile(shooter, direction + i * EIGHTH_TURN);
  }

  private keepSplats(): void {
    for (let rock = this.rocks.first(); rock && this.count(SPLAT) < SPLATS; rock = rock.nextOfClass) {
      if (this.game.world.whim.below(2)) this.addSplat(rock);
    }
  }

  private keepHunters(): void {
    (shipOf(this.game) as ShieldedShip).charge = FULL_CHARGE;
    for (let rock = this.rocks.first(); rock && this.count(SATELLITE) < HUNTERS; rock = rock.nextOfClass) {
      this.addHunter(rock);
    }
  }

  /** These missiles would have been fired in earlier ticks, so their births are free. */
  private landVolley(): void {
    const { game } = this;
    for (let rock = this.rocks.first(), left = PLAIN_GUN.mostMissiles; rock && left > 0; rock = rock.nextOfClass) {
      if (rock.size !== LARGE || !this.standsAlone(rock)) continue;
      game.mix.add(Object.assign(new Missile(this.world, shipOf(game), 0), { x: rock.x, y: rock.y }));
      left--;
    }
  }

  private standsAlone(rock: Asteroid): boolean {
    const { field } = this.game.world;
    for (let other = this.rocks.first(); other; other = other.nextOfClass) {
      const apart = Math.max(absolute(field.across(rock.x, other.x)), absolute(field.down(rock.y, other.y)));
      if (other !== rock && apart < other.radius + (other.radius >> 1)) return false;
    }
    return true;
  }

  private addSaucer(): void {
    const { game, world } = this;
    const direction = ++this.saucers & 1 ? 1 : -1;
    this.charges.rules(() => game.mix.add(new Saucer(world, false, direction, world.random.below(world.field.height))));
  }

  private addMissile(shooter: Striker, direction: Angle): void {
    this.giveBirth(() => {
      this.game.mix.add(new Missile(this.world, shooter, direction));
      this.world.cues.play(shooter.scores ? SHIP_FIRE : SAUCER_FIRE);
    });
  }

  private addSplat(rock: Asteroid): void {
    this.giveBirth(() => this.game.mix.add(new Splat(rock, ROCK_PRIZES[rock.size].splat)));
  }

  private addHunter(rock: Asteroid): void {
    this.giveBirth(() => this.game.mix.add(new SatellitePiece(this.world, rock, this.world.random.angle(), 1)));
  }

  private giveBirth(birth: () => void): void {
    if (this.complete || this.births++ === 0) this.charges.rules(birth);
  }
}
