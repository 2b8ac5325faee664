import fc from "fast-check";
import { expect, test } from "vitest";
import { drawText } from "../../../hal/sprites/atlas";
import { shorterWay } from "../../../src/core/field";
import { Random } from "../../../src/core/random";
import { backingOf, Patience, PIXEL_BITS, textWidth } from "../../../hal/ports";
import { LOOKS, TwoCores } from "./support/two-cores";

const PIXEL = 2 ** PIXEL_BITS;
const PASSED_OVER = 0x001f;
const SIZES = [
  [320, 240],
  [240, 135],
  [480, 320],
  [172, 320],
];

/** Makes random calls to the layer, and keeps its own plain record of what ought to be on the panel. */
class Caller {
  sprites = new Map();
  lines = [];
  /** Lines that have come or gone since the panel last had time to catch up. */
  unsettled = [];
  private looks = 0;

  constructor(
    readonly cores,
    readonly random,
  ) {}

  get size() {
    return [this.cores.panel.width, this.cores.panel.height];
  }

  /** Rocks, missiles, things that are steered, and splats. */
  show() {
    const { random } = this;
    const [patience, speed] = [
      [Patience.drifter, 1.9],
      [Patience.drifter, 0.6],
      [Patience.drifter, 0.05],
      [Patience.drifter, 1.2],
      [Patience.none, 9],
      [Patience.none, 0],
      [Patience.decoration, 0],
    ][random.below(7)];
    const [x, y] = this.size.map((side) => random.below(side * 1024) * (PIXEL / 1024));
    const [vx, vy] = [0, 1].map(() => Math.round(((random.below(2001) - 1000) / 1000) * speed * PIXEL));
    let number = 0;
    while (this.sprites.has(number)) number++;
    const look = this.freshLook();
    this.sprites.set(number, { look, x, y, vx, vy, patience, steered: !(vx | vy), pictures: 0 });
    if (vx | vy) this.cores.sprites.launch(number, look, x, y, vx, vy, patience);
    else this.cores.sprites.show(number, look, x >> PIXEL_BITS, y >> PIXEL_BITS, patience);
  }

  moveOrHide(number, sprite) {
    const { random } = this;
    if (random.below(this.sprites.size > 40 ? 10 : 80) === 0) {
      this.sprites.delete(number);
      this.cores.sprites.hide(number);
    } else if (sprite.steered && random.below(2)) {
      const reach = random.below(10) ? 3 : 120;
      const [x, y] = [sprite.x, sprite.y].map((it, axis) => {
        return (Math.floor(it / PIXEL) + random.below(2 * reach + 1) - reach + this.size[axis]) % this.size[axis];
      });
      Object.assign(sprite, {
        x: x * PIXEL,
        y: y * PIXEL,
        look: reach === 3 && random.below(8) ? sprite.look : this.freshLook(),
      });
      this.cores.sprites.show(number, sprite.look, x, y, sprite.patience);
    }
  }

  /** Half the time, only the end of a line changes, as a score's does. */
  write() {
    const { random } = this;
    const slot = random.below(6);
    const old = this.lines[slot];
    const text = "RUBBLE 0123 ^ stones".slice(0, random.below(20));
    const [x, y] = this.size.map((side) => random.below(side + 20) - 20);
    const font = Object.values(this.cores.sprites.fonts)[random.below(1 + random.below(4))];
    const line = { text, font, colour: 0x7fff, x, y, backed: random.below(2) === 0 };
    this.lines[slot] = old && random.below(2) ? { ...old, text: text + random.below(10) } : text ? line : undefined;
    this.unsettled.push(old, this.lines[slot]);
    this.cores.sprites.write(slot, this.lines[slot]);
  }

  /** As the service menu does: the panel is turned and left full of rubbish. */
  turn() {
    this.cores.receive();
    this.cores.panel.configure({ rotation: 90 * this.random.below(4) });
    this.cores.panel.pixels.fill(0x1234);
    this.cores.sprites.clear();
    this.sprites.clear();
    this.cores.drawn.clear();
    this.lines = [];
  }

  frame(floods = false) {
    const { random } = this;
    for (const [number, sprite] of [...this.sprites]) this.moveOrHide(number, sprite);
    for (let births = random.below(40) ? random.below(2) : 12; births > 0; births--) this.show();
    // A flood is more than the queue holds.
    for (let lines = floods ? 120 : Number(random.below(4) === 0); lines > 0; lines--) this.write();
    const ticks = random.below(10) ? 1 : 2 + random.below(3);
    for (const sprite of this.sprites.values()) {
      sprite.x += sprite.vx * ticks;
      sprite.y += sprite.vy * ticks;
    }
    this.cores.sprites.present(ticks, Math.floor(this.cores.ms));
  }

  /** Pixels between where it was drawn and where it is, on the worse axis. */
  errorOf({ x, y }, drawnAt) {
    const errors = [x, y].map((it, axis) => {
      const side = this.size[axis];
      return Math.abs(shorterWay((Math.floor(it / PIXEL) - drawnAt[axis]) % side, side));
    });
    return Math.max(...errors);
  }

  /**
   * The first pixel that differs from each look drawn whole at nine places, with the text on top. Only whether a pixel
   * is lit counts, since the order of sprites is the layer's to choose. Text that may be waiting is passed over.
   */
  firstWrongPixel() {
    const { cores } = this;
    const plain = cores.blankPanel();
    for (const [look, [x, y]] of cores.drawn) {
      const { bitmap, colour, row, width, height, left, top } = cores.maskOf(look);
      for (let i = 0; i < 9; i++) {
        const [across, down] = [((i % 3) - 1) * plain.width, (Math.floor(i / 3) - 1) * plain.height];
        plain.drawGray(bitmap, colour, x + left + across, y + top + down, 0, row, width, height);
      }
    }
    const fill = ({ text, font, x, y }, colour, edge = backingOf(font)) =>
      plain.fillRectangle(colour, x - edge, y - edge, textWidth(text, font) + 2 * edge, font.height + 2 * edge);
    for (const line of this.lines.filter(Boolean)) {
      if (line.backed) fill(line, 0);
      drawText(plain, cores.atlas, line);
    }
    for (const line of this.unsettled.filter(Boolean)) fill(line, PASSED_OVER);
    const [wanted, shown] = [plain.pixels, cores.panel.pixels];
    for (let at = 0; at < wanted.length; at++) {
      if (wanted[at] !== PASSED_OVER && (wanted[at] === 0) !== (shown[at] === 0))
        return [at % plain.width, Math.floor(at / plain.width)];
    }
  }

  private freshLook() {
    do this.looks = (this.looks + 1) % LOOKS;
    while ([...this.sprites.values()].some(({ look }) => look === this.looks));
    return this.looks;
  }
}

test("through the queue and with shedding, the panel equals a full redraw and nothing waits more than it may", () => {
  const seen = { full: 0, rocksOut: 0, rocksLate: 0, splatsOut: 0, headStarts: 0 };

  function checkPicture(caller) {
    const { drawn } = caller.cores;
    expect(caller.firstWrongPixel()).toBeUndefined();
    for (const sprite of caller.sprites.values()) {
      const at = drawn.get(sprite.look);
      const error = at ? caller.errorOf(sprite, at) : Infinity;
      if (sprite.patience === Patience.decoration) seen.splatsOut += Number(error > 0);
      else if (sprite.patience === Patience.none) expect(error).toBeLessThanOrEqual(sprite.steered ? 0 : 1);
      else if (at) expect(error).toBeLessThanOrEqual(6);
      else expect(++sprite.pictures).toBeLessThanOrEqual(Patience.drifter);
      if (sprite.patience === Patience.drifter) seen[at ? "rocksOut" : "rocksLate"] += Number(error > 1);
    }
  }

  /** With time to spare, the panel holds what was asked for and nothing else. */
  function checkSettled(caller) {
    caller.cores.msARectangle = 0;
    caller.frame(false);
    caller.cores.receive();
    caller.unsettled = [];
    const { drawn } = caller.cores;
    const wanted = [...caller.sprites.values()];
    expect([...drawn.keys()].sort()).toEqual(wanted.map(({ look }) => look).sort());
    for (const it of wanted) expect(caller.errorOf(it, drawn.get(it.look))).toBeLessThanOrEqual(it.steered ? 0 : 1);
    expect(caller.firstWrongPixel()).toBeUndefined();
    // This sends the tick that was prepared, which a redraw would show.
    caller.cores.frame(0);
    expect(caller.cores.stalePixels()).toBe(0);
  }

  const property = fc.property(fc.integer(), fc.constantFrom(...SIZES), (seed, size) => {
    const random = new Random(seed);
    const cores = new TwoCores(...size);
    const caller = new Caller(cores, random);
    for (let frame = 1; frame <= 120; frame++) {
      cores.msARectangle = [0, 0.5, 3][(frame >> 4) % 3];
      // The rules end after some rectangles of the head start, or after all of them.
      let untilRules = 1 + random.below(30);
      cores.afterRectangle = () => --untilRules === 0 && caller.frame();
      cores.sprites.giveHeadStart();
      if (cores.messages.length === 1) seen.headStarts += cores.receive(1).length;
      cores.afterRectangle = () => {};
      if (untilRules > 0) caller.frame(random.below(30) === 0);
      // Sometimes the second core falls behind.
      if (random.below(8) === 0) continue;
      cores.receive();
      checkPicture(caller);
      if (frame % 20 === 0) checkSettled(caller);
      if (random.below(100) === 0) caller.turn();
    }
    seen.full += cores.timesFull;
  });
  fc.assert(property, { seed: 13, numRuns: 8, endOnFailure: true });
  expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);
});
