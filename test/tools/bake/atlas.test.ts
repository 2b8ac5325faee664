import { expect, test } from "vitest";
import { Panel } from "../../../hal/hosts/virtual/panel";
import { Atlas } from "../../../hal/sprites/atlas";
import { bakeAtlas } from "../../../tools/bake/atlas";
import { maskOf } from "../../support/masks";

const DIAMOND = {
  colour: 0xf81f,
  strokes: [
    {
      points: [
        [16, 0],
        [0, 16],
        [-16, 0],
        [0, -16],
        [16, 0],
      ],
    },
  ],
};

function baked(drawings, width, height) {
  const panel = new Panel(bakeAtlas(drawings, { width, height }), width, height);
  return { panel, atlas: new Atlas(panel) };
}

test.each([
  [240, 135, 25],
  [172, 320, 33],
  [320, 240, 33],
  // Its line is thicker too.
  [480, 320, 51],
])("at %d x %d a look 32 across takes %d pixels, and thirty small characters fit", (width, height, across) => {
  const { atlas } = baked([DIAMOND], width, height);
  const half = across >> 1;
  expect(maskOf(0, atlas)).toMatchObject({ width: across, height: across, left: -half, colour: 0xf81f });
  expect(30 * atlas.fonts.small.advance).toBeLessThanOrEqual(Math.max(width, height));
});

test("a panel has the same atlas either way up", () => {
  const [wide, tall] = [
    { width: 480, height: 320 },
    { width: 320, height: 480 },
  ].map((it) => bakeAtlas([DIAMOND], it));
  expect(Buffer.compare(wide, tall)).toBe(0);
});

test("the last of more looks than one sheet has rows for is drawn as the first is", () => {
  const { panel, atlas } = baked(Array(1100).fill(DIAMOND), 320, 240);
  const [first, last] = [0, 1099].map((look) => {
    const { bitmap, colour, row, width, height } = maskOf(look, atlas);
    panel.begin(0, 0, width, height);
    panel.fillRectangle(0, 0, 0, width, height);
    panel.drawGray(bitmap, colour, 0, 0, 0, row, width, height);
    panel.end();
    return panel.pixels.join();
  });
  expect(first).toContain(`${0xf81f}`);
  expect(last === first).toBe(true);
});
