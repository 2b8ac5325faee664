/** A program for XS. It makes and removes things at random, as no sane game would, and shows them through the queue. */
import { Layer } from "../../hal/sprites/layer";
import { Queue, QueueReader, QueueWriter } from "../../hal/sprites/queue";
import { Field } from "../../src/core/field";
import { Mix } from "../../src/core/mix";
import { kind, Nature, STEADY } from "../../src/core/nature";
import { Random } from "../../src/core/random";
import { Body, Solid, Thing } from "../../src/core/thing";
import { Label } from "../../src/kit/label";
import { Scenery, Segment } from "../../src/kit/scenery";
import { units } from "../../src/kit/units";
import { Scene } from "../../src/view/scene";

const U = units(1);
const THING = kind("thing");
const random = new Random(job.seed);
const anyLook = () => random.below(job.looks + 10);
const anyText = () => "RUBBLE 0123 é ".repeat(10).slice(random.below(4), random.below(random.below(8) ? 16 : 140));

class Rock extends Solid {
  static nature = new Nature([THING, STEADY]);
}

class Jumper extends Body {
  static nature = new Nature([THING]);

  update() {
    this.x += random.within(random.below(50) ? 8 : 4000) * U;
    this.look = anyLook();
  }
}

class Ticker extends Label {
  static nature = new Nature([THING]);

  update() {
    this.text = anyText();
    this.number = this.age;
  }
}

class Bar extends Segment {
  static nature = new Nature([THING]);
}

/** With no spread, everything lands in one heap, on the corner. */
function anyThing(sort, spread) {
  const [x, y] = [random.below(spread + 1) * U, random.below((spread >> 1) + 1) * U];
  const [vx, vy] = [random.within(20 * U), random.within(3 * U)];
  if (sort === 0) return new Rock(x, y, vx, vy, U, anyLook());
  if (sort === 1) return new Jumper(x, y, 0, anyLook());
  if (sort === 2) return new Ticker(x, y, anyText(), { size: random.below(2) ? "small" : "large" });
  if (sort === 3) return new Scenery(Array.from({ length: 2 * random.below(6) }, () => random.within(2000) * U));
  return Object.assign(new (sort === 4 ? Segment : Bar)(x, y, x + 200 * U, y + 90 * U), { vx, vy });
}

class Churner extends Thing {
  things = [];

  /** Its habits change every half second. */
  update(transaction) {
    if (this.age % 30 === 1) {
      this.sort = random.below(7);
      this.spread = random.below(3) ? 800 : 0;
      this.count = [3, 40, job.mostThings][random.below(3)];
    }
    const { things, count, sort, spread } = this;
    for (let left = random.below(50); left > 0 && things.length > 0; left--) transaction.remove(things.shift());
    for (let left = 50; left > 0 && things.length < count; left--) {
      things.push(anyThing(sort < 6 ? sort : random.below(6), spread));
      transaction.add(things.at(-1));
    }
  }
}

// The meter's Poco throws where the real one would. Each rectangle takes a while, so the layer falls behind.
let microseconds = 0;
let masks = 0;
const { begin, fillRectangle, drawGray, end } = native;
const poco = {
  begin,
  fillRectangle,
  drawGray(...args) {
    drawGray.apply(this, args);
    masks++;
  },
  end() {
    end.call(this);
    microseconds += 500;
  },
};
const surface = {
  width: 320,
  height: 240,
  canvas: native.handle(poco, 320, 240, job.displayList, 512),
  masks: native.load("masks"),
  bitmap: (_, width, height) => native.handle(poco, width, height),
};
const now = () => Math.floor(microseconds / 1000);
const queue = new Queue();
const messages = [];
const receive = () => messages.length > 0 && reader.receive(messages.shift());

native.fitHeap(job.slots, job.chunkBytes, job.stackSlots);
const layer = new Layer(surface, { now });
const reader = new QueueReader(queue, layer);
const writer = new QueueWriter(queue, layer.fonts, (message) => messages.push(message), receive);
const scene = new Scene(writer, surface, 0);
const mix = new Mix(new Field(1024 * U, 768 * U, job.wraps));
writer.clear();
scene.watch(mix);
mix.add(new Churner());

let [longestBlank, blank] = [0, 0];
for (let tick = 0; tick < job.ticks; tick++) {
  // The second core runs until the next tick is due, or until the first must wait for it.
  const due = 17 * tick;
  while (messages.length > 0 && (now() < due || messages.length > 16)) receive();
  microseconds = Math.max(microseconds, 1000 * due);
  writer.giveHeadStart();
  mix.cycle();
  writer.present(scene.update(), due);
  blank = masks > 0 || mix.count(THING) === 0 ? 0 : blank + 1;
  longestBlank = Math.max(longestBlank, blank);
  masks = 0;
}
native.print(`${longestBlank}`);
