import { expect, test } from "vitest";
import { placementOf } from "../../../hal/hosts/esp32/placement";
import { DEFAULT_SETTINGS } from "../../../src/cabinet/settings";
import { loadBoard } from "../../../tools/board/load";
import { APPEARANCES, PATCHES, trueColoured, upright } from "../../../tools/installer/page/picture-dialog";

/** Where "right" and "down" point once they have been mirrored, if so, and then turned clockwise. */
function move(vectors: number[][], { degrees, isMirrored }) {
  return vectors.map(([x, y]) => {
    if (isMirrored) x = 0 - x;
    for (let turned = 0; turned < degrees; turned += 90) [x, y] = [0 - y, x];
    return [x, y];
  });
}

const AXES = [
  [1, 0],
  [0, 1],
];

test.each(["devkit-ili9341", "t-display", "m5stack"])(
  "one answer puts %s upright, however its glass is fitted",
  (name) => {
    const { panel } = loadBoard(name).board;
    for (const glass of APPEARANCES) {
      const seenWith = ({ rotation, mirror }) => {
        const { access } = placementOf(panel, { rotation, mirror: mirror === "on", invert: false, swapRedBlue: false });
        const inMemory = AXES.map((it) => (access & 0x20 ? it.toReversed() : it));
        const flipped = inMemory.map(([x, y]) => [access & 0x40 ? 0 - x : x, access & 0x80 ? 0 - y : y]);
        return APPEARANCES.find((it) => `${move(AXES, it)}` === `${move(flipped, glass)}`);
      };
      for (const { degrees, isMirrored } of APPEARANCES) {
        const before = { ...DEFAULT_SETTINGS, rotation: degrees, mirror: isMirrored ? "on" : "off" };
        expect(seenWith(upright(before, seenWith(before)))).toEqual({ degrees: 0, isMirrored: false });
      }
    }
  },
);

test("one answer makes the patch red, whatever the panel does and whatever was set", () => {
  const names = { "1,0,0": "red", "0,0,1": "blue", "0,1,1": "cyan", "1,1,0": "yellow" };
  for (const panel of Object.values(PATCHES)) {
    const seenWith = ({ inversion, colourOrder }) => {
      const rgb = (colourOrder === "swapped") !== panel.isSwapped ? [0, 0, 1] : [1, 0, 0];
      return names[`${rgb.map((it) => it ^ +((inversion === "on") !== panel.isInverted))}`];
    };
    for (const start of Object.keys(PATCHES)) {
      const before = trueColoured(DEFAULT_SETTINGS, start);
      expect(seenWith(trueColoured(before, seenWith(before)))).toBe("red");
    }
  }
});
