/** All that the tools do which depends on the games in an image. With `--game`, they use a copy that has that game too. */
export { readRecording } from "../hal/hosts/headless/recording-file";
export { replayLines } from "../hal/hosts/virtual/replay";
export { pictureOf } from "../hal/hosts/headless/picture";
export { CATALOGUE } from "../hal/hosts/games";
export { bakeMasks } from "./bake/masks";
export { bakeSounds } from "./bake/sounds";
