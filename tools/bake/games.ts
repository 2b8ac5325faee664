import { EITHER } from "../../src/cabinet/settings";
import type { GameDeclaration } from "../../src/kit/game";
import { GLYPHS } from "./fonts";
import { declaredAs, refuseOption } from "./mistakes";

export const LONGEST_NAME = 24;

// What the narrowest panel has room for, in characters.
export const LONGEST_TITLE = 16;
const LONGEST_LABEL = 10;
const LONGEST_INSTRUCTIONS = 88;
const LONGEST_MESSAGE = 22;
const MOST_TARGETS = 12;

/** Refuses a declaration that the cabinet could not store or show. */
export function checkGames(games: readonly GameDeclaration[]): void {
  for (const game of games) declaredAs("game", game.name, () => check(game, games));
}

function check(
  { name, title, buttons, instructions, targets, waiting, lifeIcon }: GameDeclaration,
  all: readonly GameDeclaration[],
): void {
  if (!/^[a-z\d-]+$/.test(name) || name.length > LONGEST_NAME || name === EITHER)
    refuseOption("name", `its name must be 1 to ${LONGEST_NAME} of a to z, 0 to 9 and "-", and not "${EITHER}".`);
  if (all.filter((it) => it.name === name).length > 1)
    refuseOption("name", "another game has that name, and they would share their scores. Rename yours.");
  checkText("title", "its title", title, LONGEST_TITLE);
  for (const [button, label] of Object.entries(buttons))
    checkText("buttons", `the label of ${button}`, label, LONGEST_LABEL);
  if (instructions.length > 0)
    checkText("instructions", "its instructions", instructions.join(" "), LONGEST_INSTRUCTIONS);
  if (waiting !== undefined) checkText("waiting", "its waiting message", waiting, LONGEST_MESSAGE);
  if (typeof lifeIcon === "string") {
    if (lifeIcon.length !== 1) refuseOption("lifeIcon", "its life icon must be one character, or a look.");
    checkText("lifeIcon", "its life icon", lifeIcon, 1);
  }
  if (targets.length > MOST_TARGETS)
    refuseOption("targets", `it lists ${targets.length} targets. List ${MOST_TARGETS} at most.`);
}

function checkText(option: string, what: string, text: string, longest: number): void {
  if (!text.trim() || text.length > longest) refuseOption(option, `${what} must have 1 to ${longest} characters.`);
  const missing = [...text.toUpperCase()].find((it) => it !== " " && !Object.hasOwn(GLYPHS, it));
  if (missing) refuseOption(option, `the panel's font cannot show "${missing}" in ${what}.`);
}
