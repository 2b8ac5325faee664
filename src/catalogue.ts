/** Everything that can be seen or heard in this image: what its games' objects and the coin door have declared. */
import { numberLooks } from "./game/look";
import { numberSounds } from "./game/sound";
import "./games";
import "./sound/coin-door";

export const LOOKS = numberLooks();
export const SOUNDS = numberSounds();
