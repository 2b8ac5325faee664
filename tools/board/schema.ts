/** Every key that a board's manifest may hold. Those under `defines` are the SDK's own. */
import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import type { Board } from "../../hal/board";
import type { BoardPanel, Glass } from "../../hal/board-panel";
import { CONTROLS } from "../../hal/controls/wiring";
import type { Path } from "./entries";

/** A switch is one bit, below bit 31, of an integer. */
export const MAX_SWITCHES = 31;

const spellings = new Map([["include", "include"]]);

/** Keys may be typed in any case. The names of switches become lower case. */
export function spell(path: Path): Path {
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

function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  for (const key of keys) spellings.set(key.toLowerCase(), key);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => `unknown key ${JSON.stringify(key)}. ${suggest(key, keys)}`).join("\n")
        : "Write a section in { }.",
  });
}

/** One of some words, typed in any case. */
function word<const Word extends string>(...words: Word[]): z.ZodType<Word> {
  const lower = (typed: unknown): string => (typeof typed === "string" ? typed.toLowerCase() : "");
  return z.preprocess(
    (typed) => words.find((it) => lower(it) === lower(typed)) ?? typed,
    z.literal(words, { error: ({ input }) => suggest(lower(input), words) }),
  );
}

function number<const Value extends number>(...values: Value[]): z.ZodType<Value> {
  return z.literal(values, `Use one of: ${values.join(", ")}.`);
}

function between(least: number, most: number): z.ZodType<number> {
  return z.int(`Write a whole number from ${least} to ${most}, with no quotes.`).min(least).max(most);
}

function text(most: number): z.ZodType<string> {
  return z
    .string(`Write one line of 1 to ${most} characters, in quotes.`)
    .max(most)
    .regex(/^[^\p{Cc}\p{Cs}\uFFFE\uFFFF]+$/u);
}

function list<Item>(item: z.ZodType<Item>, least: number, most: number): z.ZodType<Item[]> {
  return z.array(item, `Write a list in [ ] of ${least} to ${most} items.`).min(least).max(most);
}

const pin = z.int("Write the GPIO's number with no quotes, or leave the key out if nothing is connected.").min(0);
const flag = z.boolean("Write true or false, with no quotes.");
const chip = word("esp32", "esp32s3");
const control = word(...CONTROLS);
const switchName = z
  .string()
  .toLowerCase()
  .regex(/^[ -~]{1,20}$/, "Name a switch with 1 to 20 ASCII characters.");
const registers = list(z.string("Write a line of bytes, in quotes."), 1, 64);

const board = section({
  name: text(60),
  description: text(120).default(""),
  chip,
  panel: section({
    controller: word("ili9341", "ili9342", "st7789", "st7796"),
    rotation: number(0, 90, 180, 270),
    mirror: flag,
    invert: flag,
    colourOrder: word("rgb", "bgr"),
    backlightPin: pin.optional(),
    backlightOn: word("high", "low").optional(),
  }),
  expander: section({
    chip: word("mcp23017", "mcp23008"),
    address: between(0x20, 0x27),
    sda: pin,
    scl: pin,
  }).optional(),
  switches: z
    .record(
      switchName,
      section({
        pin: pin.optional(),
        expanderPin: between(0, 15).optional(),
        controls: list(control, 1, 3).optional(),
        to: word("ground", "3v3").optional(),
        pull: word("internal", "external").optional(),
      }),
      { error: (issue) => (issue.code === "invalid_key" ? issue.issues[0].message : "Write a section in { }.") },
    )
    .refine((it) => Object.keys(it).length <= MAX_SWITCHES, `A board may have ${MAX_SWITCHES} switches.`),
  chords: list(
    section({ switches: list(switchName, 2, 4), control, holdMs: between(0, 10_000).optional() }),
    0,
    16,
  ).optional(),
  speaker: word("dac", "i2s").optional(),
  speakerPin: number(25, 26).optional(),
  builtIn: list(word("panel", "speaker", "switches"), 0, 3).optional(),
  notes: list(text(300), 0, 8).optional(),
}) satisfies z.ZodType<Omit<Board, "panel"> & { panel: Omit<BoardPanel, keyof Glass> }>;

const defines = section({
  spi: section({ mosi_pin: pin, sck_pin: pin, miso_pin: pin.optional() }),
  ili9341: section({
    width: between(135, 480),
    height: between(135, 480),
    column_offset: between(0, 345).optional(),
    row_offset: between(0, 345).optional(),
    hz: between(1, 80_000_000),
    spi_port: word("SPI2_HOST", "SPI3_HOST"),
    spi_mode: number(0, 1, 2, 3).optional(),
    cs_pin: pin.optional(),
    dc_pin: pin,
    rst_pin: pin.optional(),
    backlight_pin: z.never("Move it to config.board.panel.backlightPin, so that Rubble can dim it.").optional(),
    registers: registers.optional(),
    registers_append: registers.optional(),
  }),
  audioOut: section({
    volume_divider: between(1, 256).optional(),
    i2s: section({
      DAC: number(0, 1).optional(),
      bck_pin: pin.optional(),
      lr_pin: pin.optional(),
      dataout_pin: pin.optional(),
      slot: word("I2S_STD_SLOT_LEFT", "I2S_STD_SLOT_RIGHT", "I2S_STD_SLOT_BOTH").optional(),
    }),
  }).optional(),
});

export const manifestSchema = section({
  build: section({ SUBPLATFORM: text(60).optional(), ESP32_SUBCLASS: chip.optional() }).optional(),
  config: section({ board }),
  defines,
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Defines = Manifest["defines"];
