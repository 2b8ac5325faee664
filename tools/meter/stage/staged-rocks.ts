import { wrap } from "../../../src/core/field";
import { absolute, type Fixed } from "../../../src/core/fixed";
import type { Mix } from "../../../src/core/mix";
import { Thing } from "../../../src/core/thing";
import type { Transaction } from "../../../src/core/transaction";
import { Asteroid } from "../../../src/games/classic/asteroid";
import type { Game } from "../../../src/kit/game";
import { ASTEROID } from "../../../src/games/classic/kinds";
import { units } from "../../../src/kit/units";
import { type Charges, nothing, type Stage } from "./stages";
import { shipOf } from "../../../src/games/classic/quarter";
import type { World } from "../../../src/games/classic/tuning";

/** Ticks for which a rock that the stage did not make is left alone. */
const GRACE = 30;
const CLEARANCE = units(192);

/** `staged` is set if the stage made it. */
type Rock = Asteroid & { staged?: boolean };

/** Only an object in the mix can ask for a removal, so this one goes in for a tick to ask. */
class Remover extends Thing {
  private target: Thing = this;

  /** The target goes in the next tick, and leaves nothing behind. */
  remove(target: Thing, mix: Mix): void {
    target.finalize = nothing;
    this.target = target;
    mix.add(this);
  }

  override update(transaction: Transaction): void {
    transaction.remove(this.target);
    transaction.remove(this);
  }
}

/** Keeps a stage's rocks on the field. */
export class StagedRocks {
  /** All the rocks have been added. They come one a tick, since no game adds 27 at once. */
  ready = false;
  private made = 0;
  private readonly counts = [0, 0, 0];
  private formedAt: number | undefined;
  private readonly remover = new Remover();

  constructor(
    private readonly stage: Stage,
    private readonly game: Game,
    private readonly charges: Charges,
  ) {}

  update(): void {
    const { counts, stage } = this;
    let missing = stage.rocks[0] + stage.rocks[1] + stage.rocks[2];
    counts.fill(0);
    const flows = stage.breakage === "flow";
    let unwanted: Asteroid | undefined;
    for (let rock = this.first(); rock; rock = rock.nextOfClass) {
      missing--;
      counts[rock.size]++;
      rock.catchUp();
      if (!rock.staged && !flows && rock.age > GRACE) unwanted = rock;
    }
    if (unwanted) this.remover.remove(unwanted, this.game.mix);
    if (missing <= 0 && !unwanted) this.ready = true;
    if (missing > 1 && !(this.ready && flows)) missing = 1;
    for (; missing > 0; missing--) this.addMissing();
  }

  first(): Rock | undefined {
    return this.game.mix.kindCount(ASTEROID).classLists[0]?.newest as Rock | undefined;
  }

  /** The largest size that is short is added at its start in the formation, or else on an edge and clear of the ship, as a wave does. */
  private addMissing(): void {
    const { counts, stage, game } = this;
    const { field, random } = game.world;
    let size = 0;
    while (counts[size] >= stage.rocks[size]) size++;
    counts[size]++;
    const { formation } = stage;
    const start = formation?.starts[this.made % formation.starts.length];
    let x: Fixed, y: Fixed;
    if (start) {
      // Where it would be by now, had it set out with the first.
      const ticks = game.mix.drifts - (this.formedAt ??= game.mix.drifts);
      x = wrap(start.x + random.within(formation.scatter) + (start.vx ?? 0) * ticks, field.width);
      y = wrap(start.y + random.within(formation.scatter) + (start.vy ?? 0) * ticks, field.height);
    } else {
      do {
        x = this.made & 1 ? 0 : random.below(field.width);
        y = this.made & 1 ? random.below(field.height) : 0;
      } while (absolute(field.across(x, shipOf(game).x)) + absolute(field.down(y, shipOf(game).y)) < CLEARANCE);
    }
    this.charges.rules(() => {
      const rock = new Asteroid(game.world as World, x, y, size);
      rock.vx = start?.vx ?? rock.vx;
      rock.vy = start?.vy ?? rock.vy;
      game.mix.add(rock);
    });
    const rock = this.first() as Rock;
    this.made++;
    rock.staged = stage.breakage !== "flow";
    if (stage.breakage === "solid") rock.hitBy = nothing;
  }
}
