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
    let before: Note | undefined;
    for (let note = this.notes.first; note; note = note.next) {
      const solid = note.thing;
      if (note.drift > now && (solid.sprite || this.show(solid, note.drift - now))) before = note;
      else {
        if (!solid.roster) this.sprites.hide(solid);
        this.notes.remove(note, before);
      }
    }
  }

  hideAll(): void {
    this.sprites.hideAll(this.notes);
  }

  /** Only a white stepper can do without the mix: any other sprite must be followed, or ordered by its birth. */
  private show(solid: Solid, early: number): boolean {
    const sprite = this.sprites.show(solid, early);
    return sprite.state !== ~PLACED && sprite.depth === 0;
  }
}
