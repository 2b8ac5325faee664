import { describe, expect, it, vi } from "vitest";
import { shorterWay } from "../../src/core/field";
import { Mix } from "../../src/core/mix";
import { kind, Nature } from "../../src/core/nature";
import { Solid } from "../../src/core/thing";
import { fieldFor } from "../../src/kit/game";
import { SPLAT } from "../../src/kit/splat";
import { ASTEROID } from "../../src/games/classic/kinds";
import { Patience, PIXEL_BITS } from "../../hal/ports";
import { MOST_SPRITES, Scale, Scene } from "../../src/view/scene";
import { mash } from "../games/classic/mash";
import { newGame, Table } from "../games/classic/table";

const PIXEL = 2 ** PIXEL_BITS;
const SIZES = [
  [320, 240],
  [240, 320],
  [480, 320],
  [240, 135],
  [172, 320],
  [240, 280],
];

/** Keeps what it is told, in pixels. */
class PlainLayer {
  sprites = new Map();

  setWrap() {}

  show(sprite, look, x, y, patience) {
    this.sprites.set(sprite, { look, x, y, vx: 0, vy: 0, patience });
  }

  launch(sprite, look, x, y, vx, vy, patience) {
    this.sprites.set(sprite, { look, x: x / PIXEL, y: y / PIXEL, vx: vx / PIXEL, vy: vy / PIXEL, patience });
  }

  hide(sprite) {
    this.sprites.delete(sprite);
  }

  present(ticks) {
    for (const it of this.sprites.values()) Object.assign(it, { x: it.x + it.vx * ticks, y: it.y + it.vy * ticks });
  }
}

describe.each(SIZES)("on a panel of %d x %d", (width, height) => {
  const field = fieldFor(width, height);

  it.each(["classic", "deluxe"])("each body of %s has one sprite, in its place and with its patience", (variant) => {
    const game = newGame({ variant, field });
    const layer = new PlainLayer();
    const scene = new Scene(layer, { width, height }, 0);
    const near = (a, b, side) => Math.abs(shorterWay((a - b) % side, side)) < 1.2;
    scene.watch(game.mix, game.declaration.drifters);
    for (const tick of mash(game, width, 900)) {
      // Some frames catch up on two ticks.
      if (tick % 7 === 0) continue;
      layer.present(scene.update());
      if (tick % 20) continue;
      const bodies = game.mix.members().filter((it) => it.body);
      expect(layer.sprites.size).toBe(bodies.length);
      for (const body of bodies) {
        body.catchUp();
        const [x, y] = [(body.x * width) / field.width, (body.y * height) / field.height];
        const sprite = [...layer.sprites.values()].find(
          (it) => it.look === body.look && near(it.x, x, width) && near(it.y, y, height),
        );
        const { nature } = body;
        const isDecoration = nature.is(SPLAT) || nature.kinds.length === 0;
        expect(sprite?.patience).toBe(Patience[nature.is(ASTEROID) ? "drifter" : isDecoration ? "decoration" : "none"]);
      }
    }
    scene.watch(undefined);
    expect(layer.sprites.size).toBe(0);
  });

  it("a rock's sprite strays less than a pixel in two hours", () => {
    const scale = new Scale(height, field.height);
    for (const speed of [50_244, -134_349, 259_959]) {
      const error = scale.velocity(speed) / PIXEL - (speed * height) / field.height;
      expect(Math.abs(error) * 2 * 216_000).toBeLessThan(1);
    }
  });
});

describe("a crowd", () => {
  class Alien extends Solid {
    static nature = new Nature([kind("alien")]);
  }

  function crowdOf(count) {
    const [table, layer] = [new Table(), new PlainLayer()];
    const scene = new Scene(layer, { width: 320, height: 240 }, 0);
    scene.watch(table.mix);
    const aliens = Array.from({ length: count }, (_, look) => table.add(new Alien(0, 0, 0, 0, 1, look)));
    scene.update();
    return { table, scene, aliens, sprites: () => [...layer.sprites.values()] };
  }

  it("that steps as a formation may wait, and most of it follows a frame later, but not one that has a velocity", () => {
    const { scene, aliens, sprites } = crowdOf(40);
    const moved = (patience) => sprites().filter((it) => it.x > 0 && it.patience === patience).length;
    aliens[0].vx = 1;
    for (const alien of aliens) alien.x += 10 << 16;
    scene.update();
    expect([moved(Patience.none), moved(Patience.drifter), sprites().find((it) => it.look === 0).x]).toEqual([1, 4, 3]);
    scene.update();
    expect([moved(Patience.none), moved(Patience.drifter)]).toEqual([1, 39]);
  });

  it("is not wiped between one tick and the next, when a game replaces it", () => {
    const { table, scene, aliens, sprites } = crowdOf(40);
    table.remove(...aliens);
    expect(sprites()).toHaveLength(40);
    table.add(new Alien(0, 0, 0, 0, 1, 99));
    scene.update();
    expect(sprites()).toMatchObject([{ look: 99 }]);
  });

  it("has no more sprites than the layer may hold, and one that was left out appears when there is room", () => {
    const { table, scene, aliens, sprites } = crowdOf(MOST_SPRITES + 1);
    expect(sprites()).toHaveLength(MOST_SPRITES);
    table.remove(aliens[0]);
    scene.update();
    expect(sprites().filter((it) => it.look === MOST_SPRITES)).toHaveLength(1);
  });
});

it("bodies are handed over before the end of a tick that follows births or has a hit, and of no other", () => {
  const mix = new Mix(fieldFor(320, 240));
  const layer = Object.assign(new PlainLayer(), { startEarly: vi.fn() });
  const scene = new Scene(layer, { width: 320, height: 240 }, 0);
  scene.watch(mix);
  class Mover extends Solid {
    leaves = false;
    afterInteractions(transaction) {
      if (this.leaves) transaction.remove(this);
    }
  }
  const movers = [0, 1].map(() => new Mover(0, 0, 10 << 16, 0, 1 << 16, 0));
  /** Whether the layer was started early, and had the first mover's place for this tick by then. */
  const tickIsEarly = () => {
    scene.update();
    layer.startEarly.mockClear();
    mix.cycle();
    const isInPlace = layer.sprites.get(movers[0].shownAs).x === ((movers[0].x >> 16) * 320) >> 10;
    expect(layer.startEarly).toHaveBeenCalledTimes(+isInPlace);
    return isInPlace;
  };
  for (const it of movers) mix.add(it);
  expect([tickIsEarly(), tickIsEarly()]).toEqual([true, false]);
  movers[1].leaves = true;
  expect([tickIsEarly(), tickIsEarly()]).toEqual([true, false]);
});
