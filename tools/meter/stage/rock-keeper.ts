import { wrap } from "../../../src/core/field";
import { absolute, type Fixed } from "../../../src/core/fixed";
import { Asteroid } from "../../../src/game/asteroid";
import type { Game } from "../../../src/game/game";
import { units } from "../../../src/game/units";
import { type Books, nothing } from "./books";
import type { Stage, Tether } from "./stages";
import { Usher } from "./usher";

/** Ticks for which a rock that the stagehand did not make is left alone. */
const GRACE = 30;
const CLEARANCE = units(192);

/** A rock that the stagehand made, and the number of its post. */
type Prop = Asteroid & { post?: number };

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
    let stray: Asteroid | undefined;
    for (let rock = this.first(); rock; rock = rock.nextAlike) {
      lacking--;
      counts[rock.size]++;
      if (rock.post === undefined) {
        if (stage.breakage !== "flow" && rock.age > GRACE) stray = rock;
      } else if (stage.tether) this.turnBack(rock, rock.post, stage.tether);
    }
    if (stray) this.usher.showOut(stray, this.game.mix);
    if (lacking <= 0 && !stray) this.ready = true;
    if (lacking > 1 && !(this.ready && stage.breakage === "flow")) lacking = 1;
    for (; lacking > 0; lacking--) this.bringOn();
  }

  first(): Prop | undefined {
    return this.game.mix.register.roster(Asteroid.nature).newest as Prop | undefined;
  }

  /** The largest size that is short comes on at its post, or else on an edge and clear of the ship, as a wave does. */
  private bringOn(): void {
    const { counts, stage, game } = this;
    const { field, random } = game.world;
    for (this.size = 0; counts[this.size] >= stage.rocks[this.size];) this.size++;
    counts[this.size]++;
    if (stage.tether) {
      const { posts, slack } = stage.tether;
      const post = posts[this.made % posts.length];
      this.x = wrap(post[0] + random.within(slack), field.width);
      this.y = wrap(post[1] + random.within(slack), field.height);
    } else {
      do {
        this.x = this.made & 1 ? 0 : random.below(field.width);
        this.y = this.made & 1 ? random.below(field.height) : 0;
      } while (absolute(field.across(this.x, game.ship.x)) + absolute(field.down(this.y, game.ship.y)) < CLEARANCE);
    }
    this.books.rules(this.bear, this);
    const rock = this.first() as Prop;
    if (stage.breakage === "flow") this.made++;
    else rock.post = this.made++;
    if (stage.breakage === "solid") rock.hitBy = nothing;
  }

  private bear(): void {
    const { game } = this;
    game.mix.add(new Asteroid(game.world, this.x, this.y, this.size));
  }

  private turnBack(rock: Asteroid, post: number, { posts, slack }: Tether): void {
    const { field } = this.game.world;
    const place = posts[post % posts.length];
    const across = field.across(place[0], rock.x);
    const down = field.down(place[1], rock.y);
    if (absolute(across) > slack && (across ^ rock.vx) >= 0) rock.vx = 0 - rock.vx;
    if (absolute(down) > slack && (down ^ rock.vy) >= 0) rock.vy = 0 - rock.vy;
  }
}
