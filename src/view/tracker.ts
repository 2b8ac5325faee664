import type { Body } from "../core/body";
import { FRACTION_BITS } from "../core/fixed";
import type { Mix, Onlooker } from "../core/mix";
import { SPLAT } from "../game/kinds";
import type { Deadline } from "./deadline";
import { MASKS } from "./masks.baked";
import type { Painter } from "./painter";
import { CHANGED, type Sprite } from "./sprite";
import type { Sprites } from "./sprites";

/** A field unit is 5/16 of a pixel. */
const PIXEL_BITS = FRACTION_BITS + 4;
/** A box whose width and height add up to more than this spans a wrap. */
const JUMP = 128;

/** Keeps a sprite on each body of one mix. */
export class Tracker implements Onlooker {
  private mix: Mix | undefined = undefined;
  /** Those that never wait. */
  private urgent: Sprite | undefined = undefined;
  private splats: Sprite | undefined = undefined;

  constructor(private readonly sprites: Sprites) {}

  watch(mix: Mix | undefined): void {
    if (mix === this.mix) return;
    if (this.mix) this.mix.onlooker = undefined;
    while (this.urgent) this.urgent = this.drop(this.urgent);
    while (this.splats) this.splats = this.drop(this.splats);
    this.mix = mix;
    if (!mix) return;
    mix.onlooker = this;
    for (let thing = mix.first; thing; thing = thing.next) if (thing.body) this.arrived(thing.body);
  }

  arrived(body: Body): void {
    const sprite = this.sprites.take();
    sprite.body = body;
    if (body.nature.is(SPLAT)) {
      sprite.link = this.splats;
      this.splats = sprite;
    } else {
      sprite.link = this.urgent;
      this.urgent = sprite;
    }
  }

  /** A splat is not found here: `catchUpSplats` sees that it has gone. */
  left(body: Body): void {
    if (body.nature.is(SPLAT)) return;
    let before: Sprite | undefined;
    let sprite = this.urgent;
    for (; sprite && sprite.body !== body; sprite = sprite.link) before = sprite;
    if (!sprite) return;
    if (before) before.link = this.drop(sprite);
    else this.urgent = this.drop(sprite);
  }

  /** Marks whatever has crossed a pixel or changed its look. No text is between rows `clearTop` and `clearBottom`. */
  follow(clearTop: number, clearBottom: number): void {
    const { sprites } = this;
    const { width } = sprites;
    for (let sprite = this.urgent; sprite; sprite = sprite.link) {
      const { body, mask } = sprite;
      if (!body) continue;
      if (!mask || body.look !== sprite.look) {
        this.show(sprite, body);
        continue;
      }
      const x = ((body.x * 5) >> PIXEL_BITS) + mask.left;
      const y = ((body.y * 5) >> PIXEL_BITS) + mask.top;
      const oldX = sprite.x;
      const oldY = sprite.y;
      if (x === oldX && y === oldY) continue;
      const left = x < oldX ? x : oldX;
      const top = y < oldY ? y : oldY;
      const right = x + oldX - left + mask.width;
      const bottom = y + oldY - top + mask.height;
      if (left < 0 || right > width || top < clearTop || bottom > clearBottom || right - left + bottom - top > JUMP) {
        sprites.show(sprite, mask, x, y);
        continue;
      }
      sprite.x = x;
      sprite.y = y;
      sprite.left = left;
      sprite.top = top;
      sprite.right = right;
      sprite.bottom = bottom;
      sprite.marks = CHANGED;
      if (left < sprite.previous.left || left > sprite.next.left) sprites.sort(sprite);
    }
  }

  /** Sends each splat that has changed, for as long as the frame has room. */
  catchUpSplats(painter: Painter, deadline: Deadline): void {
    let before: Sprite | undefined;
    for (let sprite = this.splats; sprite; sprite = before ? before.link : this.splats) {
      const { body } = sprite;
      if (body && (body.look !== sprite.look || !body.roster)) {
        const { width, height } = MASKS[body.look];
        if ((body.roster || sprite.mask) && !deadline.allows(width * height)) {
          before = sprite;
          continue;
        }
        if (!body.roster) {
          if (before) before.link = this.drop(sprite);
          else this.splats = this.drop(sprite);
          painter.sendNow(undefined);
          continue;
        }
        this.show(sprite, body);
        painter.sendNow(sprite);
      }
      before = sprite;
    }
  }

  private show(sprite: Sprite, body: Body): void {
    const mask = MASKS[(sprite.look = body.look)];
    this.sprites.show(sprite, mask, ((body.x * 5) >> PIXEL_BITS) + mask.left, ((body.y * 5) >> PIXEL_BITS) + mask.top);
  }

  /** Returns the next in its list. */
  private drop(sprite: Sprite): Sprite | undefined {
    const { link } = sprite;
    this.sprites.erase(sprite);
    return link;
  }
}
