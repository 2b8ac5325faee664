import { relative } from "node:path";
import { UserError } from "../user-error";

/** Something wrong with a game, and its cure. */
export interface Mistake {
  readonly text: string;
  /** Absolute. */
  readonly file?: string;
  /** From 1. */
  readonly line?: number;
}

/** Past this many, most only follow from the first. */
const MOST_SHOWN = 12;

export class Mistakes extends UserError {
  constructor(readonly all: readonly Mistake[]) {
    const lines = describe(all);
    super(lines.length === 1 ? lines[0] : ["the game has mistakes.", ...lines].join("\n"));
  }
}

/** One text for each, as a compiler would give it: file, line and cause. */
export function describe(mistakes: readonly Mistake[]): string[] {
  const texts = [...new Set(mistakes.map(({ file, line, text }) => `${placeOf(file, line)}${text}`))];
  const more = texts.length - MOST_SHOWN;
  return more > 0 ? [...texts.slice(0, MOST_SHOWN), `There are ${more} more.`] : texts;
}

function placeOf(file?: string, line?: number): string {
  if (!file) return "";
  const near = relative(process.cwd(), file);
  return `${near.length < file.length ? near : file}${line ? `:${line}` : ""}: `;
}

/** The mistakes that some work throws. Whatever else stops it, such as a file that goes in mid-build, is one too. */
export async function mistakesOf(work: Promise<unknown>): Promise<readonly Mistake[]> {
  try {
    await work;
    return [];
  } catch (error) {
    return error instanceof Mistakes ? error.all : [{ text: (error as Error).message }];
  }
}
