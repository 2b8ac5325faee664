/** Everything that can be heard. A lasting sound (thrust, a saucer, a shield, slam) is cued in every tick of it. */
export const Cue = Object.freeze({
  lowThump: 1 << 0,
  highThump: 1 << 1,
  shipFire: 1 << 2,
  saucerFire: 1 << 3,
  largeSaucer: 1 << 4,
  smallSaucer: 1 << 5,
  thrust: 1 << 6,
  largeExplosion: 1 << 7,
  mediumExplosion: 1 << 8,
  smallExplosion: 1 << 9,
  extraShip: 1 << 10,
  slam: 1 << 11,
  coin: 1 << 12,
  shield: 1 << 13,
});

/** The sounds asked for since the last frame, as `Cue` bits. Whoever plays them clears them. */
export class Cues {
  pending = 0;
}
