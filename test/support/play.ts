import { replay, report } from "../../hal/hosts/virtual/replay";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";

/**
 * Plays a recording's text through the whole firmware, and returns each frame as `replay --trace` prints it.
 * `ports` replaces any of the rig's: a `store` that outlives the run, a `display`, `audio`, `wiring`, `catalogue`.
 */
export function play(text, ports = {}) {
  return Array.from(replay(parseRecording(text, undefined, ports.catalogue), ports), report);
}

/** The first frame that runs at or after `ms`. */
export const at = (frames, ms) => frames[Math.ceil((ms * 3) / 50)];

/** The two lines of one press. */
export const tap = (ms, control, length = 60) => `${ms} ${control} down\n${ms + length} ${control} up\n`;
