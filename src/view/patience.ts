/** How many pictures a sprite may be left out of, when time is short. The most patient wait first. */
export const Patience = Object.freeze({
  /** Whatever a player steers, aims at or must dodge at speed. */
  none: 0,
  /** Nor is it ever drawn more than 2 pixels from its place. */
  rock: 3,
  /** Text too. */
  splat: 30,
});
