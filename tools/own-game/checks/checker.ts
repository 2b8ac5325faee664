import { moduleForImage } from "../device";
import { Mistakes, mistakesOf } from "../mistake";
import { floatsIn } from "./floats";
import { Source } from "./source";
import { stateIn } from "./state";
import { tryOut } from "./trial";
import { typeErrorsIn } from "./types";

/** Finds a game's mistakes, by reading it and by playing it. A second check reads again only what has changed. */
export class Checker {
  private source: Source | undefined;

  constructor(private readonly entry: string) {}

  /** Throws Mistakes, or returns the files that it read. */
  async check(): Promise<string[]> {
    const forImage = await mistakesOf(moduleForImage(this.entry));
    const source = (this.source = new Source(this.entry, this.source));
    const typeErrors = typeErrorsIn(source);
    if (typeErrors.length > 0) throw new Mistakes(typeErrors);

    const read = [...floatsIn(source), ...stateIn(source), ...forImage];
    const all = [...read, ...(await mistakesOf(tryOut(this.entry)))];
    if (all.length > 0) throw new Mistakes(all);
    return source.files.map(({ fileName }) => fileName);
  }
}
