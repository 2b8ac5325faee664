/** The instruction card. */
import type { Cabinet } from "../../../src/cabinet/cabinet";
import type { Mode } from "../../../src/kit/status";
import type { GameDeclaration } from "../../../src/kit/game";
import { BLACK, type Control } from "../../ports";
import type { Deck } from "./deck/deck";
import { keycaps } from "./deck/keyboard";
import { button, byId, element } from "./dom";
import { Panel } from "../virtual/panel";
import { Atlas, type Mask } from "../../sprites/atlas";

/** Offers the games, and shows the title, instructions and points of the one in hand. */
export class Card {
  private readonly choices: ReadonlyMap<GameDeclaration, HTMLElement>;
  private shown: GameDeclaration | undefined;

  constructor(
    deck: Deck,
    private readonly masks: Uint8Array,
    games: readonly GameDeclaration[],
    choose: (name: string) => void,
  ) {
    this.choices = new Map(
      games.map((game) => [game, button(game.title, () => game.name === this.shown?.name || choose(game.name))]),
    );
    byId("games").append(...this.choices.values());
    byId("step-coin").append(keycaps(deck.bindings, ["coin"]));
    byId("step-coin").hidden = !deck.view.buttonOf("coin");
    byId("step-start").append(keycaps(deck.bindings, deck.view.buttonOf("start2") ? ["start1", "start2"] : ["start1"]));
    this.show(games[0]);
  }

  show(game: GameDeclaration): void {
    if (game.name === this.shown?.name) return;
    this.shown = game;
    const { title, instructions, targets } = game;
    this.choices.forEach((choice, { name }) => (choice.ariaPressed = String(name === game.name)));
    byId("step-play").textContent = `Play ${title}`;
    byId("instructions").replaceChildren(...instructions.map((sentence) => element("p", "", sentence)));
    byId("points").hidden = targets.length === 0;
    byId("targets").replaceChildren(
      ...targets.map(({ look, points }) => element("li", "", pictureOf(look, this.masks), String(points))),
    );
  }
}

/** A look as the panel shows it, so that a player knows it again. */
function pictureOf(look: number, masks: Uint8Array): HTMLCanvasElement {
  const mask = {} as Mask;
  new Atlas(new Panel(masks, 1, 1)).read(look, mask);
  const { bitmap = {}, colour, row, width, height } = mask;
  const panel = new Panel(masks, width, height);
  panel.begin(0, 0, width, height);
  panel.fillRectangle(BLACK, 0, 0, width, height);
  panel.drawGray(bitmap, colour, 0, 0, 0, row, width, height);

  const canvas = Object.assign(element("canvas", ""), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(panel.rgba(), width, height), 0, 0);
  canvas.style.setProperty("--pixels", String(width));
  return canvas;
}

const STEPS: Partial<Record<Mode, string>> = { ready: "play", play: "play", initials: "sign" };

/** What a newcomer should do now: the line of the instruction card to light, and the buttons to blink. */
export function nextStep({ mode, status }: Cabinet): { step: string; invited: Control[] } {
  if (mode !== "attract") return { step: STEPS[mode] ?? "", invited: [] };
  const players = status.coinage === "free" ? 2 : status.credits;
  if (players === 0) return { step: "coin", invited: ["coin"] };
  return { step: "start", invited: players > 1 ? ["start1", "start2"] : ["start1"] };
}
