import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Box, collide } from "../../src/core/collision";
import { Segment } from "../../src/kit/scenery";
import { DeferredAction, OneShot } from "../../src/core/deferred-action";
import { Field } from "../../src/core/field";
import { Mix } from "../../src/core/mix";
import { counts, kind, meets, Nature, STEADY, touches } from "../../src/core/nature";
import { Random } from "../../src/core/random";
import { Solid, Thing } from "../../src/core/thing";
import { units } from "../../src/kit/units";
import { AllPairs } from "../../tools/meter/all-pairs";

const WIDE = new Field(units(1024), units(768));
const TALL = new Field(units(768), units(1024));
const LOW = new Field(units(1024), units(544));
const THIN = new Field(units(544), units(1024));
const SQUARE = new Field(units(1024), units(1024));
const WALLED = new Field(units(1024), units(544), false);
const PROBE = kind("probe");

/** Writes down all that happens to it, and does what its script says in a phase. */
class Probe extends Thing {
  nature = new Nature(
    [PROBE],
    meets(PROBE, (probe, other, transaction) => probe.note(`meets ${other.name}`, transaction, "meets")),
  );

  constructor(name, log, script = {}) {
    super();
    Object.assign(this, { name, log, script });
  }

  note(what, transaction, phase = what) {
    this.log.push(`${this.name} ${what}`);
    const act = this.script[phase];
    this.script[phase] = undefined;
    act?.(transaction, this);
  }

  update = (transaction) => this.note("update", transaction);
  beforeInteractions = () => this.note("before");
  afterInteractions = (transaction) => this.note("after", transaction);
  finalize = (transaction) => this.note("finalize", transaction);
}

function mixOf(...things) {
  const mix = new Mix(WIDE);
  for (const thing of things) mix.add(thing);
  return mix;
}

function run(mix, ticks) {
  for (let i = 0; i < ticks; i++) mix.cycle();
}

describe("the mix", () => {
  it("runs update, before, interactions and after, each in order of birth, and each pair meets once", () => {
    const log = [];
    mixOf(new Probe("a", log), new Probe("b", log)).cycle();
    expect(log.join()).toBe("a update,b update,a before,b before,a meets b,b meets a,a after,b after");
  });

  it.each(["update", "meets", "after", "finalize"])(
    "updates an object added in %s before it first interacts",
    (phase) => {
      const log = [];
      const script = { update: (transaction, self) => phase === "finalize" && transaction.remove(self) };
      script[phase] = (transaction) => transaction.add(new Probe("new", log));
      run(mixOf(new Probe("a", log, script), new Probe("b", log)), 2);
      const its = log.filter((line) => line.includes("new"));
      expect(its.slice(0, 2)).toEqual(["new update", "new before"]);
      expect(its).toContain("b meets new");
    },
  );

  it("finalizes once an object that is removed twice, and admits what it leaves behind", () => {
    const log = [];
    const heir = new Probe("heir", log);
    const twice = (transaction, self) => [self, self].forEach((it) => transaction.remove(it));
    const mix = mixOf(new Probe("a", log, { update: twice, finalize: (transaction) => transaction.add(heir) }));
    mix.cycle();
    expect(log.filter((line) => line === "a finalize")).toHaveLength(1);
    expect(mix.things()).toEqual([heir]);
  });

  it("changes nothing until the phase is over, so a leaving object is still met", () => {
    const log = [];
    mixOf(new Probe("a", log, { meets: (transaction, self) => transaction.remove(self) }), new Probe("b", log)).cycle();
    expect(log.slice(4)).toEqual(["a meets b", "b meets a", "a finalize", "b after"]);
  });

  it("applies requests in the order of birth of those who made them", () => {
    const log = [];
    const parent = (name) =>
      new Probe(name, log, { meets: (transaction) => transaction.add(new Probe(`${name}'`, log)) });
    const mix = mixOf(parent("a"), parent("b"), parent("c"));
    mix.cycle();
    expect(mix.things().map((it) => it.name)).toEqual(["a", "b", "c", "a'", "b'", "c'"]);
  });

  it("clears out everything, with whatever that leaves behind", () => {
    const log = [];
    const survivor = new Probe("survivor", log);
    const parent = new Probe("parent", log, { finalize: (transaction) => transaction.add(new Probe("child", log)) });
    const clear = (transaction) => [transaction.clear(), transaction.add(survivor)];
    const mix = mixOf(parent, new Probe("broom", log, { update: clear }));
    mix.cycle();
    expect(mix.things()).toEqual([survivor]);
  });

  it("lets an object sleep for as many ticks as its update returns", () => {
    const woke = [];
    const sleeper = Object.assign(new Probe("a", []), { update: () => woke.push(sleeper.age) && 4 });
    run(mixOf(sleeper), 10);
    expect(woke).toEqual([1, 5, 9]);
  });

  it("updates once a tick an object that leaves and comes straight back, which is then the youngest", () => {
    const log = [];
    const again = (transaction, self) => transaction.swap(self, self);
    run(mixOf(new Probe("a", log, { after: again }), new Probe("b", log)), 2);
    expect(log.filter((line) => line.endsWith("update")).join()).toBe("a update,b update,b update,a update");
  });

  it("gives each object a clock of its own", () => {
    const [old, young] = [new Probe("old", []), new Probe("young", [])];
    const mix = mixOf(old);
    run(mix, 5);
    mix.add(young);
    run(mix, 2);
    expect([old.age, young.age]).toEqual([7, 2]);
  });

  it("tells a counter how many there are, in one call, at first and when that changes", () => {
    const heard = [];
    const counter = new (class extends Thing {
      nature = new Nature(
        [],
        counts(PROBE, (_counter, count) => heard.push(count)),
      );
    })();
    const mix = mixOf(counter);
    mix.cycle();
    for (const name of "abc") mix.add(new Probe(name, []));
    run(mix, 3);
    expect(heard).toEqual([0, 3]);
  });
});

describe("waiting", () => {
  it("acts once, after its ticks, and leaves", () => {
    const owner = new Probe("owner", []);
    const firedAt = [];
    const mix = mixOf(owner, new DeferredAction(owner, 3, (it) => firedAt.push(it.age)));
    run(mix, 10);
    expect(firedAt).toEqual([3]);
    expect(mix.things()).toEqual([owner]);
  });

  it.each([false, true])("ends when its owner leaves the mix (owner comes straight back: %s)", (returns) => {
    const leave = (transaction, self) => [transaction.remove(self), returns && transaction.add(self)];
    const owner = new Probe("owner", [], { after: leave });
    let fired = 0;
    const action = new DeferredAction(owner, 2, () => fired++);
    const mix = mixOf(owner, action);
    run(mix, 2);
    expect(mix.things()).not.toContain(action);
    expect(fired).toBe(0);
  });

  it.each([
    [0, [3]],
    [1, [2]],
    [5, [1]],
  ])("acts for an owner that is added %i ticks after it", (ticks, ownersAge) => {
    const owner = new Probe("owner", []);
    const firedAt = [];
    const mix = mixOf(new DeferredAction(owner, 3, (it) => firedAt.push(it.age)));
    run(mix, ticks);
    mix.add(owner);
    run(mix, 10);
    expect([firedAt, mix.things()]).toEqual([ownersAge, [owner]]);
  });

  it("as a one-shot, ignores being armed while it waits and can be armed again after", () => {
    const firedAt = [];
    const owner = new Probe("owner", []);
    const shot = new OneShot(owner, 3, (it) => firedAt.push(it.age));
    owner.update = (transaction) => shot.arm(transaction);
    run(mixOf(owner), 10);
    expect(firedAt).toEqual([3, 6, 9]);
  });
});

const COLOURS = ["red", "green", "blue"].map(kind);

class Ball extends Solid {
  constructor({ x, y, vx, vy, radius }, nature, name) {
    super(units(x), units(y), units(vx), units(vy), units(radius), 0);
    Object.assign(this, { nature, name, birth: name });
  }
}

/** A ball, or a box or a line of about the ball's size, or a long line. */
function solidOf(spec, nature, name) {
  if (!spec.shape) return new Ball(spec, nature, name);
  const [x, y, vx, vy, r] = [spec.x, spec.y, spec.vx, spec.vy, spec.radius].map(units);
  const half = spec.shape === "long" ? 7 * r : r;
  const solid = spec.shape === "box" ? new Box(x, y, 2 * r, r, 0) : new Segment(x - half, y + r, x + half, y - r);
  return Object.assign(solid, { vx, vy, nature, name });
}

describe("a push", () => {
  function pushed(vx) {
    const ball = new Ball({ x: 100, y: 100, vx: 2, vy: 0, radius: 2 }, new Nature([STEADY]));
    const mix = mixOf(ball);
    const heard = [];
    mix.observer = {
      drifted() {},
      arrived: (body) => heard.push(`arrived at ${body.x / units(1)}, steady: ${body.nature.steady}`),
      left: () => heard.push("left"),
    };
    run(mix, 9);
    const push = (transaction) => [1, 2].forEach(() => transaction.push(ball, units(vx), units(1)));
    mix.add(new Probe("pusher", [], { after: push }));
    run(mix, 11);
    return { place: [ball.x / units(1), ball.y / units(1)], heard };
  }

  it("turns a steady solid from where it has got to, and the observer hears once that it is steady no longer", () => {
    expect(pushed(-2)).toEqual({ place: [100, 120], heard: ["left", "arrived at 120, steady: false"] });
  });

  it("stops at the limit of speed", () => {
    expect(pushed(50).place).toEqual([320, 120]);
  });
});

describe("a touch", () => {
  const ball = (x, y, radius, vx = 0, vy = 0) => new Ball({ x, y, vx, vy, radius });

  it("needs centres nearer than the sum of the radii", () => {
    expect(collide(ball(100, 100, 12), ball(113.9, 100, 2), WIDE)).toBe(true);
    expect(collide(ball(100, 100, 12), ball(114, 100, 2), WIDE)).toBe(false);
    expect(collide(ball(100, 100, 12), ball(111, 111, 2), WIDE)).toBe(false);
  });

  it("is measured across the wrap, corners too", () => {
    expect(collide(ball(2, 100, 12), ball(1020, 100, 2), WIDE)).toBe(true);
    expect(collide(ball(2, 2, 12), ball(1020, 764, 2), WIDE)).toBe(true);
  });

  it("agrees with the nearest approach during the tick, to a fifth of a unit", () => {
    const near = (limit) => fc.integer({ min: -limit * 100, max: limit * 100 }).map((it) => it / 100);
    const radius = fc.constantFrom(2, 12, 48);
    fc.assert(
      fc.property(near(30), near(30), near(22), near(22), radius, (x, y, vx, vy, r) => {
        const back = Math.min(Math.max((x * vx + y * vy) / (vx * vx + vy * vy || 1), 0), 1);
        const gap = Math.hypot(x - back * vx, y - back * vy) - r - 2;
        return Math.abs(gap) < 0.2 || collide(ball(500, 400, r), ball(500 + x, 400 + y, 2, vx, vy), WIDE) === gap < 0;
      }),
      { seed: 3, numRuns: 20_000 },
    );
  });
});

describe("the indexed mix", () => {
  it("finds the touch of two fast solids that part along a short side, and meet by the other way round", () => {
    for (const [field, turned] of [
      [LOW, false],
      [THIN, true],
    ]) {
      for (let y = 0; y < 544; y += 16) {
        for (let x = 100; x < 400; x += 20) {
          const [indexed, oracle] = [new Mix(field), new Mix(field, new AllPairs(field))].map((mix) => {
            const log = [];
            const nature = new Nature(
              [COLOURS[0], STEADY],
              touches(COLOURS[0], () => log.push(mix.ticks)),
            );
            for (const [x0, y0, vx, vy] of [
              [0, 0, 8, 20],
              [x, y, -8, -20],
            ]) {
              const spec = turned ? { x: y0, y: x0, vx: vy, vy: vx } : { x: x0, y: y0, vx, vy };
              mix.add(new Ball({ ...spec, radius: 64 }, nature));
            }
            run(mix, 14);
            return log;
          });
          expect(indexed).toEqual(oracle);
        }
      }
    }
  });

  it("agrees with the all-pairs oracle on every touch and its order, whatever their shapes and whoever subscribes to whom", () => {
    const speed = fc.integer({ min: -20, max: 20 });
    const place = fc.oneof(fc.integer({ min: 0, max: 543 }), fc.integer({ min: 0, max: 40 }));
    const radius = fc.constantFrom(2, 12, 48, 64);
    const shape = fc.constantFrom("", "", "", "", "box", "line", "long");
    const ball = fc
      .record({ x: place, y: place, vx: speed, vy: speed, radius, shape, colour: fc.nat(2), stands: fc.boolean() })
      .map((it) => (it.stands ? { ...it, vx: 0, vy: 0 } : it));
    const balls = fc.array(ball, { minLength: 10, maxLength: 70, size: "max" });
    const interests = fc.array(fc.record({ touched: fc.subarray([0, 1, 2]), steady: fc.boolean() }), {
      minLength: 3,
      maxLength: 3,
    });
    let touchesSeen = 0;
    fc.assert(
      fc.property(balls, interests, fc.constantFrom(WIDE, TALL, LOW, THIN, SQUARE, WALLED), (specs, classes, field) => {
        const [indexed, oracle] = [new Mix(field), new Mix(field, new AllPairs(field))].map((mix) => {
          const log = [];
          const react = (self, other, transaction) => {
            log.push(`${mix.ticks}: ${self.name} ${other.name}`);
            if ((self.name + other.name) % 11 === 0) transaction.remove(self);
            if ((self.name + other.name) % 7 === 0) transaction.push(other, units((self.name % 40) - 20), units(3));
            if ((self.name + other.name) % 13 === 0) transaction.bounce(self, other);
          };
          const natures = classes.map(
            ({ touched, steady }, i) =>
              new Nature(
                steady ? [COLOURS[i], STEADY] : [COLOURS[i]],
                ...touched.map((it) => touches(COLOURS[it], react)),
              ),
          );
          const random = new Random(specs.length);
          const all = specs.map((spec, name) => solidOf(spec, natures[spec.colour], name));
          for (let tick = 0; tick < 80; tick++) {
            for (const ball of all) {
              if (ball.name % 4 ? tick === 0 : tick === ball.name) mix.add(ball);
              if (!ball.nature.steady && random.below(9) === 0) ball.vx = random.within(units(20));
            }
            mix.cycle();
          }
          return log;
        });
        touchesSeen += oracle.length;
        expect(indexed.join("\n")).toBe(oracle.join("\n"));
      }),
      { seed: 4, numRuns: 120 },
    );
    expect(touchesSeen).toBeGreaterThan(10_000);
  });
});
