/** The words of each of the players' screens. */
import { type Display, type Font, type SpriteLayer, textWidth } from "../../hal/ports";
import { divide } from "../core/fixed";
import type { Prize } from "../kit/assets";
import type { GameDeclaration } from "../kit/game";
import type { Player } from "../kit/player";
import { LETTERS, priceName, type Status, TABLE_ROWS } from "../kit/status";
import { Colour } from "./colours";
import { type TextSlots, Column, type Figures, isShort, MARGIN } from "./layout";
import { SCOREBOARD_SLOTS } from "./scoreboard";

type Fonts = SpriteLayer["fonts"];

/** Lays a screen out for a panel of any size: a footer, and a body in the room that is left above it. */
export class Screens {
  constructor(
    private readonly slots: TextSlots,
    private readonly figures: Figures,
  ) {}

  /** `top` is the first row of pixels under the scoreboard. */
  layOut(status: Status, top: number): void {
    const { slots, figures } = this;
    slots.begin(SCOREBOARD_SLOTS);
    slots.backed = status.game !== undefined && status.screen !== "play";
    figures.clear();
    const wordless = status.screen === "play" || (status.screen === "gameOver" && status.wordsWait);
    if (!wordless) this.addBody(status, top, this.addFooter(status));
    slots.end();
  }

  /** Returns the row of pixels at which it starts. */
  private addFooter(status: Status): number {
    const { display, fonts } = this.slots;
    const short = isShort(display);
    const column = new Column(display.width);
    if (status.notice) column.add(status.notice, fonts.small, Colour.red);
    if (status.screen !== "ready" && status.screen !== "initials") invite(column, status, fonts, short);
    const top = display.height - column.height - (short ? 2 : fonts.small.height + 3);
    column.show(this.slots, this.figures, top, display.height, fonts.small.height >> 2);
    return top;
  }

  private addBody(status: Status, top: number, bottom: number): void {
    const { display, fonts } = this.slots;
    const { screen } = status;
    const room = bottom - top;
    let column = new Column(display.width);
    if (screen === "title") this.title(column, status);
    else if (screen === "scores") column = tablePage(status, fonts, display.width, room);
    else if (screen === "help" || screen === "instructions") column = helpPage(status, fonts, display, room);
    else if (screen === "initials") column = initialsPage(status, fonts, display.width, isShort(display));
    else if (screen === "gameOver") this.gameOver(column, status);
    else if (screen === "ready") {
      this.ready(column, status);
      // The banner keeps clear of the middle, where play starts.
      bottom = Math.max(top + column.height, display.height >> 1);
    } else {
      column.add(`${nameOf(status.featured)} DEMO`, fonts.medium, Colour.cyan);
      bottom = top + column.height + (isShort(display) ? 0 : fonts.small.height);
    }
    column.show(this.slots, this.figures, top, bottom, (fonts.small.height >> 1) + 1);
  }

  private title(column: Column, status: Status): void {
    const { small, medium, large, title } = this.slots.fonts;
    const { featured, playersChoose } = status;
    if (featured.title !== BRAND && !playersChoose) column.add(BRAND, medium, Colour.violet);
    const heading = playersChoose ? BRAND : featured.title;
    column.gap(1);
    column.add(heading, column.fits(heading, title) ? title : large, Colour.cyan);
    if (playersChoose) {
      const choice = `< ${nameOf(featured)} >`;
      column.gap(2);
      column.add(choice, column.fits(choice, large) ? large : medium, Colour.violet);
      column.add(`${status.controls.turn}: PICK A GAME`, small, Colour.grey);
    }
    column.gap(6);
    column.add(promptOf(status), medium, Colour.amber, true);
  }

  private ready(column: Column, status: Status): void {
    const { players, player, finished, game } = status;
    const { small, large } = this.slots.fonts;
    const sides = game?.world.players;
    // The first of two to finish gets no screen of their own, which would hold up the other.
    if (finished) {
      const won = players[finished - 1].outcome === "won";
      column.add(won ? `PLAYER ${finished} HAS WON` : `GAME OVER FOR PLAYER ${finished}`, small, Colour.white);
    }
    if (sides && sides.length > 1) {
      const font = isShort(this.slots.display) ? this.slots.fonts.medium : large;
      column.add(nameOfSide(sides[0], status), font, Colour[sides[0].colour]);
      column.add("AGAINST", small, Colour.white);
      column.add(nameOfSide(sides[1], status), font, Colour[sides[1].colour]);
    } else if (players.length > 1 || game?.scorecard.inPlay) column.add(`PLAYER ${player}`, large, Colour.cyan);
  }

  private gameOver(column: Column, status: Status): void {
    const { players, player, game } = status;
    const { medium, large } = this.slots.fonts;
    const sides = game?.world.players;
    if (sides && sides.length > 1) {
      const winner = sides[0].scorecard.outcome === "won" ? sides[0] : sides[1].scorecard.outcome === "won" && sides[1];
      const name = winner && nameOfSide(winner, status);
      const result = !name ? "A DRAW" : name === YOU ? "YOU WIN" : `${name} WINS`;
      column.add("GAME OVER", medium, Colour.white);
      column.add(result, column.fits(result, large) ? large : medium, winner ? Colour[winner.colour] : Colour.white);
    } else {
      if (players.length > 1) column.add(`PLAYER ${player}`, medium, Colour.white);
      column.add(game?.scorecard.outcome === "won" ? "YOU WIN" : "GAME OVER", large, Colour.cyan);
    }
    column.gap(4);
  }
}

const YOU = "YOU";

/** What to call one side of a game for two at once. */
function nameOfSide({ isPerson, index }: Player, { players, player }: Status): string {
  return !isPerson ? "THE PILOT" : players.length > 1 ? `PLAYER ${player + index}` : YOU;
}

function promptOf({ credits, coinage, coinsWelcome, controls }: Status): string {
  return credits > 0 || coinage === "free" ? `PRESS ${controls.start}` : coinsWelcome ? "INSERT COIN" : "";
}

/** What a game costs, and what to do to get one. On a short panel the two share a line. */
function invite(column: Column, status: Status, { small, medium }: Fonts, short: boolean): void {
  const { creditsWanted, screen } = status;
  const price = priceOf(status);
  const prompt = screen === "title" || screen === "gameOver" ? "" : promptOf(status);
  if (prompt && !short) column.add(prompt, medium, Colour.amber, true);
  if (creditsWanted > 0) column.add(`${creditsWanted} PLAYERS NEED ${creditsWanted} CREDITS`, small, Colour.cyan);
  else if (prompt && short) {
    const left = (column.width - textWidth(`${prompt}   ${price}`, small)) >> 1;
    column.put(prompt, small, Colour.amber, left, true);
    column.put(price, small, Colour.grey, left + (prompt.length + 3) * small.advance);
    column.endLine(small);
  } else column.add(price, small, Colour.grey);
}

function priceOf({ credits, halfCredit, coinage }: Status): string {
  const hasPaid = coinage !== "free" && (credits > 0 || halfCredit);
  return hasPaid ? `CREDITS ${credits}${halfCredit ? " 1/2" : ""}` : priceName(coinage);
}

const BRAND = "Rubble";

/** What tells a game from the others. The one that has the cabinet's own title goes by its name. */
function nameOf({ title, name }: GameDeclaration): string {
  return title === BRAND ? name : title;
}

/**
 * Hyperspace means nothing outside the classic game, so a switch of that name goes by the game's label for it. A label
 * of several words, such as "Aim down", says what the button does and would not do as its name.
 */
function buttonName(name: string, { featured }: Status): string {
  const label = featured.buttons.hyperspace;
  return name === "HYPERSPACE" && label && !label.includes(" ") ? label : name;
}

/** What a button does, for one that has a built-in game's label. Any other label says it itself. */
const VERBS: Readonly<Record<string, string | undefined>> = Object.freeze({
  "Left, Right": "TURN",
  Thrust: "FLY",
  Fire: "SHOOT",
  Hyperspace: "JUMP",
  Shield: "PROTECT",
});

const OTHER_CONTROLS = Object.freeze(["thrust", "fire", "hyperspace"] as const);

/** A target is given 96 of the 1024 units along the panel's longer side. */
const TARGET_32NDS = 3;

/** The controls, what each target pays and the game's own instructions: on one screen, or else on two in turn. */
function helpPage(status: Status, fonts: Fonts, display: Display, room: number): Column {
  const { small, medium, large } = fonts;
  const { width, height } = display;
  const { targets, instructions } = status.featured;
  const size = (Math.max(width, height) * TARGET_32NDS) >> 5;
  // Each attempt is plainer than the last: a smaller heading, then smaller controls, then a second screen.
  for (let attempt = 0; ; attempt++) {
    const split = attempt >= 3;
    const turned = split && status.screen === "instructions" && instructions.length > 0;
    const column = new Column(width);
    if (attempt < 4 || turned) column.add("HOW TO PLAY", attempt === 0 ? large : medium, Colour.cyan);
    column.gap(2);
    if (!turned) {
      addControls(column, status, attempt < 2 ? medium : small, small);
      column.gap(2);
      addTargets(column, targets, small, size);
      column.gap(1);
    }
    if (!split || turned) for (const line of instructions) column.add(line, small, turned ? Colour.white : Colour.grey);
    if (column.height + (split ? 0 : 2 * small.height) <= room || attempt === 4) return column;
  }
}

function addControls(column: Column, status: Status, font: Font, smaller: Font): void {
  const { controls } = status;
  const { buttons } = status.featured;
  const names: string[] = [];
  const deeds: string[] = [];
  const { left: toLeft, right: toRight } = buttons;
  const turning = toLeft && toRight && toLeft !== toRight ? `${toLeft}, ${toRight}` : (toLeft ?? toRight);
  if (turning) {
    names.push(controls.turn);
    deeds.push(VERBS[turning] ?? turning);
  }
  for (const control of OTHER_CONTROLS) {
    const label = buttons[control];
    if (!label) continue;
    const name = buttonName(controls[control], status);
    names.push(name);
    deeds.push(VERBS[label] ?? (name === label ? "USE" : label));
  }
  const nameLength = longest(names);
  const characters = nameLength + 2 + longest(deeds);
  if (characters * font.advance > column.width - 2 * MARGIN) font = smaller;
  const left = (column.width - characters * font.advance + font.advance - font.width) >> 1;
  for (let at = 0; at < names.length; at++) {
    if (left < MARGIN) column.add(`${names[at]}: ${deeds[at]}`, font, Colour.white);
    else {
      column.put(names[at], font, Colour.amber, left + (nameLength - names[at].length) * font.advance);
      column.put(deeds[at], font, Colour.white, left + (nameLength + 2) * font.advance);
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

const PLACES = Object.freeze(["1ST", "2ND", "3RD", "4TH", "5TH", "6TH", "7TH", "8TH", "9TH", "10TH"]);

function initialsPage(status: Status, fonts: Fonts, width: number, short: boolean): Column {
  const { small, medium, large, title } = fonts;
  const { players, player, initials, initialsCursor, initialsArmed, controls } = status;
  const waits = initialsCursor === LETTERS;

  const column = new Column(width);
  column.add(players.length > 1 ? `PLAYER ${player}` : "HIGH SCORE", short ? medium : large, Colour.cyan);
  column.add(`${players[player - 1].score}  ${PLACES[status.initialsRank]}`, medium, Colour.white);
  column.gap(3);
  if (waits) column.add(`FINAL IN ${status.initialsWait}`, small, Colour.green);
  else column.add("ENTER YOUR INITIALS", small, Colour.white);
  column.gap(2);

  const left = (width - textWidth(initials, title)) >> 1;
  for (let at = 0; at < LETTERS; at++) {
    const colour = at === initialsCursor ? Colour.amber : at < initialsCursor ? Colour.white : Colour.grey;
    column.put(initials[at], title, colour, left + at * title.advance);
  }
  // An underscore is the foot of its cell, so these lie just under the letters, and show where a space is.
  // They also count the wait down, one for each second that is left.
  column.skip(title.height >> 2);
  for (let at = 0; at < LETTERS; at++) {
    const lit = waits ? at < status.initialsWait : at === initialsCursor;
    column.put("_", title, !lit ? Colour.dim : waits ? Colour.green : Colour.amber, left + at * title.advance);
  }
  column.endLine(title);

  column.gap(3);
  const back = buttonName(controls.back, status);
  if (waits) {
    column.add("LET GO TO SIGN", small, Colour.grey);
    column.add(controls.hasOwnStart ? `${controls.start}: SIGN NOW` : " ", small, Colour.grey);
    column.add(`${back}: CHANGE IT`, small, Colour.grey);
  } else {
    column.add(`${controls.turn}: CHOOSE`, small, Colour.grey);
    column.add(`${controls.fire}: ACCEPT`, small, initialsArmed ? Colour.grey : Colour.dim);
    column.add(`${back}: BACK`, small, Colour.grey);
  }
  return column;
}

/** The score table, in the first of these that fits: one list or two side by side, in the larger font or the smaller. */
function tablePage(status: Status, fonts: Fonts, width: number, room: number): Column {
  const { small, medium, large } = fonts;
  for (let attempt = 0; ; attempt++) {
    const column = new Column(width);
    column.add("HIGH SCORES", attempt < 2 ? large : medium, Colour.cyan);
    column.add(`${nameOf(status.featured)}, ${status.tuning}`, small, Colour.violet);
    column.gap(2);
    const fits = addRows(column, status, attempt < 4 ? medium : small, attempt & 1 ? 2 : 1);
    if ((fits && column.height <= room) || attempt === 5) return column;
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
