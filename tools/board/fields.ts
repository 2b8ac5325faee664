/** The kinds of value in a board's manifest, each with what to say when it is wrong. */
import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";

const spellings = new Map([["include", "include"]]);

/** Keys may be typed in any case. The names of switches become lower case. */
export function spell(path: readonly PropertyKey[]): readonly PropertyKey[] {
  return path.map((key, at) => {
    if (typeof key !== "string") return key;
    const isSwitchName = String(path[at - 1]).toLowerCase() === "switches";
    return isSwitchName ? key.toLowerCase() : (spellings.get(key.toLowerCase()) ?? key);
  });
}

/** The likely meaning of a mistyped word, or else all the choices. */
export function suggest(word: string, choices: readonly string[]): string {
  const nearest = closest(word, choices);
  const isNear = nearest !== undefined && distance(word.toLowerCase(), nearest.toLowerCase()) <= 1 + word.length / 4;
  return isNear ? `Did you mean "${nearest}"?` : `Use one of: ${choices.join(", ")}.`;
}

export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  for (const key of keys) spellings.set(key.toLowerCase(), key);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => `unknown key ${JSON.stringify(key)}. ${explainKey(key, keys)}`).join("\n")
        : "Write a section in { }.",
  });
}

/** The keys that the SDK and other libraries have for a panel on a parallel bus. */
const PARALLEL_KEYS = /^(bus|parallel|\w+p8|(data\d+|d\d|pclk|wr|write|read)_pin)$/i;

function explainKey(key: string, keys: readonly string[]): string {
  return PARALLEL_KEYS.test(key)
    ? "A parallel panel is not supported: Rubble drives panels by SPI."
    : suggest(key, keys);
}

/** One of some words, typed in any case. */
export function word<const Word extends string>(...words: Word[]): z.ZodType<Word> {
  return oneOf(words, suggest);
}

/** The part number of one of the chips that Rubble supports. */
export function part<const Word extends string>(...words: Word[]): z.ZodType<Word> {
  return oneOf(words, explainPart);
}

function oneOf<Word extends string>(words: Word[], advise: typeof suggest): z.ZodType<Word> {
  const lower = (typed: unknown): string => (typeof typed === "string" ? typed.toLowerCase() : "");
  return z.preprocess(
    (typed) => words.find((it) => lower(it) === lower(typed)) ?? typed,
    z.literal(words, { error: ({ input }) => advise(lower(input), words) }),
  );
}

export function number<const Value extends number>(...values: Value[]): z.ZodType<Value> {
  return z.literal(values, `Use one of: ${values.join(", ")}.`);
}

/**
 * While a form is being filled in, a `standIn` takes the place of a wrong number or text, so that the rest of the board
 * can be checked and drawn. No file can hold NaN.
 */
export function whole(advice: string, least = 0, most = Infinity): z.ZodType<number> {
  const isRight = (it: unknown): boolean => Number.isInteger(it) && Number(it) >= least && Number(it) <= most;
  return z.custom<number>((it) => isRight(it) || Number.isNaN(it), { error: advice, params: { standIn: NaN } });
}

export function between(least: number, most: number): z.ZodType<number> {
  return whole(`Write a whole number from ${least} to ${most}.`, least, most);
}

export function text(most: number): z.ZodType<string> {
  const isRight = (it: unknown): boolean =>
    typeof it === "string" && it.length <= most && /^[^\p{Cc}\p{Cs}\uFFFE\uFFFF]+$/u.test(it);
  return z.custom<string>(isRight, { error: `Write a line of 1 to ${most} characters.`, params: { standIn: "?" } });
}

export function list<Item>(item: z.ZodType<Item>, least: number, most: number): z.ZodType<readonly Item[]> {
  return z.array(item, `Write a list in [ ] of ${least} to ${most} items.`).min(least).max(most);
}

/** Parts that builders own and Rubble cannot use. A part's number is rarely a slip, however near it is to one of ours. */
const REASONS: readonly (readonly [RegExp, string])[] = [
  [/^ili9481/, "it turns its picture by other bits of its registers than the rest do"],
  [/^(st7735|ili9163|ili9225|gc9107|ssd13[35]1)/, "its panels are smaller than 240 x 135"],
  [/^(ssd130|sh110)/, "its panels have one colour, and are smaller than 240 x 135"],
  [/^gc9a01/, "its panels are round, and the score and the menu need the corners"],
  [/^(st7701|st7262|nv3041|rm67162|axs15231)/, "its panels take pixels on an RGB or quad SPI bus, not on plain SPI"],
  [/^esp32(s2|c\d|h\d)/, "it has one core, and Rubble draws on a second"],
  [/^mcp23s/, "it is on SPI, and Rubble reads expanders on I2C"],
];

/** What to tell someone who wrote `typed` where one of the `supported` parts belongs. */
function explainPart(typed: string, supported: readonly string[]): string {
  const part = typed.toLowerCase().replace(/[^a-z\d]/g, "");
  const sorted = (word: string): string => [...word].sort().join("");
  // The same characters in another order, or with a maker's suffix, as in ST7789V.
  const meant = supported.find((it) => sorted(it) === sorted(part) || it === part.replace(/[a-z]+$/, ""));
  if (meant) return `Did you mean "${meant}"?`;
  const reason = REASONS.find(([pattern]) => pattern.test(part))?.[1];
  return `That part is not supported${reason ? `: ${reason}` : ""}. Rubble supports ${supported.join(", ")}.`;
}
