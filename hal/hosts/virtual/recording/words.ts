/** The words that a recording's lines are made of, and the complaint when one is wrong. */

const WHOLE_NUMBER = /^[-+]?\d+$/;

/** A switch's name as one word. A board may name a switch with any ASCII, so some is escaped, as in a URL. */
export function wordOf(name: string): string {
  return name.replace(/[ #%]/g, encodeURIComponent);
}

export function nameIn(word: string): string {
  return word.toLowerCase().replace(/%2[035]/g, decodeURIComponent);
}

export function numberIn(word: string | undefined, what: string, least: number, most: number): number {
  if (word !== undefined && WHOLE_NUMBER.test(word) && +word >= least && +word <= most) return +word || 0;
  throw expected(`${what}, a whole number from ${least} to ${most}`, word);
}

export function expected(what: string, found: string | undefined): RangeError {
  return new RangeError(`Expected ${what}, but found ${found ? `"${excerpt(found)}"` : "nothing"}.`);
}

/** The user's text, short and safe to print on a terminal. */
export function excerpt(text: string): string {
  const start = text.slice(0, 40).replace(/\p{C}/gu, "?");
  return text.length > 40 ? `${start}...` : start;
}
