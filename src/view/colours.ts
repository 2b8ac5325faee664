function rgb565(rgb: number): number {
  return ((rgb >> 8) & 0xf800) | ((rgb >> 5) & 0x07e0) | ((rgb >> 3) & 0x001f);
}

export const WHITE = rgb565(0xffffff);

export const Colour = Object.freeze({
  white: WHITE,
  grey: rgb565(0x8c9aa8),
  dim: rgb565(0x485460),
  green: rgb565(0x40ff70),
  red: rgb565(0xff5040),
  amber: rgb565(0xffc030),
  cyan: rgb565(0x50d8ff),
  violet: rgb565(0xf080ff),
});

/** The colour of a name or of "#rrggbb". Labels call this in play, where `parseInt` would use doubles. */
export function colourOf(colour: string): number {
  const named: number | undefined = Colour[colour as keyof typeof Colour];
  if (named !== undefined) return named;
  let rgb = 0;
  for (let at = 1; at < 7; at++) {
    // A letter of either case has bit 6 set, and 1 to 6 in its last four.
    const code = colour.charCodeAt(at);
    rgb = (rgb << 4) | ((code & 15) + (code & 64 ? 9 : 0));
  }
  return rgb565(rgb);
}
