import type { GameDeclaration } from "./kit/declaration";

/** A game of the builder's own. `--game DIR` puts a module that holds one in the place of this one. */
export const OWN_GAME = undefined as GameDeclaration | undefined;
