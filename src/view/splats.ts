import type { Body } from "../core/body";
import { Chain } from "../core/chain";
import type { Deadline } from "./deadline";
import { MASKS } from "./masks.baked";
import type { Painter } from "./painter";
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
    private readonly painter: Painter,
  ) {}

  add(splat: Body): void {
    this.notes.append({ next: undefined, thing: splat, look: -1 });
  }

  hideAll(): void {
    for (let note = this.notes.first; note; note = note.next) this.sprites.hide(note.thing);
    this.notes.clear();
  }

  /** Once one must wait to be erased, the younger ones wait too, or a busy screen would fill with them. */
  catchUp(deadline: Deadline): void {
    let littered = false;
    let before: Note | undefined, splat: Body;
    for (let note = this.notes.first; note; note = note.next) {
      if ((splat = note.thing).look !== note.look || !splat.roster) {
        const pixels = MASKS[splat.look].width * MASKS[splat.look].height;
        if (splat.roster) {
          if (!littered && deadline.allows(pixels)) this.show(note);
        } else if (splat.sprite && !deadline.allows(pixels)) littered = true;
        else {
          this.erase(splat);
          this.notes.remove(note, before);
          continue;
        }
      }
      before = note;
    }
  }

  private show(note: Note): void {
    const splat = note.thing;
    note.look = splat.look;
    if (splat.sprite) this.sprites.follow(splat, splat.sprite);
    else this.sprites.show(splat);
    if (splat.sprite) this.painter.flush(splat.sprite);
  }

  private erase(splat: Body): void {
    const sprite = splat.sprite;
    if (!sprite) return;
    this.sprites.hide(splat);
    this.painter.flush(sprite);
    this.sprites.forgetErased();
  }
}
