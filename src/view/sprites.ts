import type { Bitmap } from "../../hal/ports";
import type { Body } from "../core/body";
import type { Chain, Link } from "../core/chain";
import { shorterWay } from "../core/field";
import { absolute } from "../core/fixed";
import { WHITE } from "./colours";
import { MASKS } from "./masks.baked";
import { ERASED, PIXEL_BITS, PLACED, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";
import { setOut } from "./stepper";

/** A move of more pixels than this would make too large a box. A power of two. */
const JUMP = 32;

/** Gives bodies their sprites, moves them and takes them away. It leaves their boxes waiting to be sent. */
export class Sprites {
  constructor(
    private readonly list: SpriteList,
    private readonly sheets: readonly Bitmap[],
  ) {}

  /** A stepper can be shown some ticks before it arrives, on its way to its place. */
  show(body: Body, early = 0): Sprite {
    const sprite = (body.sprite = this.list.take());
    const mask = (sprite.mask = MASKS[body.look]);
    const solid = body.nature.steady && body.solid;
    if (solid) solid.catchUp();
    sprite.bitmap = this.sheets[mask.sheet];
    sprite.depth = mask.margin && mask.colour === WHITE ? 0 : body.birth;
    if (!solid || !setOut(sprite, solid, mask, this.list.now, early)) {
      sprite.state = ~PLACED;
      sprite.left = ((body.x * 5) >> PIXEL_BITS) + mask.left;
      sprite.top = ((body.y * 5) >> PIXEL_BITS) + mask.top;
      sprite.width = mask.width;
      sprite.height = mask.height;
      sprite.insetX = sprite.insetY = 0;
    }
    this.list.place(sprite);
    return sprite;
  }

  /**
   * For a body that is not a stepper. Its new box holds its old picture too, or after a jump it gets a new sprite.
   * Returns its sprite, if it has one.
   */
  follow(body: Body): Sprite | undefined {
    const sprite = body.sprite;
    if (!sprite) return undefined;
    const mask = MASKS[body.look];
    const old = sprite.mask;
    if (body.nature.steady) body.catchUp();
    const x = sprite.left + sprite.insetX;
    const y = sprite.top + sprite.insetY;
    let across = ((body.x * 5) >> PIXEL_BITS) + mask.left - x;
    let down = ((body.y * 5) >> PIXEL_BITS) + mask.top - y;
    if (((across + JUMP) | (down + JUMP)) & (0 - 2 * JUMP)) {
      across = shorterWay(across, this.list.width);
      down = shorterWay(down, this.list.height);
      if (absolute(across) > JUMP || absolute(down) > JUMP) {
        this.hide(body);
        return this.show(body);
      }
    }
    if (mask !== old) sprite.bitmap = this.sheets[(sprite.mask = mask).sheet];
    else if ((across | down) === 0) return sprite;
    // The box's corner, from the old picture's.
    const left = across < 0 ? across : 0;
    const top = down < 0 ? down : 0;
    sprite.left = x + left;
    sprite.top = y + top;
    sprite.insetX = across - left;
    sprite.insetY = down - top;
    sprite.width = (mask.width + across > old.width ? mask.width + across : old.width) - left;
    sprite.height = (mask.height + down > old.height ? mask.height + down : old.height) - top;
    sprite.state = ~PLACED;
    this.list.place(sprite);
    return sprite;
  }

  /** The next sweep erases it. */
  hide(body: Body): void {
    const sprite = body.sprite;
    if (!sprite) return;
    body.sprite = undefined;
    sprite.state = ~ERASED;
    this.list.finger = sprite;
  }

  /** Hides every body that has a note, and forgets the notes. */
  hideAll<Note extends Link<Note> & { thing: Body }>(notes: Chain<Note>): void {
    for (let note = notes.first; note; note = note.next) this.hide(note.thing);
    notes.clear();
  }
}
