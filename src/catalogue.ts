/** Everything that can be seen or heard in this image: what its games' objects and the coin door have declared. */
import { numberLooks } from "./kit/look";
import { numberSounds } from "./kit/sound";
import "./games/built-in";
import "./sound/coin-door";

export const LOOKS = numberLooks();
export const SOUNDS = numberSounds();
