import { type Display, type SpriteLayer, textWidth } from "../../hal/ports";
import type { GameDeclaration } from "../kit/game";
import { PLAYER_COLOURS, type Scorecard } from "../kit/player";
import type { Status } from "../kit/status";
import { type TextSlots, FIGURE_SLOTS, Figures, SCORE_SLOTS, SHORT_SIDE } from "./layout";
import { Colour } from "./colours";

// Slots of text: a score and a row of lives for each player, the best score, and the waiting message.
const LIVES = 2;
const BEST = 4;
const MESSAGE = SCORE_SLOTS;
export const SCOREBOARD_SLOTS = MESSAGE + 1;

/** Past this many there is one icon and a number, so the row's cost has a bound. */
const MOST_ICONS = 5;
export const SCOREBOARD_SPRITES = 2 * MOST_ICONS;

/** The row of pixels at which the scores start. */
export const TOP = 4;
/** Frames of waiting after which the message shows. */
const LONG_WAIT = 60;
const LONGEST_SCORE = "9999990";

/** The scores and the spare lives, along the top of the screen, and the game's waiting message along the bottom. */
export class Scoreboard {
  private readonly left: Tally;
  private readonly right: Tally;
  /** The card of the one person who is playing, for whom the message is meant. */
  private card: Scorecard | undefined = undefined;
  /** Frames for which that person has been waiting for a life. */
  private waited = 0;
  /** The turns that this person had ended when this one began, and whether the other player is up when it ends. */
  private turns = 0;
  private changesOver = false;

  constructor(
    private readonly slots: TextSlots,
    layer: SpriteLayer,
  ) {
    this.left = new Tally(0, slots, layer);
    this.right = new Tally(1, slots, layer);
  }

  /** Returns the first row of pixels that it leaves free. */
  layOut(status: Status): number {
    const { players, player, screen, highScores, featured, changesOver, atOnce, opponents } = status;
    const playing = screen === "ready" || screen === "play";
    const ending = screen === "gameOver" && status.ending !== "comparison";
    const shown = playing || ending || screen === "title";
    // In a game of two sides the corners are theirs, even if one is the autopilot's.
    const twoSides = (playing || ending) && (atOnce || opponents.length > 0);
    const cards = !shown ? [] : twoSides && !atOnce ? [players[player - 1], opponents[player - 1]] : players;
    // In play, a backing would hide what can kill.
    this.slots.backed = screen !== "play";
    for (let index = 0; index < 2; index++) {
      const tally = index === 0 ? this.left : this.right;
      const waits = playing && !twoSides && index !== player - 1;
      const colour = waits ? Colour.grey : twoSides ? Colour[PLAYER_COLOURS[index]] : Colour.white;
      tally.show(cards[index], colour, playing ? featured.lifeIcon : undefined);
    }
    // A turn goes on after the service menu.
    if (screen !== "service") this.watch(playing && !atOnce ? players[player - 1] : undefined);
    this.changesOver = changesOver;
    this.writeBest(shown && highScores.length > 0 ? `${highScores[0].score}` : "", cards.length);
    this.writeMessage(screen === "play" && this.waited >= LONG_WAIT);
    const { height } = this.slots.fonts.medium;
    return TOP + (playing ? 2 * height + 5 : shown ? height + 2 : 0);
  }

  /** Called in each frame of play. */
  update(): void {
    this.left.update();
    this.right.update();
    const card = this.card;
    if (card && (this.waited || !card.inPlay)) this.wait(card);
  }

  private watch(card: Scorecard | undefined): void {
    if (card === this.card) return;
    this.card = card;
    this.waited = 0;
    this.turns = card?.turns ?? 0;
  }

  private wait({ inPlay, ships, turns }: Scorecard): void {
    const otherIsNext = this.changesOver && turns !== this.turns;
    if (inPlay || ships === 0 || otherIsNext) {
      if (this.waited >= LONG_WAIT) this.writeMessage(false);
      this.waited = 0;
    } else if (++this.waited === LONG_WAIT) this.writeMessage(true);
  }

  /** The best score goes between the others. A narrow panel has no room there, so it goes where the second player's would. */
  private writeBest(text: string, players: number): void {
    const { small, medium } = this.slots.fonts;
    const { width } = this.slots.display;
    const inset = cornerOf(this.slots.display);
    const room = width - 2 * (inset + textWidth(LONGEST_SCORE, medium) + small.advance);
    const own = textWidth(text, small);
    const x = own <= room ? (width - own) >> 1 : width - inset - own;
    this.slots.write(BEST, own <= room || players < 2 ? text : "", small, Colour.grey, x, TOP + 1);
  }

  private writeMessage(due: boolean): void {
    const { slots } = this;
    const { small } = slots.fonts;
    const { width, height } = slots.display;
    const text = (due && this.card?.waitingMessage) || "";
    slots.backed = true;
    const x = (width - textWidth(text, small)) >> 1;
    slots.write(MESSAGE, text, small, Colour.amber, x, height - 2 * small.height);
    slots.backed = false;
  }
}

/** One player's score and spare lives, in a top corner. */
class Tally {
  private card: Scorecard | undefined = undefined;
  // These three are as they were last written.
  private score = 0;
  private lives = 0;
  private inPlay = false;
  private colour = 0;
  private icon: GameDeclaration["lifeIcon"] | undefined = undefined;
  private readonly icons: Figures;

  constructor(
    /** 0 for the left corner, and 1 for the right. */
    private readonly side: number,
    private readonly slots: TextSlots,
    layer: SpriteLayer,
  ) {
    this.icons = new Figures(layer, FIGURE_SLOTS + side * MOST_ICONS);
  }

  /** With no icon it shows no lives. */
  show(card: Scorecard | undefined, colour: number, icon: Tally["icon"]): void {
    this.card = card;
    this.colour = colour;
    this.icon = icon;
    this.writeScore();
    this.writeLives();
  }

  update(): void {
    const card = this.card;
    if (!card) return;
    if (card.score !== this.score) this.writeScore();
    if (card.ships !== this.lives || card.inPlay !== this.inPlay) this.writeLives();
  }

  private writeScore(): void {
    this.score = this.card?.score ?? 0;
    this.write(this.side, !this.card ? "" : this.score === 0 ? "00" : `${this.score}`, this.colour, 0, TOP);
  }

  private writeLives(): void {
    const { card, icon } = this;
    const { display } = this.slots;
    this.lives = card?.ships ?? 0;
    this.inPlay = card?.inPlay ?? false;
    const spare = card && icon ? card.spare : 0;
    const count = spare > MOST_ICONS ? 1 : spare;
    const { height } = this.slots.fonts.medium;
    const y = TOP + height + 3;
    let text = spare > MOST_ICONS ? `${spare}` : "";
    let indent = 0;
    this.icons.clear();
    if (typeof icon === "string") for (let at = 0; at < count; at++) text = icon + text;
    else if (icon) {
      // An icon has 36 of the 1,024 units along the panel's longer side.
      const pitch = ((display.width > display.height ? display.width : display.height) * 9) >> 8;
      for (; this.icons.count < count; indent += pitch) {
        const fromEdge = cornerOf(display) + indent + (pitch >> 1);
        this.icons.add(icon.first, this.side ? display.width - fromEdge : fromEdge, y + (height >> 1));
      }
    }
    // The spares of one who plays alone turn amber while the game has one on its way.
    const coming = this.colour === Colour.white && !this.inPlay && card?.waitingMessage !== undefined;
    this.write(LIVES + this.side, text, coming ? Colour.amber : this.colour, indent, y);
  }

  private write(slot: number, text: string, colour: number, indent: number, y: number): void {
    const font = this.slots.fonts.medium;
    const fromEdge = cornerOf(this.slots.display) + indent;
    const x = this.side ? this.slots.display.width - fromEdge - textWidth(text, font) : fromEdge;
    this.slots.write(slot, text, font, colour, x, y);
  }
}

/** Pixels to keep text out of the top corners by. */
function cornerOf({ width, height, corner }: Display): number {
  return corner ?? (width < SHORT_SIDE || height < SHORT_SIDE ? 3 : 6);
}
