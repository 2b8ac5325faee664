import { catalogue } from "../../src/catalogue";
import { BUILT_IN } from "../../src/games/built-in";
import { OWN_GAME } from "../../src/own-game";

/** What a host plays, unless it is handed another. */
export const CATALOGUE = catalogue(BUILT_IN, OWN_GAME ? [OWN_GAME] : []);
