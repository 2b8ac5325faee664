/** Parts that builders own and Rubble cannot use. A part's number is rarely a slip, however near it is to one of ours. */

const REASONS: readonly (readonly [RegExp, string])[] = [
  [/^ili948[18]/, "on SPI it takes only 18-bit pixels, and the SDK's driver sends 16"],
  [/^ili9486/, "on SPI it takes only 18-bit pixels, and the modules that hide this want 16-bit commands"],
  [/^(st7735|ili9163|ili9225|gc9107|ssd13[35]1)/, "its panels are smaller than 240 x 135"],
  [/^(ssd130|sh110)/, "its panels have one colour, and are smaller than 240 x 135"],
  [/^gc9a01/, "its panels are round, and the score and the menu need the corners"],
  [/^(st7701|st7262|nv3041|rm67162|axs15231)/, "its panels take pixels on an RGB or quad SPI bus, not on plain SPI"],
  [/^esp32(s2|c\d|h\d)/, "it has one core, and Rubble draws on a second"],
  [/^mcp23s/, "it is on SPI, and Rubble reads expanders on I2C"],
];

/** What to tell someone who wrote `typed` where one of the `supported` parts belongs. */
export function explainPart(typed: string, supported: readonly string[]): string {
  const part = typed.toLowerCase().replace(/[^a-z\d]/g, "");
  const sorted = (word: string): string => [...word].sort().join("");
  // The same characters in another order, or with a maker's suffix, as in ST7789V.
  const meant = supported.find((it) => sorted(it) === sorted(part) || it === part.replace(/[a-z]+$/, ""));
  if (meant) return `Did you mean "${meant}"?`;
  const reason = REASONS.find(([pattern]) => pattern.test(part))?.[1];
  return `That part is not supported${reason ? `: ${reason}` : ""}. Rubble supports ${supported.join(", ")}.`;
}
