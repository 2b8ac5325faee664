import { expect, it } from "vitest";
import { bar } from "../../src/kit/art";
import { Gauge } from "../../src/kit/gauge";
import { Look } from "../../src/kit/assets";

it("a gauge starts full, and is empty only when nothing is left", () => {
  const gauge = new Gauge(0, 0, new Look({ name: "fuel", poses: 11, draw: bar(100, 10) }, 0), 1000);
  expect(gauge.look).toBe(10);
  const poses = [-5, 0, 1, 100, 101, 500, 999, 5000].map((amount) => (gauge.show(amount), gauge.look));
  expect(poses).toEqual([0, 0, 1, 1, 2, 5, 10, 10]);
});
