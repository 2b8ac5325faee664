import fc from "fast-check";
import { expect, test } from "vitest";
import { PressQueue } from "../../../hal/hosts/press-queue";
import { Switches } from "../../../hal/input/switches";
import { tenSwitches } from "../../../hal/input/wiring";
import { COIN, FIRE, LEFT } from "../../../hal/ports";

const wiring = tenSwitches();

/** What the firmware's own sampler makes of these taps, each `[ms down, ms up]`. */
function tapped(mask, taps) {
  const queue = new PressQueue(wiring.switches);
  let now = 0;
  const switches = new Switches({ ...wiring, read: () => queue.read(now) }, { now: () => now });
  const seen = { presses: 0, coins: 0, stuck: 0 };
  const wait = (ms) => {
    for (const end = now + ms; now < end; now++) {
      if (now % 4 === 0) switches.poll();
      if (now % 17 !== 0) continue;
      const { pressed, coins, stuck } = switches.read();
      seen.presses += pressed & mask ? 1 : 0;
      seen.coins += coins;
      seen.stuck |= stuck;
    }
  };
  // A coin line that is closed at power-on is no coin.
  wait(1);
  for (const [down, up] of taps) {
    queue.hold("key", mask);
    wait(down);
    queue.hold("key", 0);
    wait(up);
  }
  wait(2000);
  return seen;
}

const anyLength = fc.oneof(fc.nat(5), fc.nat(100), fc.nat(3000));
const anyTaps = fc.array(fc.tuple(anyLength, anyLength), { maxLength: 10 });

test("each tap of the coin key is one coin, however short, long or soon", () => {
  const property = fc.property(anyTaps, (taps) => {
    expect(tapped(COIN, taps)).toMatchObject({ coins: taps.length, stuck: 0 });
  });
  fc.assert(property, { seed: 1 });
});

test("each tap of a button is one press, however short, long or soon", () => {
  const property = fc.property(anyTaps, (taps) => tapped(FIRE, taps).presses === taps.length);
  fc.assert(property, { seed: 2 });
});

test("a switch stays closed until the last of its holders lets go", () => {
  const queue = new PressQueue(wiring.switches);
  queue.hold("key", LEFT);
  queue.hold("finger", LEFT | FIRE);
  expect(queue.read(0)).toBe(LEFT | FIRE);
  queue.hold("finger", 0);
  expect(queue.read(100)).toBe(LEFT);
  queue.letGo();
  expect(queue.read(200)).toBe(0);
});

test("a key that repeats is still one coin", () => {
  const queue = new PressQueue(wiring.switches);
  const closures = [0, 100, 200, 300].filter((now) => {
    queue.hold("key", COIN);
    return queue.read(now) === COIN;
  });
  expect(closures).toEqual([0]);
});
