import fc from "fast-check";
import { expect, it } from "vitest";
import { Nature } from "../../src/core/nature";
import { Scenery, Segment } from "../../src/kit/scenery";
import { units } from "../../src/kit/units";
import { Body } from "../../src/core/thing";
import { Look } from "../support/catalogue";
import { Table } from "../games/classic/table";
import { Screen } from "./screen";

/** A table of 1,024 units each way, on a panel with a pixel for every four. */
function showing() {
  const table = new Table({ panel: [256, 256] });
  const screen = new Screen(table, [256, 256]);
  screen.draw();
  return { table, screen };
}

const atPixels = (...numbers) => numbers.map((it) => units(4 * it));

function litPixels({ panel }) {
  const lit = [];
  for (let at = 0; at < panel.pixels.length; at++) if (panel.pixels[at]) lit.push([at % 256, at >> 8]);
  return lit;
}

it("a line of any length and slope is drawn unbroken, stays close to its place, and leaves nothing behind", () => {
  const { table, screen } = showing();
  const pixel = fc.oneof(fc.nat(255), fc.integer({ min: 100, max: 110 }));
  const property = fc.property(pixel, pixel, pixel, pixel, (x0, y0, x1, y1) => {
    const line = table.add(new Scenery(atPixels(x0, y0, x1, y1)));
    screen.draw();
    const lit = litPixels(screen);
    const [dx, dy] = [x1 - x0, y1 - y0];
    const length = Math.hypot(dx, dy);
    const offLine = ([x, y]) =>
      length ? Math.abs((x - x0) * dy - (y - y0) * dx) / length : Math.hypot(x - x0, y - y0);
    expect(Math.max(...lit.map(offLine))).toBeLessThan(2.5);
    expect(new Set(lit.map(([x]) => x)).size).toBe(Math.abs(dx) + 1);
    expect(new Set(lit.map(([, y]) => y)).size).toBe(Math.abs(dy) + 1);
    table.remove(line);
    screen.draw();
    expect(litPixels(screen)).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});

it("a frame along the field's edges is drawn on the outermost pixels, in its colour, and is then sent no more", () => {
  const { table, screen } = showing();
  table.add(new Scenery(atPixels(0, 0, 256, 0, 256, 256, 0, 256, 0, 0), "#ff0000"));
  screen.draw();
  expect(litPixels(screen).filter((it) => it.includes(0) || it.includes(255))).toHaveLength(4 * 255);
  expect(new Set(screen.panel.pixels)).toEqual(new Set([0, 0xf800]));
  table.run();
  expect(screen.draw()).toEqual([]);
});

it.each([
  ["steady", Segment.nature],
  ["not steady", new Nature([])],
])("a segment that moves is followed, if it is %s", (_name, nature) => {
  const { table, screen } = showing();
  table.add(Object.assign(new Segment(...atPixels(10, 50, 90, 50)), { nature, vy: units(4) }));
  for (let tick = 0; tick < 20; tick++) {
    table.run();
    screen.draw();
  }
  expect(litPixels(screen)).toEqual(Array.from({ length: 81 }, (_, n) => [10 + n, 70]));
});

it("scenery of more pieces than there are sprites is cut short, and leaves room for other bodies", () => {
  const { table, screen } = showing();
  const zigzag = Array.from({ length: 60 }, (_, n) => atPixels(255 * (n % 2), n)).flat();
  table.add(new Scenery(zigzag));
  table.add(new Body(...atPixels(128, 200), 0, Look.ship));
  screen.draw();
  expect([20, 40, 190].map((top) => screen.litIn(0, top, 256, top + 20) > 0)).toEqual([true, false, true]);
});
