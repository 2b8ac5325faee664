/** Every key that a board's manifest may hold. Those under `defines` are the SDK's own. */
import { z } from "zod";
import { CONTROLLERS, EXPANDERS, isPanelSize, isSwitchName, LIMITS, PANEL_SIZES } from "../../hal/board/board";
import { CONTROLS } from "../../hal/input/wiring";
import { between, list, number, part, section, text, whole, word } from "./fields";

export const NUNCHUK_PARTS = ["left", "right", "up", "down", "c", "z"] as const;
export const MARQUEE_ORDERS = [...orders("GRB"), ...orders("GRBW")];

function orders(colours: string): string[] {
  return colours ? [...colours].flatMap((it) => orders(colours.replace(it, "")).map((rest) => it + rest)) : [""];
}

const pin = whole("Write the number of a GPIO, or leave it out if nothing is connected.");
const flag = z.boolean("Write true or false, with no quotes.");
const level = word("high", "low");
const percent = between(0, 100);
/** `on` is the level that turns it on, which is high by default. */
const output = section({ pin, on: level.optional() }).optional();
const SIZES = `Rubble draws on panels ${PANEL_SIZES}.`;
const side = whole(SIZES);
const chip = part("esp32", "esp32s3");
const control = word(...CONTROLS);
const switchName = z
  .string()
  .toLowerCase()
  .refine(isSwitchName, `Name a switch with 1 to ${LIMITS.switchNameLength} ASCII characters.`);
const connectorPin = z.union([pin, text(14)], "Write the number of a GPIO, or a name such as GND.");
const registers = list(z.string("Write a line of bytes, in quotes."), 1, 64);

/** Anything that is either on or off. It has exactly one of `pin`, `expanderPin`, `analogPin` and `nunchuk`. */
const boardSwitch = section({
  pin: pin.optional(),
  expanderPin: between(0, 15).optional(),
  /** An axis of an analogue stick, or a resistor ladder. Several switches share it, each with its own `range`. */
  analogPin: pin.optional(),
  range: z.tuple([percent, percent], "Write [from, to], in per cent of full scale.").readonly().optional(),
  nunchuk: word(...NUNCHUK_PARTS).optional(),
  /** By default, a switch works the control that it is named after. */
  controls: list(control, 1, 3).optional(),
  /** Where the closed switch connects its pin. The default is ground. */
  to: word("ground", "3v3").optional(),
  /** The resistor that holds the pin while the switch is open. The default is the chip's own. */
  pull: word("internal", "external").optional(),
  normallyClosed: flag.optional(),
  /** A coin switch that is a button pays once a press, however long that is held. */
  pushButton: flag.optional(),
});

/** What the maker of a ready-made board has done with the chip's pins. */
const readyMade = section({
  connectors: list(section({ name: text(14), pins: list(connectorPin, 1, 40) }), 0, 8),
  /** The GPIOs of the board's own buttons. */
  buttons: list(pin, 0, 16).optional(),
  /** The board's parts that Rubble does not use. */
  parts: list(section({ name: text(20), pins: list(pin, 1, 16) }), 0, 16).optional(),
  /** The best place for an expander or a Nunchuk. */
  i2c: section({ sda: pin, scl: pin }).optional(),
});

const board = section({
  name: text(60),
  description: text(120).optional(),
  chip,
  /** It decides whether an ESP32's GPIO 16 and 17 are free. "none" is a bare chip on the board. */
  module: word("wroom", "wrover", "pico", "none").optional(),
  /** The chip reads its flash on four wires, which is the default, or on two. */
  flashMode: word("qio", "dio").optional(),
  panel: section({
    controller: part(...(Object.keys(CONTROLLERS) as (keyof typeof CONTROLLERS)[])),
    /** Degrees clockwise. */
    rotation: number(0, 90, 180, 270),
    mirror: flag,
    invert: flag,
    colourOrder: word("rgb", "bgr"),
    backlightPin: pin.optional(),
    backlightOn: level.optional(),
  }),
  expander: section({ chip: part(...EXPANDERS), address: between(0, 0x7f), sda: pin, scl: pin }).optional(),
  nunchuk: section({ sda: pin, scl: pin }).optional(),
  /** A quadrature encoder. `pulsesPerTurn` is that of one output, and each pulse is four counts. */
  spinner: section({ a: pin, b: pin, pulsesPerTurn: between(6, 2500) }).optional(),
  switches: z
    .record(switchName, boardSwitch, {
      error: (issue) => (issue.code === "invalid_key" ? issue.issues[0].message : "Write a section in { }."),
    })
    .refine((it) => Object.keys(it).length <= LIMITS.switches, `A board may have ${LIMITS.switches} switches.`),
  chords: list(
    section({ switches: list(switchName, 2, 4), control, holdMs: between(0, LIMITS.chordHoldMs).optional() }),
    0,
    LIMITS.chords,
  ).optional(),
  outputs: section({ start1Lamp: output, start2Lamp: output, coinCounter: output, amplifier: output }).optional(),
  /** These hold one level from start-up, as a chip select or a power switch may need. */
  fixedPins: list(section({ pin, level }), 0, 8).optional(),
  /** A strip of WS2812 lights. `brightness` is a cap in per cent, and `order` is GRB by default. */
  marquee: section({
    pin,
    pixels: between(1, LIMITS.marqueePixels),
    brightness: between(1, 100).optional(),
    order: word(...MARQUEE_ORDERS).optional(),
  }).optional(),
  speaker: word("dac", "i2s").optional(),
  /** The DAC pin that the amplifier is on. The default is the first that the DAC drives. */
  speakerPin: number(25, 26).optional(),
  /** The parts that come on the board and need no wires. */
  builtIn: list(word("panel", "speaker", "switches"), 0, 3).optional(),
  readyMade: readyMade.optional(),
  notes: list(text(300), 0, 8).optional(),
});

const defines = section({
  spi: section({ mosi_pin: pin, sck_pin: pin, miso_pin: pin.optional() }),
  ili9341: section({
    width: side,
    height: side,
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
  }).refine((it) => isPanelSize(it) || Number.isNaN(it.width + it.height), {
    error: SIZES,
    path: ["width"],
    params: { standIn: NaN },
  }),
  audioOut: section({
    volume_divider: between(1, 256).optional(),
    i2s: section({
      DAC: number(0, 1).optional(),
      DAC_CHANNEL: number(1, 2, 3).optional(),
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
export type BoardSection = z.infer<typeof board>;
export type ReadyMade = z.infer<typeof readyMade>;
