import { absolute } from "../core/fixed";
import type { Damage } from "./damage";
import { PIXEL_BITS, STEPS_ACROSS } from "./sprite";
import type { SpriteList } from "./sprite-list";

/** A stepper's box allows for one tick. In a frame that catches up on several, this moves each before the sweep. */
export function leap(list: SpriteList, damage: Damage): void {
  const now = list.now;
  for (let sprite = list.head.next, next; sprite !== list.tail; sprite = next) {
    next = sprite.next;
    if (sprite.state < STEPS_ACROSS) continue;
    const { left, top, width, height } = sprite;
    const across = (sprite.left = (sprite.fromX + sprite.vx * (now - sprite.since)) >> PIXEL_BITS) - left;
    const down = (sprite.top = (sprite.fromY + sprite.vy * (now - sprite.since)) >> PIXEL_BITS) - top;
    if ((across | down) === 0) continue;
    list.place(sprite);
    // The box starts from whichever of the two places is first, since both are on the screen.
    const x = across < 0 ? sprite.left : left;
    const y = down < 0 ? sprite.top : top;
    damage.add(x, y, x + width + absolute(across), y + height + absolute(down), sprite);
  }
}
