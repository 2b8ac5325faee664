import type { Size } from "../../../hal/board/panel";
import { moduleForImage } from "../bundle";
import { Mistakes, mistakesOf } from "../mistake";
import { floatsIn } from "./floats";
import { Source } from "./source";
import { stateIn } from "./state";
import { tryOut } from "./trial";
import { typeErrorsIn } from "./types";

/** Finds the mistakes in some games, by reading and by playing them. A second check reads again only what has changed. */
export class Checker {
  private source: Source | undefined;

  /** `entries` has the game.ts of each. */
  constructor(
    private readonly entries: readonly string[],
    readonly panel: Size,
  ) {}

  /** Throws Mistakes, or returns the files that it read. */
  async check(): Promise<string[]> {
    const forImage = await mistakesOf(moduleForImage(this.entries));
    const source = (this.source = new Source(this.entries, this.source));
    const typeErrors = typeErrorsIn(source);
    if (typeErrors.length > 0) throw new Mistakes(typeErrors);

    const all = [...floatsIn(source), ...stateIn(source), ...forImage];
    for (const entry of this.entries) all.push(...(await mistakesOf(tryOut(entry))));
    if (all.length > 0) throw new Mistakes(all);
    return source.files.map(({ fileName }) => fileName);
  }
}
