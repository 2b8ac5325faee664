import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { glassOf, memoryOf } from "../../../../hal/board/board";
import { placementOf } from "../../../../hal/hosts/esp32/placement";
import { loadBoard } from "../../../../tools/board/load";
import { changed } from "../../../support/boards";
import { FakeEsp32 } from "./support/fake-esp32";

const ROTATIONS = [0, 90, 180, 270];
const AS_BUILT = { rotation: 0, mirror: false, invert: false, swapRedBlue: false };
const ST7789 = loadBoard("devkit-st7789").board.panel;

const panelOf = (width: number, height: number, columnOffset = 0, rowOffset = 0) => {
  return { ...ST7789, rotation: 0, width, height, columnOffset, rowOffset };
};

/** The cell of an ST7789's 240 x 320 memory that a pixel of the picture is written to. */
function cellOf({ access, left, top }, x: number, y: number) {
  const [column, row] = access & 0x20 ? [top + y, left + x] : [left + x, top + y];
  return [access & 0x40 ? 239 - column : column, access & 0x80 ? 319 - row : row];
}

/** The least and greatest column and row of memory that a whole picture covers. */
function coveredBy(panel, settings) {
  const placement = placementOf(panel, settings);
  const isTurned = (panel.rotation + settings.rotation) % 180;
  const [width, height] = isTurned ? [panel.height, panel.width] : [panel.width, panel.height];
  const corners = [cellOf(placement, 0, 0), cellOf(placement, width - 1, height - 1)];
  return [0, 1].map((axis) => corners.map((it) => it[axis]).sort((a, b) => a - b));
}

describe("the T-Display's glass", () => {
  const cornersOf = (panel) =>
    ROTATIONS.map((rotation) => placementOf(panel, { ...AS_BUILT, rotation })).map((it) => `${it.left},${it.top}`);

  it("has its maker's offsets in each rotation, whichever way up it is written", () => {
    expect(cornersOf(panelOf(135, 240, 52, 40))).toEqual(["52,40", "40,53", "53,40", "40,52"]);
    expect(cornersOf(loadBoard("t-display").board.panel)).toEqual(["40,53", "53,40", "40,52", "52,40"]);
  });
});

it("a picture covers the same glass, however it is mounted, turned, mirrored and nudged", () => {
  const glass = fc.constantFrom(
    panelOf(240, 240),
    panelOf(240, 280, 0, 20),
    panelOf(172, 320, 34),
    panelOf(135, 240, 52, 40),
    panelOf(240, 135, 40, 53),
    panelOf(320, 172, 0, 34),
  );
  const turn = fc.record({ rotation: fc.constantFrom(...ROTATIONS), mirror: fc.boolean() });
  const nudge = fc.integer({ min: -99, max: 99 });
  const nudges = fc.record({ columnNudge: nudge, rowNudge: nudge });
  const property = fc.property(glass, turn, turn, nudges, (panel, mounting, turned, nudged) => {
    const covered = coveredBy({ ...panel, ...mounting }, { ...AS_BUILT, ...turned, ...nudged });
    expect(covered).toEqual(coveredBy(panel, { ...AS_BUILT, ...nudged }));
    const [columns, rows] = covered;
    expect([columns[0] >= 0, columns[1] < 240, rows[0] >= 0, rows[1] < 320]).not.toContain(false);
  });
  fc.assert(property, { seed: 14, numRuns: 500 });
});

it("a nudge does what the same change to the board's offsets would", () => {
  const settings = { ...AS_BUILT, rotation: 270 };
  const nudged = placementOf(panelOf(135, 240, 50, 45), { ...settings, columnNudge: 2, rowNudge: -5 });
  expect(nudged).toEqual(placementOf(panelOf(135, 240, 52, 40), settings));
});

it.each([
  ["devkit-st7796", 0x28],
  // Hardkernel sends 0xA8, but first reverses the columns by command 0xB6, which the SDK's start-up list does not.
  ["odroid-go", 0xe8],
  ["galagino-cyd", 0x48],
  ["t-display", 0x60],
])("%s is turned as its maker turns it", (name, access) => {
  expect(placementOf(loadBoard(name).board.panel, AS_BUILT).access).toBe(access);
});

it("the driver is told where the glass is, again after each turn", () => {
  const esp32 = new FakeEsp32(changed("t-display", { panel: { rotation: 270 } })).boot();
  expect(esp32.lcd.values).toMatchObject({ left: 52, top: 40 });
  esp32.firmware.cabinet.set("rotation", "90");
  expect(esp32.lcd.values).toMatchObject({ left: 40, top: 53 });
});

it("the view is told of round corners, and of spare memory in the board's own controller", () => {
  const told = (board, ili9341) => {
    const { panel } = loadBoard(changed(board, {}, { ili9341 })).board;
    return glassOf(panel, memoryOf(panel));
  };
  expect(told("devkit-st7789", { width: 280, height: 240 })).toEqual({ corner: 22, hasSpareMemory: true });
  expect(told("devkit-st7789", { width: 210, height: 320 })).toEqual({ hasSpareMemory: true });
  expect(told("devkit-st7789", {})).toEqual({ hasSpareMemory: false });
  expect(told("devkit-st7796", { width: 240, height: 320 })).toEqual({ hasSpareMemory: true });
});
