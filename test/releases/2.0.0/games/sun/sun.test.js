import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRE, SHIP, SHIP_MISSILE, distance, seconds, units } from "rubble";
import { Table } from "rubble/testing";
import { Sun } from "./sun";

/** A ship that points right, so many units from the sun. */
function near(across, down) {
  const table = new Table();
  const sun = table.add(new Sun(table.world));
  const ship = table.ship(sun.x / units(1) + across, sun.y / units(1) + down);
  return { table, sun, ship };
}

test("a shot that passes below the sun bends up, and one above it bends down", () => {
  const slopes = [110, -110].map((down) => {
    const { table } = near(-250, down);
    table.run(50, FIRE);
    const [missile] = table.all(SHIP_MISSILE);
    return missile.vy / missile.vx;
  });
  assert.ok(slopes[0] < -0.5 && slopes[1] > 0.5, `the slopes are ${slopes}`);
});

test("a ship that lingers close by falls in", () => {
  const { table } = near(-90, 0);
  table.until(() => table.count(SHIP) === 0, seconds(4));
});

test("a ship that waits at the centre is left alone for a whole orbit, on any panel", () => {
  for (const panel of [
    [320, 240],
    [240, 320],
    [240, 135],
    [320, 172],
  ]) {
    const table = new Table({ panel });
    const { width, height } = table.world.field;
    const sun = table.add(new Sun(table.world));
    const ship = table.ship(width / units(2), height / units(2));
    table.run(seconds(61));
    assert.deepEqual([ship.x, ship.y], [width / 2, height / 2]);
    assert.ok(distance(sun, ship) > units(175));
  }
});
