import { FIRE, HYPERSPACE, type Input, START1, START2, THRUST } from "../../../hal/ports";
import { pack, unpack } from "../ascii";
import { dedicatedControls, hasSwitch } from "../buttons";
import { around, SECOND } from "../counting";
import type { Match, Player } from "../match";
import type { Parts } from "../parts";
import { Repeater } from "../repeater";
import { ALPHABET, type ScoreRow, UNSIGNED } from "../score-table";
import { Attract } from "./attract";
import type { Phase } from "./phase";
import { start } from "./ready";

const IDLE_TICKS = 30 * SECOND;
/** Fire must be left alone for this long before it counts, since the player may still be shooting. */
const CALM_TICKS = SECOND >> 1;
const LETTERS = 3;
const NAMELESS = pack("   ");

/** The first player whose row still wants initials. The other player, or the operator, may have removed a row. */
export function nextToSign(match: Match): Player | undefined {
  for (const player of match.players) if (match.table.rankOf(player.row) >= 0) return player;
  return undefined;
}

/** Initials for each player who earned a row, and then attract mode. */
export function afterMatch(parts: Parts, match: Match): Phase {
  let rows = 0;
  for (const player of match.players) if (match.table.rankOf(player.row) >= 0) rows++;
  return nextInitials(parts, match, rows * LETTERS) ?? new Attract(parts, "title");
}

function nextInitials(parts: Parts, match: Match, pressesOwed: number): Phase | undefined {
  const player = nextToSign(match);
  return player?.row && new Initials(parts, match, player, player.row, pressesOwed);
}

/** Left and right choose a character, fire accepts it, and hyperspace steps back. */
export class Initials implements Phase {
  readonly mode = "initials";
  private readonly repeater: Repeater;
  private readonly back: number;
  private readonly starts: number;
  /** For each character, its place in the alphabet. */
  private readonly choices = Array.of(0, 0, 0);
  private cursor = 0;
  /** Ticks until fire counts. */
  private untilArmed = CALM_TICKS;
  private changed = false;
  private idle = 0;

  constructor(
    private readonly parts: Parts,
    readonly match: Match,
    private readonly player: Player,
    private readonly row: ScoreRow,
    /**
     * Start is ignored until fire has been pressed once for each letter of each new row, whether or not it counted.
     * A player who has tapped that often and then presses start wants another game, and not their initials.
     */
    private pressesOwed: number,
  ) {
    this.repeater = new Repeater(parts.host.switches);
    // Where hyperspace is a chord, it includes fire. Thrust is then left with right, which changes nothing else.
    this.back = hasSwitch(parts.host.switches, "hyperspace") ? HYPERSPACE : HYPERSPACE | THRUST;
    // A start that shares its switch with fire is only fire here.
    this.starts = dedicatedControls(parts.host.switches) & (START1 | START2);
  }

  enter(): void {
    this.parts.status.update({ screen: "initials", game: undefined, player: this.player.number });
    this.show();
  }

  step(input: Input): Phase | undefined {
    const { pressed } = input;
    if (this.wantsAnotherGame(pressed)) return start(this.parts, pressed & this.starts);
    const step = this.repeater.step(input);
    if (step !== 0) this.choose(step);
    else if (this.untilArmed > 0) this.waitForCalm(input);
    if (pressed & FIRE) {
      this.pressesOwed--;
      if (this.untilArmed === 0 && this.cursor === LETTERS - 1) return this.sign();
      if (this.untilArmed === 0) this.moveCursor(1);
    } else if (pressed & this.back && this.cursor > 0) this.moveCursor(-1);

    // Presses, not repeats: a jammed button must not hold the cabinet here.
    this.idle = pressed || (step && input.spin) ? 0 : this.idle + 1;
    if (this.idle < IDLE_TICKS) return undefined;
    // A wait that runs out settles one row.
    this.pressesOwed = this.pressesOwed > LETTERS ? LETTERS : 0;
    return this.sign();
  }

  resume(): Phase {
    return nextToSign(this.match) === this.player ? this : afterMatch(this.parts, this.match);
  }

  private get letters(): number {
    const { choices } = this;
    return ALPHABET[choices[0]] | (ALPHABET[choices[1]] << 8) | (ALPHABET[choices[2]] << 16);
  }

  private wantsAnotherGame(pressed: number): boolean {
    return this.pressesOwed <= 0 && this.parts.till.playersFor(pressed & this.starts) > 0;
  }

  private waitForCalm({ held }: Input): void {
    this.untilArmed = held & FIRE ? CALM_TICKS : this.untilArmed - 1;
    if (this.untilArmed === 0) this.show();
  }

  private choose(step: number): void {
    this.choices[this.cursor] = around(this.choices[this.cursor], step, ALPHABET.length);
    this.untilArmed = 0;
    this.changed = true;
    // At once, so that whatever is saved from now on has them as they stand.
    this.row.letters = this.letters === NAMELESS ? UNSIGNED : this.letters;
    this.show();
  }

  private moveCursor(step: number): void {
    this.cursor += step;
    this.show();
  }

  private show(): void {
    const initialsArmed = this.untilArmed === 0;
    this.parts.status.update({ initials: unpack(this.letters), initialsCursor: this.cursor, initialsArmed });
  }

  private sign(): Phase {
    const { parts, match } = this;
    if (this.changed) parts.saver.soon();
    this.player.row = undefined;
    return nextInitials(parts, match, this.pressesOwed) ?? new Attract(parts, "scores");
  }
}
