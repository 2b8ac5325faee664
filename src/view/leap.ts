import type { Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";
import { stepPicture } from "./stepper";
import type { Twins } from "./twins";

/** A stepper, and the size that its box goes back to. */
interface Leaper {
  readonly sprite: Sprite;
  readonly width: number;
  readonly height: number;
  readonly next: Leaper | undefined;
}

/** A stepper's box allows for one tick. In a frame that catches up on several, this stretches it for one sweep. */
export class Leap {
  first: Leaper | undefined = undefined;

  constructor(
    private readonly list: SpriteList,
    private readonly twins: Twins,
  ) {}

  stretch(): void {
    const list = this.list;
    for (let sprite = list.head.next; sprite !== list.tail; sprite = sprite.next) {
      if (sprite.state <= 0 || !stepPicture(sprite, list.now)) continue;
      this.first = { sprite, width: sprite.width, height: sprite.height, next: this.first };
    }
    for (let leaper = this.first; leaper; leaper = leaper.next) {
      const sprite = leaper.sprite;
      const across = sprite.x - sprite.insetX - sprite.left;
      const down = sprite.y - sprite.insetY - sprite.top;
      if (across < 0) sprite.left += across;
      if (down < 0) sprite.top += down;
      sprite.width += across < 0 ? 0 - across : across;
      sprite.height += down < 0 ? 0 - down : down;
      sprite.state = ~sprite.state;
      list.sort(sprite);
    }
  }

  relax(): void {
    for (; this.first; this.first = this.first.next) {
      const sprite = this.first.sprite;
      sprite.left = sprite.x - sprite.insetX;
      sprite.top = sprite.y - sprite.insetY;
      sprite.width = this.first.width;
      sprite.height = this.first.height;
      this.list.sort(sprite);
      this.twins.note(sprite);
    }
  }
}
