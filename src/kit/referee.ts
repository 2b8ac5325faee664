import type { Role } from "../core/nature";
import { Thing } from "../core/thing";
import type { Transaction } from "../core/transaction";
import type { AnyWorld, World } from "./player";
import { SCORE, Score, ScoreKeeper } from "./score";
import { seconds } from "./units";

const PAUSE = seconds(2);
/** A serve is not taken sooner, so that a late stab at the button wastes no life. Nor is it awaited for longer. */
const SOONEST_SERVE = seconds(0.5);
const LATEST_SERVE = seconds(6);
/** It lays or sweeps so many things in a tick. Each takes a board up to 0.7 ms. */
const PACE = 2;

/** Gives the next level and the next life when the last has gone, but never behind the title or after the game. */
export abstract class Referee<GameWorld extends World = AnyWorld> extends Thing {
  /** A life lasts while there is a member of this kind. */
  protected life: Role<never> | undefined = undefined;
  /** A level lasts while there is a member of this kind. */
  protected level: Role<never> | undefined = undefined;
  /** Ticks from the end of a life or a level to the next. */
  protected pause = PAUSE;
  /** The buttons that bring each life, in place of the pause. */
  protected serve = 0;

  /** False behind the title, even if what is shown there earns a life. */
  private isPlayed = false;
  /** The last tick of birth of what `dropIn` added or laid. Undefined until all of that has come. */
  private droppedInAt: number | undefined = undefined;
  private lifeIsOn = false;
  private lifeHasEnded = false;
  private waitedForLife = 0;
  private levelIsOn = false;
  private ticksToLevel = 0;
  private readonly toLay: Iterator<Thing>[] = [];
  private readonly toSweep: Thing[] = [];

  constructor(protected readonly world: GameWorld) {
    super();
  }

  /** Adds what lasts for the whole game. It is called behind the title too. */
  protected dropIn(_transaction: Transaction): void {}

  protected nextLevel(_transaction: Transaction): void {}

  protected endLevel(_transaction: Transaction): void {}

  protected nextLife(_transaction: Transaction): void {}

  /** Takes the life, unless the game has already taken it or ended the turn. */
  protected endLife(transaction: Transaction): void {
    for (const player of this.world.players) if (player.scorecard.inPlay) transaction.add(new Score(0, -1, player));
  }

  /** Adds things a few in each tick. A generator also spreads the work of making them. */
  protected lay(things: Iterable<Thing>): void {
    this.toLay.push(things[Symbol.iterator]());
  }

  /** Removes the members of a kind, or else all that has come since `dropIn`, a few in each tick. */
  protected sweep(kind?: Role<never>): void {
    const after = this.droppedInAt ?? this.mix.ticks;
    for (let things = this.mix.members(), at = 0, thing; (thing = things[at]); at++) {
      const goes = kind ? thing.nature.is(kind) : thing.bornAt > after && !thing.nature.is(SCORE);
      if (goes) this.toSweep.push(thing);
    }
  }

  override update(transaction: Transaction): void {
    if (this.age === 1) this.startDropIn(transaction);
    else if (this.toSweep[0] ?? this.toLay[0]) for (let done = 0; done < PACE; done++) this.layOrSweep(transaction);
    else if (this.isPlayed && this.gameIsOn()) {
      if (this.droppedInAt === undefined) this.endDropIn();
      const hasLife = !this.life || this.mix.count(this.life) > 0;
      if (this.level && this.mix.count(this.level) === 0) this.awaitLevel(hasLife, transaction);
      else if (!hasLife) this.awaitLife(transaction);
      else if (this.life && !this.lifeIsOn) this.beginLife();
    }
  }

  private startDropIn(transaction: Transaction): void {
    this.isPlayed = this.gameIsOn();
    this.droppedInAt = this.isPlayed ? undefined : this.bornAt;
    transaction.add(new ScoreKeeper(this.world));
    this.dropIn(transaction);
  }

  /** A level that `dropIn` brought, so that it shows behind the title, is the first. */
  private endDropIn(): void {
    // The last of it was added in the last tick's updates, so it counts its age from the tick before that.
    this.droppedInAt = this.mix.ticks - 2;
    this.levelIsOn = this.level !== undefined && this.mix.count(this.level) > 0;
    if (this.levelIsOn) this.world.scorecard.wave++;
  }

  private layOrSweep(transaction: Transaction): void {
    const leaving = this.toSweep.pop();
    if (leaving) {
      if (this.life && leaving.nature.is(this.life)) this.lifeIsOn = false;
      return transaction.remove(leaving);
    }
    const next = this.toLay[0]?.next();
    if (next?.done) this.toLay.shift();
    else if (next) transaction.add(next.value);
  }

  private gameIsOn(): boolean {
    let isOn = false;
    for (let at = 0, player; (player = this.world.players[at]); at++) {
      const { outcome, ships } = player.scorecard;
      if (outcome === "won") return false;
      if (!outcome && ships > 0) isOn = true;
    }
    return isOn;
  }

  /** A life that ends between two levels is not lost. */
  private awaitLevel(hasLife: boolean, transaction: Transaction): void {
    if (!hasLife) this.lifeIsOn = false;
    if (this.levelIsOn) {
      this.levelIsOn = false;
      this.ticksToLevel = this.pause;
      this.endLevel(transaction);
    } else if (--this.ticksToLevel <= 0) {
      this.levelIsOn = true;
      this.world.scorecard.wave++;
      this.nextLevel(transaction);
    }
  }

  /** It lets one tick go by, in which the keeper absorbs any Score that the life left behind. */
  private awaitLife(transaction: Transaction): void {
    if (++this.waitedForLife === 1) return;
    if (this.lifeIsOn) {
      this.lifeIsOn = false;
      this.lifeHasEnded = true;
      this.endLife(transaction);
    } else if (this.lifeIsDue()) {
      this.beginLife();
      this.nextLife(transaction);
    } else if (this.serve) {
      // A life that was not lost waits too, and the screen says so.
      for (let at = 0, player; (player = this.world.players[at]); at++) player.scorecard.inPlay = false;
    }
  }

  private lifeIsDue(): boolean {
    const { waitedForLife: waited, world } = this;
    if (!this.serve) return !this.lifeHasEnded || waited >= this.pause;
    const pressed = world.stick.pressed | (world.players[1]?.stick.pressed ?? 0);
    return waited >= LATEST_SERVE || (waited > SOONEST_SERVE && (pressed & this.serve) !== 0);
  }

  private beginLife(): void {
    this.lifeIsOn = true;
    this.lifeHasEnded = false;
    this.waitedForLife = 0;
    for (const { scorecard } of this.world.players) if (scorecard.ships > 0) scorecard.startLife();
  }
}
