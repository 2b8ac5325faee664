import { expect, test, vi } from "vitest";
import { Collector } from "../../../../hal/hosts/moddable/collector";

const debug = vi.hoisted(() => ({ gc() {} }));
vi.mock("debug", () => ({ default: debug }));

/** The frames, of 600, in which garbage is collected. The first collection takes `firstMs`, and the others 3 ms. */
function collections(firstMs, busyMsOf) {
  const frames = [];
  let [frame, now] = [0, 0];
  debug.gc = () => void (now += frames.push(frame) === 1 ? firstMs : 3);
  const collector = new Collector(() => now);
  for (frame = 1; frame <= 600; frame++) {
    now = 17 * frame + busyMsOf(frame);
    collector.finishFrame(17 * frame);
  }
  return frames;
}

test("garbage is collected once a second, in the first frame that has room", () => {
  expect(collections(3, (frame) => (frame % 7 ? 13 : 5)).slice(0, 3)).toEqual([60, 126, 189]);
});

test.each([15, 400])("collections go on after one of %d ms", (ms) => {
  expect(collections(ms, () => 3)).toEqual([60, 252, 312, 372, 432, 492, 552]);
});
