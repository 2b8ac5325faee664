import { expect, test } from "vitest";
import { changed } from "../../../support/boards";
import { FakeEsp32 } from "./support/fake-esp32";

const booted = (board) => new FakeEsp32(changed("devkit-ili9341", board)).boot().run(2100);

test("an output is off from its first instant, whichever level that is, and is written only when it changes", () => {
  const esp32 = booted({ outputs: { coinCounter: { pin: 2 }, amplifier: { pin: 12, on: "low" } } });
  expect(esp32.driven).toEqual({ 2: [0], 12: [1] });
  expect(esp32.press("coin").run(2000).driven).toEqual({ 2: [0, 1, 0], 12: [1, 0, 1] });
});

test("fixed pins take their levels and keep them", () => {
  const fixedPins = [
    { pin: 2, level: "high" },
    { pin: 12, level: "low" },
  ];
  expect(booted({ fixedPins }).press("coin").driven).toEqual({ 2: [1], 12: [0] });
});

test.each([
  [{}, [31, 50, 0]],
  [{ brightness: 100, order: "RGB" }, [254, 159, 0]],
  [{ brightness: 50, order: "GRBW" }, [79, 126, 0, 0]],
  [{ brightness: 100, order: "RBG" }, [254, 0, 159]],
  [{ brightness: 100, order: "WBGR" }, [0, 0, 159, 254]],
])("a marquee of %j sends a coin's gold as %j, and nothing brighter", (options, gold) => {
  const { stripSent: sent } = booted({ marquee: { pin: 2, pixels: 3, ...options } })
    .press("coin")
    .run(1000);
  expect(sent).toContainEqual([gold, gold, gold]);
  expect(Math.max(...sent.flat(2))).toBe(Math.max(...gold));
});
