/** A run of samples in the baked sounds. */
export interface Clip {
  readonly offset: number;
  readonly length: number;
}

/** 2 ms. A level is looped, and whatever is queued behind it waits for the end of a loop. */
const LEVEL_LENGTH = 32;
/** 64 ms, which is slow enough not to be heard. */
const RAMP_LENGTH = 1024;

function after({ offset, length: before }: Clip, length: number): Clip {
  return Object.freeze({ offset: offset + before, length });
}

// The baked sounds start with these clips, which a driver plays around the effects.

export const SILENCE: Clip = Object.freeze({ offset: 0, length: LEVEL_LENGTH });
/** A quarter of one step of an 8-bit DAC. */
export const QUARTER_STEP = after(SILENCE, LEVEL_LENGTH);
/** From the lowest sample, which a DAC gives as 0 V, to silence. */
export const RISE = after(QUARTER_STEP, RAMP_LENGTH);

export const PRELUDE_LENGTH = RISE.offset + RISE.length;
