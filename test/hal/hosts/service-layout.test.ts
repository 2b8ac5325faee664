import { describe, expect, test } from "vitest";
import { layOut, MARGIN } from "../../../hal/hosts/service-layout";
import { Atlas } from "../../../hal/sprites/atlas";
import { textWidth } from "../../../hal/ports";
import { panelOf } from "../../support/masks";
import { PANEL_SIZES } from "../../support/panels";

const ROWS = Array.from({ length: 40 }, (_, n) => ({
  label: `ROW${n} EXTRA SHIP`,
  value: n % 3 ? "2 COINS 1 PLAY" : "",
}));
const HINTS = ["LOOK FOR A LINE ON ALL 4 EDGES", "FIRE: BACK"];
const PAGE = { title: "RESET SCORES", rows: ROWS, selected: -1, editing: false, hints: HINTS, border: false };

describe.each(PANEL_SIZES)("at %i x %i", (width, height) => {
  const { fonts } = new Atlas(panelOf(width, height));
  const bandsOf = (page) => layOut({ ...PAGE, ...page }, { width, height }, fonts);
  const textOf = (bands) => bands.flatMap(({ label, value }) => [label, value].filter(Boolean)).join(" ");

  test("bands cover the panel, and each holds its text", () => {
    let top = 0;
    for (const band of bandsOf({ rows: [{ label: "X".repeat(60), value: "" }, ...ROWS], leavesTurned: 0 })) {
      const text = `${band.label} ${band.value}`.trim();
      expect(band.top).toBe(top);
      expect(textWidth(text, band.font)).toBeLessThanOrEqual(width - 2 * MARGIN);
      if (text) expect(band.height).toBeGreaterThan(band.font.height);
      top += band.height;
    }
    expect(top).toBe(height);
  });

  test("the row under the cursor is shown whole, wherever it is", () => {
    ROWS.forEach((row, selected) => {
      expect(textOf(bandsOf({ selected }).filter((it) => it.style === "selected"))).toBe(textOf([row]));
    });
  });

  test("each press turns a leaf of a long report, either way, and the leaves hold every row once", () => {
    const leaves = Number(bandsOf({ leavesTurned: 0 })[0].label.split("/")[1]);
    const rowsOn = (leavesTurned) => textOf(bandsOf({ leavesTurned }).filter((it) => it.style === "row"));
    expect(Array.from({ length: leaves }, (_, leaf) => rowsOn(leaf)).join(" ")).toBe(textOf(ROWS));
    expect(rowsOn(-1)).toBe(rowsOn(leaves - 1));
  });

  test("pinned rows stay beside the one in focus", () => {
    expect(textOf(bandsOf({ pinned: 2, focus: 29 }))).toMatch(/ROW0 .*ROW1 .*ROW29 /);
  });
});
