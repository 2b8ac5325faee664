import { shorterWay } from "../../src/core/field";
import { absolute } from "../../src/core/fixed";
import { Patience } from "../../src/view/patience";
import { PIXEL_BITS } from "../../src/view/scale";
import type { Atlas } from "./atlas";
import { ACROSS, DOWN, FRESH, SPLAT, type Sprite, STILL, TWO_OUT, URGENT } from "./sprite";
import type { SpriteList } from "./sprite-list";

/** After a move of more pixels than this, two rectangles are cheaper than one over both places. */
const JUMP = 24;
/** One step would take it further from its place than a rock may be. */
const TOO_FAST_TO_WAIT = 2 << PIXEL_BITS;

/** The sprites, by their numbers. Each change leaves one stale, for the next picture to send. */
export class Sprites {
  /** Some that were hidden are still in the list. */
  anyHidden = false;
  private readonly byNumber = Array.of<Sprite>();

  constructor(
    private readonly list: SpriteList,
    private readonly atlas: Atlas,
  ) {}

  show(number: number, look: number, x: number, y: number, vx: number, vy: number, patience: number): void {
    const sprite = (this.byNumber[number] = this.list.add());
    this.atlas.read((sprite.look = look), sprite);
    sprite.x = (sprite.exactX = x + (sprite.offsetX << PIXEL_BITS)) >> PIXEL_BITS;
    sprite.y = (sprite.exactY = y + (sprite.offsetY << PIXEL_BITS)) >> PIXEL_BITS;
    const across = absolute((sprite.vx = vx));
    const down = absolute((sprite.vy = vy));
    sprite.axis = across > down ? ACROSS : down ? DOWN : STILL;
    if ((across | down) >= TOO_FAST_TO_WAIT) patience = Patience.none;
    sprite.patience = patience;
    sprite.waited = 0;
    sprite.fitBox();
    sprite.urgency = FRESH;
    this.changed(sprite, patience === Patience.rock ? TWO_OUT : patience ? SPLAT : URGENT);
  }

  move(number: number, look: number, x: number, y: number): void {
    const sprite = this.byNumber[number];
    // Its centre, which may be a lap away from the place that it was given.
    const fromX = sprite.x - sprite.offsetX;
    const fromY = sprite.y - sprite.offsetY;
    const across = shorterWay(x - fromX, this.list.width);
    const down = shorterWay(y - fromY, this.list.height);
    if (across * across + down * down > JUMP * JUMP) {
      this.hide(number);
      return this.show(number, look, x << PIXEL_BITS, y << PIXEL_BITS, 0, 0, sprite.patience);
    }
    if (sprite.urgency === FRESH) sprite.fitBox();
    if (look !== sprite.look) this.atlas.read((sprite.look = look), sprite);
    sprite.moveTo(fromX + across + sprite.offsetX, fromY + down + sprite.offsetY);
    this.changed(sprite, sprite.patience === Patience.splat ? SPLAT : URGENT);
  }

  /** A rock that has gone is out of place wherever it is drawn, so only a splat may linger. */
  hide(number: number): void {
    const sprite = (this.list.latest = this.byNumber[number]);
    if (sprite.urgency === FRESH) sprite.fitBox();
    sprite.bitmap = undefined;
    sprite.axis = STILL;
    this.anyHidden = true;
    this.changed(sprite, sprite.patience === Patience.splat ? SPLAT : URGENT);
  }

  private changed(sprite: Sprite, urgency: number): void {
    if (urgency > sprite.urgency) sprite.urgency = urgency;
    sprite.alone = false;
    this.list.place(sprite);
  }
}
