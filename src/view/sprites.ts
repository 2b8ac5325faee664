import type { Body } from "../core/body";
import { shorterWay } from "../core/field";
import { WHITE } from "./colours";
import type { Mask } from "./mask";
import { MASKS } from "./masks.baked";
import type { Painter } from "./painter";
import { PIXEL_BITS, PLACED, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";
import { setOut } from "./stepper";
import type { Twins } from "./twins";

/** Gives bodies their sprites, moves them and takes them away. It leaves their boxes waiting to be sent. */
export class Sprites {
  /** In the list until they have been sent. */
  erased: Sprite | undefined = undefined;

  constructor(
    private readonly list: SpriteList,
    private readonly twins: Twins,
    private readonly painter: Painter,
  ) {}

  /** Returns whether it will have to be followed, because it is not a stepper. */
  show(body: Body): boolean {
    const sprite = (body.sprite = this.list.take());
    const mask = (sprite.mask = MASKS[body.look]);
    const solid = body.nature.steady && body.solid;
    if (solid && solid.track?.since !== body.mix.drifts) solid.catchUp();
    sprite.bitmap = this.painter.sheets[mask.sheet];
    sprite.depth = mask.margin && mask.colour === WHITE ? 0 : body.birth;
    sprite.x = ((body.x * 5) >> PIXEL_BITS) + mask.left;
    sprite.y = ((body.y * 5) >> PIXEL_BITS) + mask.top;
    const steps = !!solid && setOut(sprite, solid);
    if (!steps) {
      sprite.state = ~PLACED;
      sprite.left = sprite.x;
      sprite.top = sprite.y;
      sprite.width = mask.width;
      sprite.height = mask.height;
    }
    sprite.body = body;
    sprite.twin = sprite;
    this.list.insert(sprite);
    this.twins.tend(sprite);
    return !steps;
  }

  /** For a body that is not a stepper. */
  follow(body: Body, first: Sprite): void {
    const mask = MASKS[body.look];
    if (body.nature.steady) body.catchUp();
    let across = ((body.x * 5) >> PIXEL_BITS) + mask.left - first.x;
    let down = ((body.y * 5) >> PIXEL_BITS) + mask.top - first.y;
    if (((across + 64) | (down + 64)) >> 7) {
      across = shorterWay(across, this.painter.width);
      down = shorterWay(down, this.painter.height);
    }
    if ((across | down) === 0 && mask === first.mask) return;
    this.move(first, mask, across, down);
    for (let twin = first.twin; twin !== first; twin = twin.twin) this.move(twin, mask, across, down);
    for (let twin = first.twin, next; twin !== first; twin = next) {
      next = twin.twin;
      this.twins.tend(twin);
    }
    this.twins.tend(first);
  }

  hide(body: Body): void {
    const first = body.sprite;
    if (!first) return;
    body.sprite = undefined;
    let sprite = first;
    do {
      sprite.bitmap = undefined;
      sprite.state = ~PLACED;
      sprite.link = this.erased;
      this.erased = sprite;
    } while ((sprite = sprite.twin) !== first);
    this.list.finger = first;
  }

  /** Call once they have been sent. */
  forgetErased(): void {
    for (let sprite = this.erased; sprite; sprite = this.erased) {
      this.erased = sprite.link;
      this.list.remove(sprite);
    }
  }

  private move(sprite: Sprite, mask: Mask, across: number, down: number): void {
    const old = sprite.mask;
    if (mask !== old) sprite.bitmap = this.painter.sheets[(sprite.mask = mask).sheet];
    sprite.left = across < 0 ? sprite.x + across : sprite.x;
    sprite.top = down < 0 ? sprite.y + down : sprite.y;
    sprite.width = (mask.width + across > old.width ? mask.width + across : old.width) + sprite.x - sprite.left;
    sprite.height = (mask.height + down > old.height ? mask.height + down : old.height) + sprite.y - sprite.top;
    sprite.x += across;
    sprite.y += down;
    sprite.state = ~PLACED;
    this.list.sort(sprite);
  }
}
