/** The screens that are all words: the help, the score table and initials. */
import { backingOf, type Font, textWidth } from "../../hal/ports";
import { divide } from "../core/fixed";
import type { Prize } from "../kit/prize";
import type { GameDeclaration } from "../kit/game";
import { PLAYER_COLOURS } from "../kit/player";
import { LETTERS, type Status, TABLE_ROWS } from "../kit/status";
import { Colour } from "./colours";
import { Column, MARGIN, type Piece, type TextSlots } from "./layout";

export const BRAND = "Rubble";

/** What tells a game from the others. The one that has the cabinet's own title goes by its name. */
export function nameOf({ title, name }: GameDeclaration): string {
  return title === BRAND ? name : title;
}

/**
 * A switch that is called HYPERSPACE goes by the game's label for it, such as SHIELD. A label of several words, such as
 * "Aim down", says what the button does and would not do as its name.
 */
export function buttonName(name: string, game: GameDeclaration): string {
  const label = game.buttons.hyperspace;
  return name === "HYPERSPACE" && label && !label.includes(" ") ? label.toUpperCase() : plainName(name, game);
}

/** Hyperspace means nothing where there is no ship. */
function plainName(name: string, { hasShip }: GameDeclaration): string {
  return name === "HYPERSPACE" && !hasShip ? "SPECIAL" : name;
}

/** What a button does, for one that has a label of the library's. Any other label says it itself. */
const VERBS: Readonly<Record<string, string | undefined>> = Object.freeze({
  Thrust: "FLY",
  Fire: "SHOOT",
  Hyperspace: "JUMP",
  Shield: "PROTECT",
  Special: "ACTION",
});

/** A target is given 96 of the 1024 units along the panel's longer side. */
const TARGET_32NDS = 3;

/** The controls, what each target pays and the game's own instructions: on one screen, or else on two in turn. */
export function helpPage(status: Status, slots: TextSlots, room: number): Column {
  const { small, medium, large } = slots.fonts;
  const { width, height } = slots.display;
  const { targets, instructions } = status.featured;
  const name = nameOf(status.featured);
  const size = (Math.max(width, height) * TARGET_32NDS) >> 5;
  // Each attempt is plainer than the last: a smaller heading, smaller controls, a second screen, then only the name.
  for (let attempt = 0; ; attempt++) {
    const split = attempt >= 3;
    const turned = split && status.screen === "instructions" && instructions.length > 0;
    const column = new Column(slots);
    const heading = attempt === 0 ? large : medium;
    if (attempt === 4) column.add(name, small, Colour.cyan);
    else if (column.fits(`HOW TO PLAY ${name} `, heading)) column.add(`HOW TO PLAY ${name}`, heading, Colour.cyan);
    else {
      column.add("HOW TO PLAY", heading, Colour.cyan);
      column.add(name, small, Colour.violet);
    }
    column.gap(2);
    if (!turned) {
      addControls(column, status, attempt < 2 ? medium : small);
      column.gap(2);
      addTargets(column, targets, small, size);
      column.gap(1);
    }
    if (!split || turned) for (const line of instructions) column.add(line, small, turned ? Colour.white : Colour.grey);
    if (column.height + (split ? 0 : 2 * small.height) <= room || attempt === 4) return column;
  }
}

/** For each control that the game uses, what the cabinet calls it and what it does. */
function controlsOf({ controls, featured }: Status): [name: string, deed: string][] {
  const { left, right } = featured.buttons;
  const rows: [string, string][] = [];
  if (left === "Left" && right === "Right") rows.push([controls.turn, featured.hasShip ? "TURN" : "MOVE"]);
  else if (left || right)
    rows.push([controls.turn, left && right && left !== right ? `${left}, ${right}` : `${left ?? right}`]);
  for (const control of ["thrust", "fire", "hyperspace"] as const) {
    const label = featured.buttons[control];
    if (!label) continue;
    const verb = VERBS[label];
    rows.push(verb ? [buttonName(controls[control], featured), verb] : [plainName(controls[control], featured), label]);
  }
  return rows;
}

function addControls(column: Column, status: Status, font: Font): void {
  const rows = controlsOf(status);
  const nameLength = longest(rows.map(([name]) => name));
  const characters = nameLength + 2 + longest(rows.map(([, deed]) => deed));
  if (characters * font.advance > column.width - 2 * MARGIN) font = column.fonts.small;
  const left = (column.width - characters * font.advance + font.advance - font.width) >> 1;
  for (const [name, deed] of rows) {
    if (left < MARGIN) column.add(`${name}: ${deed}`, font, Colour.white);
    else {
      column.put(name, font, Colour.amber, left + (nameLength - name.length) * font.advance);
      column.put(deed, font, Colour.white, left + (nameLength + 2) * font.advance);
      column.endLine(font);
    }
  }
}

function longest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((it) => it.length));
}

/** Each look over its points, in as few rows as will hold them, evenly filled. `size` is a look's size in pixels. */
function addTargets(column: Column, targets: readonly Prize[], font: Font, size: number): void {
  const count = targets.length;
  if (count === 0) return;
  const points = targets.map((it) => `${it.points}`);
  const label = longest(points) * font.advance;
  const narrowest = Math.max(label, size) + 4;
  const room = column.width - 2 * MARGIN;
  const rows = divide(count - 1, divide(room, narrowest)) + 1;
  const inRow = divide(count - 1, rows) + 1;
  const widest = narrowest + (narrowest >> 1);
  const cell = Math.min(widest, divide(room, inRow));
  for (let first = 0; first < count; first += inRow) {
    const cells = Math.min(count - first, inRow);
    const middle = (column.width - (cells - 1) * cell) >> 1;
    for (let at = 0; at < cells; at++) column.putLook(targets[first + at].look, middle + at * cell, (size >> 1) + 1);
    column.skip(size + 5);
    for (let at = 0; at < cells; at++) {
      const text = points[first + at];
      column.put(text, font, Colour.cyan, middle + at * cell - (textWidth(text, font) >> 1));
    }
    column.endLine(font);
  }
}

/** The score table, in the first of these that fits: one list or two side by side, in the larger font or the smaller. */
export function tablePage(status: Status, slots: TextSlots, room: number): Column {
  const { small, medium, large } = slots.fonts;
  for (let attempt = 0; ; attempt++) {
    const column = new Column(slots);
    column.add("HIGH SCORES", attempt < 2 ? large : medium, Colour.cyan);
    column.add(`${nameOf(status.featured)}, ${status.tuning}`, small, Colour.violet);
    column.gap(2);
    const font = attempt < 4 ? medium : small;
    const lists = attempt & 1 ? 2 : 1;
    const tooLong = column.height + divide(TABLE_ROWS, lists) * (font.height + backingOf(font)) > room;
    if (tooLong && attempt < 5) continue;
    if (addRows(column, status, font, lists) || attempt === 5) return column;
  }
}

/** Returns false if they are too wide. An empty place shows as dashes, to invite a score. */
function addRows(column: Column, { highScores, newRows }: Status, font: Font, lists: number): boolean {
  const digits = highScores.length > 0 && highScores[0].score > 99_999 ? `${highScores[0].score}`.length : 5;
  const space = lists === 1 && column.fits("10  WWW  9999990", font) ? "  " : " ";
  const listWidth = textWidth(`10${space}WWW${space}`, font) + digits * font.advance;
  const pitch = listWidth + font.advance + (font.advance >> 1);
  const left = (column.width - listWidth - (lists - 1) * pitch) >> 1;
  const lines = lists === 1 ? TABLE_ROWS : TABLE_ROWS >> 1;
  for (let line = 0; line < lines; line++) {
    for (let rank = line, x = left; rank < TABLE_ROWS; rank += lines, x += pitch) {
      const row = rank < highScores.length ? highScores[rank] : undefined;
      const points = row ? `${row.score}` : "-";
      const initials = row && row.initials !== "   " ? row.initials : "---";
      const text = [`${rank + 1}`.padStart(2), initials, points.padStart(digits)].join(space);
      column.put(text, font, newRows & (1 << rank) ? Colour.amber : row ? Colour.white : Colour.dim, x);
    }
    column.endLine(font);
  }
  return left >= MARGIN;
}

const PLACES = Object.freeze(["1ST", "2ND", "3RD", "4TH", "5TH", "6TH", "7TH", "8TH", "9TH", "10TH"]);

/** What a control does while a character is chosen, and while the name waits, on as many lines as either needs. */
interface Hint {
  readonly lines: readonly Piece[];
  readonly choosing: readonly string[];
  readonly waiting: readonly string[];
}

/** It is laid out once, with blanks for all that a press can change. A layout for each press would drop frames. */
export class InitialsPage {
  private readonly prompt: Piece;
  private readonly letters: Piece[];
  private readonly marks: Piece[];
  private readonly hints: Hint[];
  // The status as it was last shown.
  private readonly player: number;
  private readonly notice: string;
  private initials = "";
  private cursor = -1;
  private armed = false;
  private wait = 0;

  constructor(
    private readonly column: Column,
    status: Status,
    short: boolean,
  ) {
    const { small, medium, large, title } = column.fonts;
    const { players, player, atOnce, featured } = status;
    this.player = player;
    this.notice = status.notice;
    const colour = atOnce ? Colour[PLAYER_COLOURS[player - 1]] : Colour.cyan;
    column.add(players.length > 1 ? `PLAYER ${player}` : "HIGH SCORE", short ? medium : large, colour);
    column.add(`${players[player - 1].score}  ${PLACES[status.initialsRank]}`, medium, Colour.white);
    column.gap(3);
    this.prompt = column.addBlank(small);
    column.gap(2);

    this.letters = this.putBlanks();
    // An underscore is the foot of its cell, so these lie just under the letters, and show where a space is.
    column.skip(title.height >> 2);
    this.marks = this.putBlanks();
    column.endLine(title);
    column.gap(3);

    const { turn, fire, back, start, hasOwnStart } = atOnce && player === 2 ? status.secondControls : status.controls;
    this.hints = [
      this.addHint(`${turn}: CHOOSE`, "LET GO TO SIGN"),
      this.addHint(`${fire}: ACCEPT`, hasOwnStart ? `${start}: SIGN NOW` : ""),
      this.addHint(`${buttonName(back, featured)}: BACK`, `${buttonName(back, featured)}: CHANGE IT`),
    ];
  }

  /** Whether its layout still holds, as it does after a coin. */
  isFor({ screen, player, notice }: Status): boolean {
    return screen === "initials" && player === this.player && notice === this.notice;
  }

  /** Called in each frame. */
  update({ initials, initialsCursor: cursor, initialsArmed: armed, initialsWait: wait }: Status): void {
    if (initials === this.initials && cursor === this.cursor && armed === this.armed && wait === this.wait) return;
    const { column } = this;
    const waits = cursor === LETTERS;
    if (waits) column.fill(this.prompt, `FINAL IN ${wait}`, Colour.green);
    else column.fill(this.prompt, "ENTER YOUR INITIALS", Colour.white);
    for (let at = 0; at < LETTERS; at++) {
      column.fill(
        this.letters[at],
        initials[at],
        at === cursor ? Colour.amber : at < cursor ? Colour.white : Colour.grey,
      );
      // The marks also count the wait down, one for each second that is left.
      const lit = waits ? at < wait : at === cursor;
      column.fill(this.marks[at], "_", !lit ? Colour.dim : waits ? Colour.green : Colour.amber);
    }
    if (cursor !== this.cursor || armed !== this.armed) {
      this.fillHint(this.hints[0], waits, Colour.grey);
      this.fillHint(this.hints[1], waits, armed ? Colour.grey : Colour.dim);
      this.fillHint(this.hints[2], waits, Colour.grey);
    }
    this.initials = initials;
    this.cursor = cursor;
    this.armed = armed;
    this.wait = wait;
  }

  private putBlanks(): Piece[] {
    const { column } = this;
    const { title } = column.fonts;
    const blanks: Piece[] = [];
    for (let at = -1; at <= 1; at++) blanks.push(column.put("", title, 0, (column.width >> 1) + at * title.advance));
    return blanks;
  }

  private addHint(whileChoosing: string, whileWaiting: string): Hint {
    const { column } = this;
    const { small } = column.fonts;
    const choosing = column.wrap(whileChoosing, small);
    const waiting = column.wrap(whileWaiting, small);
    const lines: Piece[] = [];
    while (lines.length < choosing.length || lines.length < waiting.length) lines.push(column.addBlank(small));
    return { choosing, waiting, lines };
  }

  private fillHint({ lines, choosing, waiting }: Hint, waits: boolean, colour: number): void {
    for (let at = 0; at < lines.length; at++)
      this.column.fill(lines[at], (waits ? waiting : choosing)[at] ?? "", colour);
  }
}
