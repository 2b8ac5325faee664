/** The cabinet's phases, in the order that a player meets them. The service menu, which interrupts any, is apart. */
import { FIRE, HYPERSPACE, type Input, LEFT, RIGHT, START1, START2 } from "../../hal/ports";
import { STICK, STICK2, STICK2_SHIFT, THRUST } from "../../hal/ports";
import { Game } from "../kit/game";
import type { Scorecard, Stick } from "../kit/player";
import { LETTERS, type Mode } from "../kit/status";
import { pack, unpack } from "./ascii";
import { AlteredInput, dedicatedControls, hasSwitch, Repeater } from "./controls";
import { around, oneMore, SECOND, secondsIn } from "./counting";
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
  /** The match that it is a part of, or has interrupted. */
  readonly match?: Match;
  /** It tells the two sticks apart. At other times either works as the first. */
  readonly twoSticks?: boolean;
  /** The service switch does not open the menu now. */
  readonly ignoresService?: boolean;
}

/** Fire that is held for so long from power-on opens the service menu. */
const HOLD_TICKS = 3 * SECOND;

/** Shows the title for as long as fire has been held since power-on, and watches the time. */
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
    const { system, switches } = this.parts.host;
    const hasService = hasSwitch(switches, "service") || switches.chords.some((it) => it.control === "service");
    return system.restartCause === undefined && !(hasService && this.parts.saved.serviceSwitchUsed);
  }
}

/** The screens of a round of attract mode. */
const SECONDS_OF = Object.freeze({ title: 8, demo: 30, scores: 8, help: 7, instructions: 5 });
const AFTER = Object.freeze({ title: "demo", demo: "scores", scores: "help", help: "instructions" } as const);
const DEMO_LIVES = 3;
/** After a name is signed, its player may go on tapping the buttons of play for so long. */
const TAPPING_TICKS = 2 * SECOND;

/** One screen of attract mode: the title over a field with no player, a demo game, the score table, or the help. */
class Attract implements Phase {
  readonly mode = "attract";
  /** Since it came up, or was last asked for. */
  private ticks = 0;
  private game: Game | undefined;
  private readonly repeater: Repeater;

  constructor(
    private readonly parts: Parts,
    private readonly screen: keyof typeof SECONDS_OF,
    /** It is the table that has just been signed. */
    private readonly signed = false,
  ) {
    this.repeater = new Repeater(parts.host.switches);
  }

  enter(): void {
    const { parts, screen } = this;
    // After initials, the table is still the one that was signed.
    if (screen !== "scores") parts.scorebook.openChosen();
    if (screen === "title") this.game ??= parts.attractGame(0);
    if (screen === "demo") this.game = parts.attractGame(DEMO_LIVES);
    parts.status.update({ screen, game: this.game, player: 1, creditsWanted: 0 });
  }

  step(input: Input): Phase | undefined {
    const parts = this.parts;
    const next = input.pressed | input.coins | input.spin ? this.answer(input) : undefined;
    if (next) return next;
    parts.display.doze();
    this.game?.tick();
    if (++this.ticks < SECONDS_OF[this.screen] * SECOND) return undefined;
    if (this.screen !== "instructions")
      return new Attract(parts, this.screen === "title" && !this.game?.hasDemo ? AFTER.demo : AFTER[this.screen]);
    parts.chooser.nextRound();
    return this.resume();
  }

  resume(): Phase {
    return new Attract(this.parts, "title");
  }

  private answer(input: Input): Phase | undefined {
    const { parts } = this;
    parts.display.wake();
    parts.chooser.attended = true;
    // Where fire also starts, a tap too many would take the table away before it has been seen.
    if (this.signed && input.pressed & STICK && this.ticks < TAPPING_TICKS) return undefined;
    const ready = start(parts, input.pressed);
    if (ready) return ready;
    if (input.coins > 0 || parts.status.creditsWanted > 0) this.ticks = 0;
    // A coin brings the title, which says what to press.
    if (input.coins > 0) return this.screen === "title" ? undefined : this.resume();
    if (parts.chooser.playersChoose && (input.pressed & (LEFT | RIGHT) || input.spin)) return this.pick(input);
    return input.pressed & STICK ? this.callUpTable() : undefined;
  }

  private pick(input: Input): Phase | undefined {
    const step = this.repeater.step(input);
    if (step === 0) return undefined;
    if (this.screen !== "title") return this.resume();
    this.ticks = 0;
    this.parts.chooser.pick(step);
    this.game = undefined;
    this.enter();
    return undefined;
  }

  /** Another press turns to the help, once the table has been left alone for a second. */
  private callUpTable(): Phase | undefined {
    if (this.screen !== "scores") return new Attract(this.parts, "scores");
    if (this.ticks > SECOND) return new Attract(this.parts, "help");
    this.ticks = 0;
    return undefined;
  }
}

const BANNER_TICKS = 2 * SECOND;
/** One who plays alone needs no banner, only a moment in which the spent credit can be saved. */
const LONE_TICKS = 6;

/** Starts a match, if these presses ask for one that is paid for. */
function start(parts: Parts, pressed: number): Phase | undefined {
  const people = parts.credits.playersFor(pressed);
  if (people === 0) {
    parts.credits.explain(pressed);
    return undefined;
  }
  const alone = people === 1 && parts.chooser.game.players === 1;
  const match = new Match(parts, people);
  return new Ready(parts, match, match.changeOver(), alone ? LONE_TICKS : BANNER_TICKS);
}

/** The field stands still before a turn. No press made here reaches the game, the start press included. */
class Ready implements Phase {
  readonly mode = "ready";

  /** `play` is given if the turn has begun already, and the service menu has interrupted it. */
  constructor(
    private readonly parts: Parts,
    readonly match: Match,
    private readonly seat: Seat,
    private ticksLeft = BANNER_TICKS,
    private play?: Play,
  ) {}

  enter(): void {
    this.parts.status.update({ screen: "ready", game: this.seat.game });
  }

  step(): Phase | undefined {
    if (--this.ticksLeft === 3) {
      this.play ??= new Play(this.parts, this.match, this.seat);
      this.enter();
    }
    // The last screen's objects are garbage by now. Collected here, they will not cost a frame of play.
    if (this.ticksLeft === 2) this.parts.host.system.collectGarbage();
    return this.ticksLeft > 0 ? undefined : this.play;
  }

  resume(): Phase {
    this.ticksLeft = BANNER_TICKS;
    return this.match.up || this.match.next ? this : afterMatch(this.parts, this.match);
  }
}

/** From the end of a turn to the other player's banner, so that what ended it is seen. */
const PAUSE_TICKS = 2 * SECOND - 1;
/** For so long after a turn ends, points from shots that were still in flight are saved at once. */
const LAST_SHOT_TICKS = 4 * SECOND;

/** One turn: until the game says that it has ended, or until the game is over if nobody is next. */
class Play implements Phase {
  /** Absent where the autopilot plays. */
  private readonly stick: Stick | undefined;
  private readonly secondStick: Stick | undefined;
  private readonly game: Game;
  private readonly saved: Saved;
  private readonly first: TurnWatcher;
  /** For the second side of a game for two at once, whether a person or the autopilot plays it. */
  private readonly second: TurnWatcher | undefined;
  readonly mode = "play";
  readonly twoSticks: boolean;

  constructor(
    private readonly parts: Parts,
    readonly match: Match,
    private readonly seat: Seat,
  ) {
    const sides = seat.world.players;
    seat.game ??= new Game(seat.setup, seat.world);
    this.twoSticks = match.atOnce;
    this.stick = parts.piloted ? undefined : sides[0].stick;
    this.secondStick = this.twoSticks ? sides[1].stick : undefined;
    this.game = seat.game;
    this.saved = parts.saved;
    this.first = new TurnWatcher(sides[0].scorecard);
    this.second = sides[1] && new TurnWatcher(sides[1].scorecard);
  }

  enter(): void {
    this.parts.status.update({ screen: "play" });
  }

  step(input: Input): Phase | undefined {
    const { stick, first } = this;
    if (stick) {
      stick.held = input.held & STICK;
      stick.pressed = input.pressed & STICK;
      stick.spin = input.spin && this.parts.steering.angleOf(input.spin);
      if (this.secondStick) {
        this.secondStick.held = (input.held >> STICK2_SHIFT) & STICK;
        this.secondStick.pressed = (input.pressed >> STICK2_SHIFT) & STICK;
      }
    }
    this.game.tick();
    if (++this.saved.playTicks === SECOND) this.countSecond();
    // In most ticks one life simply goes on, and there is nothing to follow.
    const { card } = first;
    const goesOn = card.inPlay && card.turns === first.turns && !(first.pause || card.outcome || this.second);
    return goesOn ? undefined : this.followGame();
  }

  resume(): Phase {
    return new Ready(this.parts, this.match, this.seat, BANNER_TICKS, this).resume();
  }

  private countSecond(): void {
    this.saved.playSeconds = oneMore(this.saved.playSeconds);
    this.saved.playTicks = 0;
  }

  private followGame(): Phase | undefined {
    const { parts, match, game, first, second } = this;
    const { card } = first;
    if (first.step()) match.saveScoreSoFar();
    if (second?.step() && this.twoSticks) match.saveScoreSoFar();

    if ((card.ships === 0 || card.outcome || second?.card.outcome) && game.over) {
      match.finish();
      if (!match.next) return new GameOver(parts, match, game);
      first.pause ||= 1;
      return first.pause < PAUSE_TICKS ? undefined : new Ready(parts, match, match.changeOver());
    }
    if (first.isDone && match.changesOver && game.isSettled()) return new Ready(parts, match, match.changeOver());
    if (card.inPlay) first.pause = 0;
    return undefined;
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

  /**
   * The turn has ended, and the pause after it is over. A life that starts within the pause cuts it short. A life that
   * starts later, because a shot held the change of players back, is played.
   */
  get isDone(): boolean {
    if (this.pause === 0) return false;
    return this.pause < PAUSE_TICKS ? this.card.inPlay : !this.card.inPlay;
  }

  /** Returns whether the score should be saved now. */
  step(): boolean {
    const card = this.card;
    if (card.turns !== this.turns) {
      this.turns = card.turns;
      this.pause = 1;
    } else {
      if (this.pause === 0) return false;
      this.pause++;
      if (this.pause > LAST_SHOT_TICKS || card.inPlay || card.score === this.savedScore) return false;
    }
    this.savedScore = card.score;
    return true;
  }
}

/** The words wait this long, so that they do not hide what ended the game. */
const WRECK_TICKS = SECOND;
const GAME_OVER_TICKS = 2 * SECOND;
/** Who has won takes longer to read, and so does the comparison of two players. */
const RESULT_TICKS = 4 * SECOND;

/** The field carries on behind the words. */
class GameOver implements Phase {
  readonly mode = "gameOver";
  private ticks = 0;
  private readonly lastTick: number;

  constructor(
    private readonly parts: Parts,
    readonly match: Match,
    private readonly game: Game,
  ) {
    const result = game.declaration.players > 1 ? RESULT_TICKS : GAME_OVER_TICKS;
    this.lastTick = WRECK_TICKS + result + (parts.status.opponents.length > 1 ? RESULT_TICKS : 0);
  }

  enter(): void {
    this.parts.status.update({ screen: "gameOver", ending: "wreck" });
  }

  step({ pressed }: Input): Phase | undefined {
    const { parts, match } = this;
    this.game.tick();
    if (++this.ticks === this.lastTick) return this.resume();
    if (this.ticks === WRECK_TICKS) parts.status.update({ ending: "result" });
    if (this.ticks === WRECK_TICKS + RESULT_TICKS) parts.status.update({ ending: "comparison" });
    // Start may share a switch with fire or hyperspace. A tap too many must not take the words away unread.
    const stillTapping = (pressed & STICK) !== 0 && this.ticks < this.lastTick - SECOND;
    return pressed === 0 || stillTapping || match.nextToSign ? undefined : start(parts, pressed);
  }

  resume(): Phase {
    return afterMatch(this.parts, this.match);
  }
}

/** Initials for each player who earned a row, and then attract mode. */
function afterMatch(parts: Parts, match: Match, signed = false): Phase {
  const player = match.nextToSign;
  if (player?.row) return new Initials(parts, match, player, player.row);
  return new Attract(parts, signed ? "scores" : "title", signed);
}

/** What stands is kept once nothing has been pressed for so long. */
const IDLE_TICKS = 30 * SECOND;
/** Fire must be left alone for this long before it counts, since the player may still be shooting. */
const CALM_TICKS = SECOND >> 1;
/** A whole name is final once the controls have been left alone for this long, so that tapping never signs it. */
const FINAL_TICKS = 3 * SECOND;
const NAMELESS = pack("   ");

/** Left and right choose a character, fire accepts it, and hyperspace steps back. Then the whole name waits. */
class Initials implements Phase {
  readonly mode = "initials";
  private readonly repeater: Repeater;
  /** Two who played at once each sign with their own stick. */
  readonly twoSticks: boolean;
  private readonly altered = new AlteredInput();
  private readonly stick: "" | "2";
  private readonly back: number;
  private readonly starts: number;
  /** For each character, its place in the alphabet. */
  private readonly choices = [0, 0, 0];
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
    this.twoSticks = match.atOnce;
    this.stick = match.atOnce && player.number === 2 ? "2" : "";
    // Where hyperspace is a chord, it includes fire. Thrust is then left with right, which changes nothing else.
    this.back = hasSwitch(parts.host.switches, `hyperspace${this.stick}`) ? HYPERSPACE : HYPERSPACE | THRUST;
    // A start that shares its switch with fire is only fire here.
    this.starts = dedicatedControls(parts.host.switches) & (START1 | START2);
  }

  enter(): void {
    const initialsRank = this.match.table.rankOf(this.row);
    this.parts.status.update({ screen: "initials", game: undefined, player: this.player.number, initialsRank });
    this.show();
  }

  step(input: Input): Phase | undefined {
    if (this.twoSticks) input = this.altered.asOneStick(input, this.stick ? STICK2 : STICK);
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
    return this.match.nextToSign === this.player ? this : afterMatch(this.parts, this.match);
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
      return this.match.nextToSign ? next : (start(this.parts, pressed & this.starts) ?? next);
    }
    if (pressed & STICK || step !== 0) this.moveCursor(-1);
    else if ((held & STICK) === 0 && --this.untilFinal === 0) return this.sign();
    else if (secondsIn(this.untilFinal) !== this.parts.status.initialsWait) this.show();
    return undefined;
  }

  private show(): void {
    const { status } = this.parts;
    status.initials = unpack(this.letters);
    status.initialsCursor = this.cursor;
    status.initialsArmed = this.untilArmed === 0;
    status.initialsWait = secondsIn(this.untilFinal);
  }

  private sign(): Phase {
    this.parts.saver.soon();
    this.player.row = undefined;
    return afterMatch(this.parts, this.match, true);
  }
}
