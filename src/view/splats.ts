import type { Body } from "../core/body";
import { Chain } from "../core/chain";
import type { Deadline } from "./deadline";
import { MASKS } from "./masks.baked";
import type { Painter } from "./painter";
import { PLACED, type Sprite } from "./sprite";
import type { SpriteList } from "./sprite-list";
import type { Sprites } from "./sprites";

interface Note {
  next: Note | undefined;
  readonly thing: Body;
  /** The one that is showing. */
  look: number;
}

/** The bodies that are not solid. Their changes wait until a frame has room for them. */
export class Splats {
  private readonly notes = new Chain<Note>();

  constructor(
    private readonly sprites: Sprites,
    private readonly list: SpriteList,
    private readonly painter: Painter,
  ) {}

  add(splat: Body): void {
    this.notes.append({ next: undefined, thing: splat, look: -1 });
  }

  hideAll(): void {
    this.sprites.hideAll(this.notes);
  }

  /** Once one must wait, the younger ones wait too, or a busy screen would fill with them. */
  catchUp(deadline: Deadline): void {
    let room = true;
    let before: Note | undefined, splat: Body;
    for (let note = this.notes.first; note; note = note.next) {
      if ((splat = note.thing).roster) {
        if (room) if (splat.look !== note.look) if ((room = fits(splat, deadline))) this.show(note);
      } else if (!splat.sprite || (room &&= fits(splat, deadline))) {
        this.erase(splat);
        this.notes.remove(note, before);
        continue;
      }
      before = note;
    }
  }

  private show(note: Note): void {
    const splat = note.thing;
    note.look = splat.look;
    const sprite = this.sprites.follow(splat) ?? this.sprites.show(splat);
    sprite.state = PLACED;
    this.send(sprite, sprite);
  }

  private erase(splat: Body): void {
    const sprite = splat.sprite;
    if (!sprite) return;
    splat.sprite = undefined;
    this.list.remove(sprite);
    this.send(sprite, sprite.previous);
  }

  private send(box: Sprite, near: Sprite): void {
    this.painter.send(box.left, box.top, box.left + box.width, box.top + box.height, near);
  }
}

function fits(splat: Body, deadline: Deadline): boolean {
  const mask = MASKS[splat.look];
  return deadline.allows(mask.width * mask.height);
}
