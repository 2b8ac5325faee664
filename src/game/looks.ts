/** How many pictures each family has. A body's `look` is its family's number in `Look` plus its pose. */
export const POSES = Object.freeze({
  /** No flame, a short one and a long one, each at 64 headings. */
  ship: 3 * 64,
  /** 8 sizes from the largest down, each without and with a flame, each at 32 headings. */
  arrivingShip: 8 * 2 * 32,
  /** Large, medium and small, each in 4 outlines. */
  asteroid: 3 * 4,
  /** Large and small. */
  saucer: 2,
  shipMissile: 1,
  saucerMissile: 1,
  shipSplat: 24,
  largeRockSplat: 10,
  mediumRockSplat: 9,
  smallRockSplat: 7,
  saucerSplat: 12,
  shipMissileSplat: 3,
  saucerMissileSplat: 3,
  /** From dim to bright. */
  shield: 8,
  satellite: 8,
  /** Large and small, each at 32 headings. */
  satellitePiece: 2 * 32,
  satelliteSplat: 9,
});

export type Family = keyof typeof POSES;

function numberFamilies(): Record<Family, number> {
  const firsts: Record<Family, number> = { ...POSES };
  let next = 0;
  for (const family of Object.keys(POSES) as Family[]) {
    firsts[family] = next;
    next += POSES[family];
  }
  return firsts;
}

export const Look = Object.freeze(numberFamilies());
