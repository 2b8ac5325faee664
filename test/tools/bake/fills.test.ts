import { expect, test } from "vitest";
import { Panel } from "../../../hal/hosts/virtual/panel";
import { Atlas } from "../../../hal/sprites/atlas";
import { pixels, polygon } from "../../../src/kit/art";
import { bakeLooks } from "../../../tools/bake/atlas";
import { maskOf } from "../../support/masks";

/** A look's rows on a panel, with "#" for solid ink, "+" for some and "." for none. */
function rowsOf(strokes, width, height) {
  const look = { headings: 1, crisp: true, poses: [{ colour: 0xffff, strokes }] };
  const panel = new Panel(bakeLooks([look], { width, height }), width, height);
  const mask = maskOf(0, new Atlas(panel));
  panel.begin(0, 0, mask.width, mask.height);
  panel.fillRectangle(0, 0, 0, mask.width, mask.height);
  panel.drawGray(mask.bitmap, 0xffff, 0, 0, 0, mask.row, mask.width, mask.height);
  panel.end();
  const sign = (it) => (it === 0xffff ? "#" : it ? "+" : ".");
  const row = (y) => Array.from(panel.pixels.subarray(y * width, y * width + mask.width), sign).join("");
  return Array.from({ length: mask.height }, (_, y) => row(y));
}

test.each([[["#.#", ".#.", "###"]], [["#..#", ".##."]]])("rows of text are the pixels of 320 x 240: %j", (rows) => {
  expect(rowsOf(pixels(rows), 320, 240)).toEqual(rows);
});

test.each([
  [240, 135],
  [320, 240],
  [480, 320],
])("a block of text and a filled stroke are solid within their edges at %d x %d", (width, height) => {
  const square = polygon("-20,-20 20,-20 20,20 -20,20", { filled: true });
  for (const strokes of [pixels(Array(9).fill("########")), [square]]) {
    const within = rowsOf(strokes, width, height).map((it) => it.slice(1, -1));
    expect(within.slice(1, -1).join("")).toMatch(/^#{16,}$/);
  }
});
