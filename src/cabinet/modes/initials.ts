import { FIRE, HYPERSPACE, type Input, START1, START2, STICK, THRUST } from "../../../hal/ports";
import { LETTERS } from "../../kit/status";
import { pack, unpack } from "../ascii";
import { dedicatedControls, hasSwitch } from "../controls";
import { around, SECOND, secondsIn } from "../counting";
import type { Match, Entrant } from "../match";
import type { Parts } from "../parts";
import { Repeater } from "../repeater";
import { ALPHABET, type ScoreRow, UNSIGNED } from "../score-table";
import { Attract } from "./attract";
import type { Phase } from "./phase";
import { start } from "./ready";

const IDLE_TICKS = 30 * SECOND;
/** Fire must be left alone for this long before it counts, since the player may still be shooting. */
const CALM_TICKS = SECOND >> 1;
/** A whole name is final once the controls have been left alone for this long, so that tapping never signs it. */
const FINAL_TICKS = 3 * SECOND;
const NAMELESS = pack("   ");

/** The first player whose row still wants initials. The other player, or the operator, may have removed a row. */
export function nextToSign(match: Match): Entrant | undefined {
  for (const player of match.players) if (match.table.rankOf(player.row) >= 0) return player;
  return undefined;
}

/** Initials for each player who earned a row, and then attract mode. */
export function afterMatch(parts: Parts, match: Match): Phase {
  return nextInitials(parts, match) ?? new Attract(parts, "title");
}

function nextInitials(parts: Parts, match: Match): Phase | undefined {
  const player = nextToSign(match);
  return player?.row && new Initials(parts, match, player, player.row);
}

/** Left and right choose a character, fire accepts it, and hyperspace steps back. Then the whole name waits. */
class Initials implements Phase {
  readonly mode = "initials";
  private readonly repeater: Repeater;
  private readonly back: number;
  private readonly starts: number;
  /** For each character, its place in the alphabet. */
  private readonly choices = Array.of(0, 0, 0);
  /** The character that is being chosen, or `LETTERS` while the name waits. */
  private cursor = 0;
  /** Ticks until fire counts, and until the name is final. */
  private untilArmed = CALM_TICKS;
  private untilFinal = FINAL_TICKS;
  private idle = 0;

  constructor(
    private readonly parts: Parts,
    readonly match: Match,
    private readonly player: Entrant,
    private readonly row: ScoreRow,
  ) {
    this.repeater = new Repeater(parts.host.switches);
    // Where hyperspace is a chord, it includes fire. Thrust is then left with right, which changes nothing else.
    this.back = hasSwitch(parts.host.switches, "hyperspace") ? HYPERSPACE : HYPERSPACE | THRUST;
    // A start that shares its switch with fire is only fire here.
    this.starts = dedicatedControls(parts.host.switches) & (START1 | START2);
  }

  enter(): void {
    const initialsRank = this.match.table.rankOf(this.row);
    this.parts.status.update({ screen: "initials", game: undefined, player: this.player.number, initialsRank });
    this.show();
  }

  step(input: Input): Phase | undefined {
    const step = this.repeater.step(input);
    // Presses, not repeats: a jammed button must not hold the cabinet here.
    this.idle = input.pressed || (step && input.spin) ? 0 : this.idle + 1;
    if (this.idle === IDLE_TICKS) return this.sign();
    if (this.cursor === LETTERS) return this.wait(input, step);

    if (step !== 0) this.choose(step);
    else if (this.untilArmed > 0) this.waitForCalm(input);
    if (input.pressed & FIRE) {
      if (this.untilArmed === 0) this.moveCursor(1);
    } else if (input.pressed & this.back && this.cursor > 0) this.moveCursor(-1);
    return undefined;
  }

  resume(): Phase {
    return nextToSign(this.match) === this.player ? this : afterMatch(this.parts, this.match);
  }

  private get letters(): number {
    const { choices } = this;
    return ALPHABET[choices[0]] | (ALPHABET[choices[1]] << 8) | (ALPHABET[choices[2]] << 16);
  }

  private waitForCalm({ held }: Input): void {
    this.untilArmed = held & FIRE ? CALM_TICKS : this.untilArmed - 1;
    if (this.untilArmed === 0) this.show();
  }

  private choose(step: number): void {
    this.choices[this.cursor] = around(this.choices[this.cursor], step, ALPHABET.length);
    this.untilArmed = 0;
    // At once, so that whatever is saved from now on has them as they stand.
    this.row.letters = this.letters === NAMELESS ? UNSIGNED : this.letters;
    this.show();
  }

  private moveCursor(step: number): void {
    this.cursor += step;
    this.untilFinal = FINAL_TICKS;
    // The player may now walk away, and the power may be cut before the wait ends.
    if (this.cursor === LETTERS) this.parts.saver.soon();
    this.show();
  }

  private wait({ pressed, held }: Input, step: number): Phase | undefined {
    if (pressed & this.starts) {
      const next = this.sign();
      return nextToSign(this.match) ? next : (start(this.parts, pressed & this.starts) ?? next);
    }
    if (pressed & STICK || step !== 0) this.moveCursor(-1);
    else if ((held & STICK) === 0 && --this.untilFinal === 0) return this.sign();
    else if (secondsIn(this.untilFinal) !== this.parts.status.initialsWait) this.show();
    return undefined;
  }

  private show(): void {
    this.parts.status.update({
      initials: unpack(this.letters),
      initialsCursor: this.cursor,
      initialsArmed: this.untilArmed === 0,
      initialsWait: secondsIn(this.untilFinal),
    });
  }

  private sign(): Phase {
    const { parts, match } = this;
    parts.saver.soon();
    this.player.row = undefined;
    return nextInitials(parts, match) ?? new Attract(parts, "scores", true);
  }
}
