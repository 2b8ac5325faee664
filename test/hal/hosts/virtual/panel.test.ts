import { describe, expect, test } from "vitest";
import { RasterServiceScreen } from "../../../../hal/hosts/virtual/panel";
import { Colour } from "../../../../src/view/colours";
import { panelOf } from "../../../support/masks";

const BLANK = { title: "", rows: [], selected: -1, editing: false, hints: [], border: false };

describe.each([
  [320, 240],
  [240, 320],
])("at %d x %d", (width, height) => {
  function pixelsOf(...pages) {
    const panel = panelOf(width, height);
    const screen = new RasterServiceScreen(panel);
    for (const page of pages) screen.show({ ...BLANK, ...page });
    return panel.pixels;
  }
  const ink = (page) => pixelsOf(page).filter((pixel) => pixel !== 0).length - pixelsOf({}).filter(Boolean).length;

  test("the fullest page loses no character to an edge or an overlap", () => {
    const row = { label: "W".repeat(19), value: "W".repeat(10) };
    const full = { rows: Array(11).fill(row), hints: Array(2).fill("W".repeat(30)) };
    const each = [{ rows: [{ label: "W", value: "" }] }, { rows: [{ label: "", value: "W" }] }, { hints: ["W"] }];
    const [label, value, hint] = each.map(ink);
    expect(label).toBeGreaterThan(0);
    expect(ink(full)).toBe(11 * (19 * label + 10 * value) + 60 * hint);
  });

  test("the border lies on the outermost pixels", () => {
    const pixels = pixelsOf({ border: true });
    expect(ink({ border: true })).toBe(2 * (width + height) - 4);
    expect([pixels[0], pixels.at(-1)]).toEqual([Colour.white, Colour.white]);
  });

  test("patches are whole rectangles of their exact colours, with no text on them", () => {
    const page = { rows: [0xf800, 0x07e0, 0x001f, 0x8410].map((swatch) => ({ label: "PATCH", value: "", swatch })) };
    const pixels = pixelsOf(page);
    const areas = page.rows.map(({ swatch }) => {
      const [first, last] = [pixels.indexOf(swatch), pixels.lastIndexOf(swatch)];
      const box = (((last - first) % width) + 1) * (Math.floor((last - first) / width) + 1);
      return [pixels.filter((it) => it === swatch).length, box];
    });
    expect(areas[0][0]).toBeGreaterThan(1000);
    expect(new Set(areas.flat()).size).toBe(1);
  });

  test("a row looks different when it is selected, and again when it is open", () => {
    const rows = [{ label: "SHIPS", value: "3" }];
    const looks = [{ rows }, { rows, selected: 0 }, { rows, selected: 0, editing: true }];
    expect(new Set(looks.map((page) => pixelsOf(page).join())).size).toBe(3);
  });

  test("nothing is left of the page before", () => {
    const before = { title: "AUDITS", rows: [{ label: "COINS", value: "12" }], selected: 0, border: true };
    expect(pixelsOf(before, {}).join()).toBe(pixelsOf({}).join());
  });
});
