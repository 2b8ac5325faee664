import { expect, test } from "vitest";
import { portsOf } from "../../hal/hosts/virtual/panel";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";
import { replay } from "../../hal/hosts/virtual/replay";
import { panelOf } from "../support/masks";

/** The paths of the arrays with holes that can be reached from an object. */
function holesIn(root: object) {
  const paths = new Map([[root, "firmware"]]);
  for (const [object, path] of paths) {
    for (const [key, value] of Object.entries(object)) {
      const isWalked = value && typeof value === "object" && !ArrayBuffer.isView(value);
      if (isWalked && !paths.has(value)) paths.set(value, `${path}.${key}`);
    }
  }
  return [...paths].filter(([it]) => Array.isArray(it) && Object.keys(it).length < it.length).map(([, path]) => path);
}

test("the firmware keeps no array with a hole, which can crash XS's collector", () => {
  const recording = parseRecording(
    "set pilot on\n200 coin down\n260 coin up\n600 start1 down\n660 start1 up\n8000 end",
  );
  for (const { firmware, frames } of replay(recording, portsOf(panelOf()))) {
    if (frames % 20 === 1) expect(holesIn(firmware)).toEqual([]);
  }
});
