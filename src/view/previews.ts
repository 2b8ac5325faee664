import { Chain } from "../core/chain";
import type { Solid } from "../core/solid";
import { PLACED } from "./sprite";
import type { Sprites } from "./sprites";

interface Note {
  next: Note | undefined;
  readonly thing: Solid;
  /** The one in which it is to arrive. */
  readonly drift: number;
}

/** Solids that have been announced. Each is shown at once, and keeps its sprite when it arrives. */
export class Previews {
  readonly notes = new Chain<Note>();

  constructor(private readonly sprites: Sprites) {}

  add(solid: Solid, drift: number): void {
    this.sprites.hide(solid);
    this.notes.append({ next: undefined, thing: solid, drift });
  }

  update(now: number): void {
    let before: Note | undefined, solid: Solid;
    for (let note = this.notes.first; note; note = note.next) {
      solid = note.thing;
      if (note.drift > now) {
        if (!solid.sprite) this.sprites.show(solid, note.drift - now);
        before = note;
        continue;
      }
      // One that never came, or cannot step and so must be followed.
      if (!solid.roster || solid.sprite?.state === PLACED) this.sprites.hide(solid);
      this.notes.remove(note, before);
    }
  }

  hideAll(): void {
    for (let note = this.notes.first; note; note = note.next) this.sprites.hide(note.thing);
    this.notes.clear();
  }
}
