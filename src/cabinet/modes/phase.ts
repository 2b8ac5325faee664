import type { Input } from "../../../hal/ports";
import type { FrameTimes } from "../frame-times";
import type { Match, Seat } from "../match";
import type { Mode } from "../../kit/status";

/** What the cabinet is doing now. A phase knows only its own job and which phase comes after it. */
export interface Phase {
  readonly mode: Mode;
  /** Takes the screen. */
  enter(): void;
  /** One tick. Returns the next phase when this one is done. */
  step(input: Input): Phase | undefined;
  /** The phase to go on with after the service menu has interrupted this one. */
  resume(): Phase;
  /** Where the times of its frames go, if they matter. */
  readonly frameTimes?: FrameTimes;
  /** The game that is set aside while the other player has a turn. */
  readonly waiting?: Seat;
  /** The match that it is a part of. */
  readonly match?: Match;
  /** Each stick has a player of its own. At other times either works as the first. */
  readonly twoSticks?: boolean;
  /** The service switch does not open the menu now. */
  readonly ignoresService?: boolean;
  /** Hands what has been earned so far to the next save. */
  saveScoreSoFar?(): void;
}
