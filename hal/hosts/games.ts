import { catalogue } from "../../src/catalogue";
import { BUILT_IN } from "../../src/games/built-in";

/** What a host plays, unless it is handed another. A page or an image with `--game` has those games in this file's place. */
export const CATALOGUE = catalogue(BUILT_IN);
