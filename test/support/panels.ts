const SIZES = [
  [240, 135],
  [320, 172],
  [240, 240],
  [280, 240],
  [320, 240],
  [480, 320],
];

/** Each size of panel that is sold, either way up. */
export const PANEL_SIZES = SIZES.flatMap((size) => (size[0] === size[1] ? [size] : [size, size.toReversed()]));
