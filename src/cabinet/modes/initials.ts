import type { Input } from "../../../hal/ports";
import { unpack } from "../ascii";
import { FIRE } from "../buttons";
import { around, SECOND } from "../counting";
import type { Match, Player } from "../match";
import type { Parts } from "../parts";
import { Repeater } from "../repeater";
import { ALPHABET, type ScoreRow } from "../score-table";
import { Attract } from "./attract";
import type { Phase } from "./phase";

const IDLE_TICKS = 30 * SECOND;
const LETTERS = 3;

/** The first player whose row still wants initials. The other player, or the operator, may have removed a row. */
export function nextToSign(match: Match): Player | undefined {
  for (const player of match.players) if (match.table.rankOf(player.row) >= 0) return player;
  return undefined;
}

/** Initials for each player who earned a row, and then attract mode. */
export function afterMatch(parts: Parts, match: Match, then: "title" | "scores" = "title"): Phase {
  const player = nextToSign(match);
  return player?.row ? new Initials(parts, match, player, player.row) : new Attract(parts, then);
}

/** Left and right choose a character, and fire accepts it. */
export class Initials implements Phase {
  readonly mode = "initials";
  private readonly repeater = new Repeater();
  private letters: number;
  private cursor = 0;
  /** The place in the alphabet of the character under the cursor. */
  private choice = 0;
  private idle = 0;

  constructor(
    private readonly parts: Parts,
    private readonly match: Match,
    private readonly player: Player,
    private readonly row: ScoreRow,
  ) {
    this.letters = row.letters;
  }

  enter(): void {
    this.parts.scorebook.pointAt(this.row);
    this.parts.status.update({ screen: "initials", game: undefined, player: this.player.number });
    this.show();
  }

  step(input: Input): Phase | undefined {
    const step = this.repeater.step(input);
    if (step !== 0) this.choose(around(this.choice, step, ALPHABET.length));
    if (input.pressed & FIRE) {
      if (++this.cursor === LETTERS) return this.sign();
      this.choose(0);
    }
    // Presses, not repeats: a jammed button must not hold the cabinet here.
    this.idle = input.pressed === 0 ? this.idle + 1 : 0;
    return this.idle < IDLE_TICKS ? undefined : this.sign();
  }

  resume(): Phase {
    return nextToSign(this.match) === this.player ? this : afterMatch(this.parts, this.match);
  }

  private choose(choice: number): void {
    const shift = this.cursor * 8;
    this.choice = choice;
    this.letters = (this.letters & ~(0xff << shift)) | (ALPHABET[choice] << shift);
    this.show();
  }

  private show(): void {
    this.parts.status.update({ initials: unpack(this.letters), initialsCursor: this.cursor });
  }

  private sign(): Phase {
    this.parts.scorebook.sign(this.row, this.letters);
    this.player.row = undefined;
    return afterMatch(this.parts, this.match, "scores");
  }
}
