/** The looks and sounds that are declared as files load: the firmware's, and each game's that is loaded apart. */
import type { Assets, GameDeclaration } from "./declaration";
import type { Look } from "./look";
import type { Sound } from "./sound";

/** Looks, or sounds. */
class Declared<T extends { readonly name: string }> {
  readonly all: T[] = [];

  constructor(private readonly sort: string) {
    Object.freeze(this);
  }

  add(it: T): T {
    if (Object.isFrozen(this.all)) {
      throw new Error(`The ${this.sort} "${it.name}" is declared too late. Declare it at the top level of its file.`);
    }
    if (this.all.some(({ name }) => name === it.name)) {
      throw new Error(`There are two ${this.sort}s named "${it.name}". Rename yours.`);
    }
    this.all.push(it);
    return it;
  }

  /** Takes no more. They are in order of name, since each host and the baker load the files in an order of their own. */
  close(): readonly T[] {
    return Object.freeze([...Object.freeze(this.all)].sort((a, b) => (a.name < b.name ? -1 : 1)));
  }
}

class Declarations {
  readonly looks = new Declared<Look>("look");
  readonly sounds = new Declared<Sound>("sound");

  constructor() {
    Object.freeze(this);
  }

  close(): Assets {
    return Object.freeze({ looks: this.looks.close(), sounds: this.sounds.close() });
  }
}

/** Those of the library, the cabinet and the built-in games. */
export const SHARED_ASSETS = new Declarations();

/** What changes as files load. It is in private fields because XS's linker warns of a `let`, or an object that is not frozen. */
class Declaring {
  #into = SHARED_ASSETS;
  #looksSoFar = 0;

  /** Where a declaration goes now. */
  get into(): Declarations {
    return this.#into;
  }

  switchTo(declarations: Declarations): void {
    this.#into = declarations;
  }

  /** Counts from 1, and starts over before a count times UNNUMBERED_GAP would outgrow an int32. */
  countLook(): number {
    return (this.#looksSoFar = (this.#looksSoFar & 0x1fff) + 1);
  }
}

export const declaring = Object.freeze(new Declaring());

/** Call it just before a game's files run, once "rubble" has loaded. What they declare is then the game's own. */
export function beginGame(): void {
  declaring.switchTo(new Declarations());
}

/** Call it when they have run, with what they export. Returns the game with its looks and sounds. */
export function endGame(game: GameDeclaration): GameDeclaration {
  const assets = declaring.into.close();
  declaring.switchTo(SHARED_ASSETS);
  return Object.freeze({ ...game, assets });
}

/** To XS `24 / 2` is a double, which would spread to every frame. A fraction is kept, for the baker to refuse. */
export function integer(value: number): number {
  return (value | 0) === value ? value | 0 : value;
}
