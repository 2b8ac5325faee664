import { type Input, STICK } from "../../../hal/ports";
import type { Game } from "../../kit/game";
import { SECOND } from "../counting";
import type { Match } from "../match";
import type { Parts } from "../parts";
import { afterMatch, nextToSign } from "./initials";
import type { Phase } from "./phase";
import { start } from "./ready";

const TICKS = 3 * SECOND;
/** The words wait this long, so that they do not hide what ended the game. */
const WORDLESS_TICKS = SECOND;
/** Where start shares a switch with fire or hyperspace, the player is still hammering it. */
const HAMMERING_TICKS = 2 * SECOND;

/** The field carries on behind the text. */
export class GameOver implements Phase {
  readonly mode = "gameOver";
  private ticks = 0;

  constructor(
    private readonly parts: Parts,
    readonly match: Match,
    private readonly game: Game,
  ) {}

  enter(): void {
    this.parts.status.update({ screen: "gameOver", wordsWait: true });
  }

  step({ pressed }: Input): Phase | undefined {
    const { parts, match } = this;
    this.game.tick();
    if (++this.ticks === TICKS) return this.resume();
    if (this.ticks === WORDLESS_TICKS) parts.status.update({ wordsWait: false });
    const hammering = (pressed & STICK) !== 0 && this.ticks < HAMMERING_TICKS;
    return pressed === 0 || hammering || nextToSign(match) ? undefined : start(parts, pressed);
  }

  resume(): Phase {
    return afterMatch(this.parts, this.match);
  }
}
