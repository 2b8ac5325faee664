import { type Clip, PRELUDE_LENGTH, QUARTER_STEP, RISE } from "../../src/sound/prelude";
import type { Curve } from "../../src/kit/art/synth";

const LOWEST = -32768;
const DAC_STEP = 256;

/** The levels and the ramp that come before the effects. */
export function bakePrelude(): Int16Array {
  const samples = new Int16Array(PRELUDE_LENGTH);
  const draw = ({ offset, length }: Clip, curve: Curve): void => {
    for (let at = 0; at < length; at++) samples[offset + at] = Math.round(curve(at / length));
  };
  draw(QUARTER_STEP, () => DAC_STEP / 4);
  draw(RISE, (progress) => LOWEST * Math.cos((progress * Math.PI) / 2) ** 2);
  return samples;
}
