import {
  FIRE,
  HYPERSPACE,
  type Input,
  LEFT,
  RIGHT,
  START1,
  START2,
  STICK,
  STICK2_SHIFT,
  THRUST,
} from "../../hal/ports";
import type { Game } from "../kit/game";
import type { Scorecard, Stick } from "../kit/player";
import { LETTERS, type Mode } from "../kit/status";
import { pack, unpack } from "./ascii";
import { dedicatedControls, hasSwitch, Repeater } from "./controls";
import { around, oneMore, SECOND, secondsIn } from "./counting";
import type { FrameTimes } from "./frame-times";
import { type Entrant, Match, type Seat } from "./match";
import type { Parts } from "./parts";
import { ALPHABET, type ScoreRow, UNSIGNED } from "./scores";
import { Service } from "./service/service";
import type { Saved } from "./storage/fields";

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

/** From the end of a turn to the other player's banner, so that what ended it is seen. */
const PAUSE_TICKS = 2 * SECOND - 1;
/** For so long after a turn ends, points from shots that were still in flight are saved at once. */
const LAST_SHOT_TICKS = 4 * SECOND;

/** One turn: until the game says that it has ended, or until the game is over if nobody is waiting. */
export class Play implements Phase {
  /** Absent where the autopilot plays. */
  private readonly stick: Stick | undefined;
  private readonly secondStick: Stick | undefined;
  private readonly game: Game;
  private readonly saved: Saved;
  private readonly first: TurnWatcher;
  private readonly second: TurnWatcher | undefined;
  readonly frameTimes: FrameTimes;
  readonly mode = "play";

  constructor(
    private readonly parts: Parts,
    readonly match: Match,
    readonly up: Seat,
    /** The other player, if there is one with a life left. */
    readonly waiting: Seat | undefined,
  ) {
    const { players } = up.game.world;
    this.stick = parts.piloted ? undefined : players[0].stick;
    this.secondStick = up.players.length > 1 ? players[1].stick : undefined;
    this.game = up.game;
    this.saved = parts.saved;
    this.first = new TurnWatcher(players[0].scorecard);
    this.second = players[1] && new TurnWatcher(players[1].scorecard);
    this.frameTimes = match.frameTimes;
  }

  get twoSticks(): boolean {
    return this.secondStick !== undefined;
  }

  enter(): void {
    this.parts.status.update({ screen: "play" });
  }

  step(input: Input): Phase | undefined {
    const { stick, first } = this;
    if (stick) {
      stick.held = input.held & STICK;
      stick.pressed = input.pressed & STICK;
      stick.spin = input.spin && this.parts.spinner.angleOf(input.spin);
      if (this.secondStick) {
        this.secondStick.held = (input.held >> STICK2_SHIFT) & STICK;
        this.secondStick.pressed = (input.pressed >> STICK2_SHIFT) & STICK;
      }
    }
    this.game.tick();
    if (++this.saved.playTicks === SECOND) this.countSecond();
    const { card } = first;
    const quiet = card.inPlay && card.turns === first.turns && !(first.pause || card.outcome || this.second);
    return quiet ? undefined : this.followGame();
  }

  saveScoreSoFar(): void {
    this.match.saveScoreSoFar(this.up);
  }

  resume(): Phase {
    return this.match.abandoned ? afterMatch(this.parts, this.match) : new Ready(this.parts, this, BANNER_TICKS);
  }

  private countSecond(): void {
    this.saved.playSeconds = oneMore(this.saved.playSeconds);
    this.saved.playTicks = 0;
  }

  private followGame(): Phase | undefined {
    const { parts, match, game, first, second, up, waiting } = this;
    const { card } = first;
    if (first.step()) this.saveScoreSoFar();
    if (second?.step() && this.twoSticks) this.saveScoreSoFar();

    if ((card.ships === 0 || card.outcome || second?.card.outcome) && game.over) {
      if (!up.players[0].finished) match.finish(up);
      if (!waiting) return new GameOver(parts, match, game);
      first.pause ||= 1;
      return first.pause < PAUSE_TICKS ? undefined : this.handOver(waiting, undefined);
    }
    // A life that starts within the pause cuts it short. If one starts later, a shot has outlasted the pause.
    const due = first.pause < PAUSE_TICKS ? card.inPlay : !card.inPlay;
    if (waiting && first.pause && due && game.isSettled()) return this.handOver(waiting, up);
    if (card.inPlay) first.pause = 0;
    return undefined;
  }

  private handOver(next: Seat, waiting: Seat | undefined): Phase {
    const { parts, match } = this;
    return new Ready(parts, new Play(parts, match, next, waiting), BANNER_TICKS);
  }
}

/** Notices when a player's turn ends. */
class TurnWatcher {
  /** The turns that had ended by the last tick. */
  turns: number;
  /** Ticks since the last of them ended, or 0 if play has gone on since. */
  pause = 0;
  private savedScore = 0;

  constructor(readonly card: Scorecard) {
    this.turns = card.turns;
  }

  /** Returns whether the score should be saved now. */
  step(): boolean {
    const card = this.card;
    if (card.turns !== this.turns) {
      this.turns = card.turns;
      this.pause = 1;
    } else if (!this.pause || ++this.pause > LAST_SHOT_TICKS || card.inPlay || card.score === this.savedScore) {
      return false;
    }
    this.savedScore = card.score;
    return true;
  }
}

export const BANNER_TICKS = 2 * SECOND;
/** One who plays alone needs no banner, only a moment in which the spent credit can be saved. */
const LONE_TICKS = 6;

/** Starts a game, if these presses ask for one that is paid for. */
export function start(parts: Parts, pressed: number): Phase | undefined {
  const players = parts.credits.playersFor(pressed);
  if (players === 0) {
    parts.credits.explain(pressed);
    return undefined;
  }
  const match = new Match(parts, players);
  const seats = match.makeGames();
  return new Ready(
    parts,
    new Play(parts, match, seats[0], seats[1]),
    players > 1 || parts.chooser.game.players > 1 ? BANNER_TICKS : LONE_TICKS,
  );
}

/** The field stands still before a turn. No press made here reaches the game, the start press included. */
export class Ready implements Phase {
  readonly mode = "ready";

  constructor(
    private readonly parts: Parts,
    private readonly play: Play,
    private ticksLeft: number,
  ) {}

  enter(): void {
    const { game, players } = this.play.up;
    this.parts.status.update({ screen: "ready", game, player: players[0].number });
  }

  get waiting(): Seat | undefined {
    return this.play.waiting;
  }

  get match(): Match {
    return this.play.match;
  }

  saveScoreSoFar(): void {
    this.play.saveScoreSoFar();
  }

  step(): Phase | undefined {
    // The last screen's objects are garbage by now. Collected here, they will not cost a frame of play.
    if (--this.ticksLeft === 2) this.parts.host.system.collectGarbage();
    return this.ticksLeft > 0 ? undefined : this.play;
  }

  resume(): Phase {
    return this.play.resume();
  }
}

type Turn = "title" | "demo" | "scores" | "help" | "instructions";

const SECONDS = Object.freeze({ title: 8, demo: 30, scores: 8, help: 7, instructions: 5 });
const NEXT = Object.freeze({
  title: "demo",
  demo: "scores",
  scores: "help",
  help: "instructions",
  instructions: "title",
} as const);
const DEMO_LIVES = 3;
/** Ticks after a name is signed in which the buttons of play do nothing. */
const STILL_TAPPING = 2 * SECOND;

/** One turn of attract mode: the title over a field with no player, a demo game, the score table, or the help. */
export class Attract implements Phase {
  readonly mode = "attract";
  private ticksLeft: number;
  private game: Game | undefined;
  private readonly ticks: number;
  private readonly repeater: Repeater;

  constructor(
    private readonly parts: Parts,
    private readonly turn: Turn,
    /** It is the table that has just been signed. */
    private readonly signed = false,
  ) {
    this.ticksLeft = this.ticks = SECONDS[turn] * SECOND;
    this.repeater = new Repeater(parts.host.switches);
  }

  enter(): void {
    const { parts, turn } = this;
    // After initials, the table is still the one that was signed.
    if (turn !== "scores") parts.scorebook.openChosen();
    if (turn === "title") this.game ??= parts.attractGame(0);
    if (turn === "demo") this.game = parts.attractGame(DEMO_LIVES);
    parts.status.update({ screen: turn, game: this.game, player: 1, creditsWanted: 0 });
  }

  step(input: Input): Phase | undefined {
    const parts = this.parts;
    const next = input.pressed | input.coins | input.spin ? this.answer(input) : undefined;
    if (next) return next;
    parts.display.doze();
    this.game?.tick();
    if (--this.ticksLeft > 0) return undefined;
    return new Attract(parts, this.turn === "title" && !this.game?.hasDemo ? NEXT.demo : NEXT[this.turn]);
  }

  resume(): Phase {
    return new Attract(this.parts, "title");
  }

  private answer(input: Input): Phase | undefined {
    const { parts } = this;
    parts.display.wake();
    // Where fire also starts, a tap too many would take the table away before it has been seen.
    if (this.signed && input.pressed & STICK && this.ticksLeft > this.ticks - STILL_TAPPING) return undefined;
    const ready = start(parts, input.pressed);
    if (ready) return ready;
    if (input.coins > 0 || parts.status.creditsWanted > 0) this.ticksLeft = this.ticks;
    // A coin brings the title, which says what to press.
    if (input.coins > 0) return this.turn === "title" ? undefined : this.resume();
    if (parts.chooser.playersChoose && (input.pressed & (LEFT | RIGHT) || input.spin)) return this.pick(input);
    return input.pressed & STICK ? this.callUpTable() : undefined;
  }

  private pick(input: Input): Phase | undefined {
    const step = this.repeater.step(input);
    if (step === 0) return undefined;
    if (this.turn !== "title") return this.resume();
    this.ticksLeft = this.ticks;
    this.parts.chooser.pick(step);
    this.game = undefined;
    this.enter();
    return undefined;
  }

  /** Another press turns to the help, once the table has been left alone for a second. */
  private callUpTable(): Phase | undefined {
    if (this.turn !== "scores") return new Attract(this.parts, "scores");
    if (this.ticksLeft < this.ticks - SECOND) return new Attract(this.parts, "help");
    this.ticksLeft = this.ticks;
    return undefined;
  }
}

const HOLD_TICKS = 3 * SECOND;

/** The title, for as long as fire has been held since power-on. That opens the service menu, if it is allowed to. */
export class PowerOn implements Phase {
  readonly mode = "attract";
  private ticks = 0;
  private readonly title: Attract;

  constructor(private readonly parts: Parts) {
    this.title = new Attract(parts, "title");
  }

  /** A switch that is closed in the first tick was not pressed. */
  get ignoresService(): boolean {
    return this.ticks === 0;
  }

  enter(): void {
    this.parts.status.update({ screen: "title" });
  }

  step(input: Input): Phase | undefined {
    const { title } = this;
    const next = this.ticks === 0 ? undefined : title.step(input);
    if (next || (input.held & FIRE) === 0 || !this.fireOpensMenu) return next ?? title;
    if (this.ticks === 0) title.enter();
    return this.ticks++ < HOLD_TICKS ? undefined : new Service(this.parts, this, "fire");
  }

  resume(): Phase {
    return this.title.resume();
  }

  /** Not after a fault, when a player may be holding it, nor on a cabinet whose service switch is known to work. */
  private get fireOpensMenu(): boolean {
    const { host, saved } = this.parts;
    if (host.system.restartCause !== undefined) return false;
    return (
      !saved.serviceSwitchUsed ||
      !(hasSwitch(host.switches, "service") || host.switches.chords.some((it) => it.control === "service"))
    );
  }
}
