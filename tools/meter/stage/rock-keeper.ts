import { wrap } from "../../../src/core/field";
import { absolute, type Fixed } from "../../../src/core/fixed";
import { Asteroid } from "../../../src/games/classic/asteroid";
import type { Game } from "../../../src/kit/game";
import { ASTEROID } from "../../../src/games/classic/kinds";
import { units } from "../../../src/kit/units";
import { type Books, nothing } from "./books";
import type { Post, Stage } from "./stages";
import { Usher } from "./usher";

/** Ticks for which a rock that the stagehand did not make is left alone. */
const GRACE = 30;
const CLEARANCE = units(192);

/** A rock that the stagehand made. */
type Prop = Asteroid & { staged?: boolean };

/** Keeps a stage's rocks on the field. */
export class RockKeeper {
  /** All the rocks have come on. They come one a tick, as no game ever brings on 27 at once. */
  ready = false;
  private made = 0;
  private readonly counts = [0, 0, 0];
  /** Of the rock that is being made. */
  private x: Fixed = 0;
  private y: Fixed = 0;
  private size = 0;
  private post: Post | undefined;
  private formedAt: number | undefined;
  private readonly usher = new Usher();

  constructor(
    private readonly stage: Stage,
    private readonly game: Game,
    private readonly books: Books,
  ) {}

  tend(): void {
    const { counts, stage } = this;
    let lacking = stage.rocks[0] + stage.rocks[1] + stage.rocks[2];
    counts.fill(0);
    // Asked once, since the meter's XS copies a literal string at each use, and the firmware would pay to collect it.
    const flows = stage.breakage === "flow";
    let stray: Asteroid | undefined;
    for (let rock = this.first(); rock; rock = rock.nextAlike) {
      lacking--;
      counts[rock.size]++;
      rock.catchUp();
      if (!rock.staged && !flows && rock.age > GRACE) stray = rock;
    }
    if (stray) this.usher.showOut(stray, this.game.mix);
    if (lacking <= 0 && !stray) this.ready = true;
    if (lacking > 1 && !(this.ready && flows)) lacking = 1;
    for (; lacking > 0; lacking--) this.bringOn();
  }

  first(): Prop | undefined {
    return this.game.mix.census(ASTEROID).rosters[0]?.newest as Prop | undefined;
  }

  /** The largest size that is short comes on at its post, or else on an edge and clear of the ship, as a wave does. */
  private bringOn(): void {
    const { counts, stage, game } = this;
    const { field, random } = game.world;
    for (this.size = 0; counts[this.size] >= stage.rocks[this.size];) this.size++;
    counts[this.size]++;
    if (stage.formation) {
      const { posts, scatter } = stage.formation;
      const post = (this.post = posts[this.made % posts.length]);
      // Where it would be by now, had it set out with the first.
      const ticks = game.mix.drifts - (this.formedAt ??= game.mix.drifts);
      this.x = wrap(post.x + random.within(scatter) + (post.vx ?? 0) * ticks, field.width);
      this.y = wrap(post.y + random.within(scatter) + (post.vy ?? 0) * ticks, field.height);
    } else {
      do {
        this.x = this.made & 1 ? 0 : random.below(field.width);
        this.y = this.made & 1 ? random.below(field.height) : 0;
      } while (absolute(field.across(this.x, game.ship.x)) + absolute(field.down(this.y, game.ship.y)) < CLEARANCE);
    }
    this.books.rules(this.bear, this);
    const rock = this.first() as Prop;
    this.made++;
    rock.staged = stage.breakage !== "flow";
    if (stage.breakage === "solid") rock.hitBy = nothing;
  }

  private bear(): void {
    const { game, post } = this;
    const rock = new Asteroid(game.world, this.x, this.y, this.size);
    if (post) {
      rock.vx = post.vx ?? rock.vx;
      rock.vy = post.vy ?? rock.vy;
    }
    game.mix.add(rock);
  }
}
