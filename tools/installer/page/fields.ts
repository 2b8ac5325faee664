/** The form for a board, but for its switches. */
import { type Board, CONTROLLERS, EXPANDERS } from "../../../hal/board/board";
import { element } from "../../../hal/hosts/web/dom";
import { BOARD, DRIVER, I2S, SPI } from "../../board/connections";
import { MARQUEE_ORDERS } from "../../board/schema";
import { type Change, type Form, hint, numberIn, type Option, optionsOf, row } from "./form";
import { switchFields } from "./switch-fields";

const PANEL = [...BOARD, "panel"];
const AUDIO = ["defines", "audioOut"];
const ON_LEVELS: Option[] = [
  ["high", undefined],
  ["low", "low"],
];

export function boardFields(form: Form): Node[] {
  return [
    form.section("chip", "Name and chip", ...chipFields(form)),
    form.section("panel", "Panel", ...panelFields(form)),
    form.section("switches", "Buttons and switches", ...switchFields(form)),
    form.section("inputs", "Expander, Nunchuk and spinner", ...inputFields(form)),
    form.section("sound", "Sound", ...soundFields(form)),
    form.section("outputs", "Lamps, counter and marquee", ...outputFields(form)),
  ];
}

/** The usual choice is written as no key at all. */
function shown(form: Form, path: PropertyKey[], usual: unknown): unknown {
  const value = form.boards.get(path);
  return value === usual ? undefined : value;
}

function chipFields(form: Form): Node[] {
  const chip = [...BOARD, "chip"];
  const flashMode = [...BOARD, "flashMode"];
  const chips: Option[] = [
    ["ESP32", "esp32"],
    ["ESP32-S3", "esp32s3"],
  ];
  const modules: Option[] = [["not known", undefined], ...optionsOf(["wroom", "wrover", "pico", "none"])];
  const modes: Option[] = [
    ["QIO, as most are", undefined],
    ["DIO, if QIO does not start", "dio"],
  ];
  return [
    row(form.text("Name", [...BOARD, "name"]), form.text("Description", [...BOARD, "description"])),
    row(
      form.select("Chip", chip, chips, form.boards.get(chip), (it) => [
        [chip, it],
        [["build", "ESP32_SUBCLASS"], it],
      ]),
      form.select("Module", [...BOARD, "module"], modules),
      form.select("Flash mode", flashMode, modes, shown(form, flashMode, "qio")),
    ),
  ];
}

function panelFields(form: Form): Node[] {
  const controller = [...PANEL, "controller"];
  const backlightOn = [...PANEL, "backlightOn"];
  const controllers = Object.keys(CONTROLLERS).map((it): Option<string> => [it.toUpperCase(), it]);
  const orders = optionsOf(["rgb", "bgr"]);
  return [
    row(
      form.select("Controller", controller, controllers, form.boards.get(controller), (it) => fitPanel(form, it)),
      form.about(DRIVER, row(form.number("Width", [...DRIVER, "width"]), form.number("Height", [...DRIVER, "height"]))),
      form.select("Turned by", [...PANEL, "rotation"], optionsOf([0, 90, 180, 270])),
    ),
    hint("Give the GPIO that each of the panel's pins is wired to. Leave CS, RESET or LED empty if there is none."),
    row(
      form.number("MOSI", [...SPI, "mosi_pin"]),
      form.number("SCK", [...SPI, "sck_pin"]),
      form.number("DC", [...DRIVER, "dc_pin"]),
      form.number("CS", [...DRIVER, "cs_pin"]),
      form.number("RESET", [...DRIVER, "rst_pin"]),
      form.number("LED", [...PANEL, "backlightPin"]),
    ),
    form.section(
      "more of the panel",
      "More",
      hint("If the picture is backwards or miscoloured, step 5 puts it right with two questions."),
      row(
        form.checkbox("Mirrored", [...PANEL, "mirror"], true, false),
        form.checkbox("Inverted", [...PANEL, "invert"], true, false),
      ),
      row(
        form.select("Colour order", [...PANEL, "colourOrder"], orders),
        form.number("Column offset", [...DRIVER, "column_offset"]),
        form.number("Row offset", [...DRIVER, "row_offset"]),
        form.select("LED is lit by", backlightOn, ON_LEVELS, shown(form, backlightOn, "high")),
      ),
      row(
        form.select("SPI port", [...DRIVER, "spi_port"], optionsOf(["SPI2_HOST", "SPI3_HOST"])),
        form.select("SPI mode", [...DRIVER, "spi_mode"], optionsOf([0, 1, 2, 3])),
        form.text("Speed, in Hz", [...DRIVER, "hz"], numberIn),
        form.number("MISO", [...SPI, "miso_pin"]),
      ),
    ),
  ];
}

/** Another controller brings its own size, colours and start-up list, from its file in boards/common. */
function fitPanel({ boards }: Form, controller: string): Change[] {
  const common = controller === "ili9342" ? "ili9341" : controller;
  const include = ["devkit-ili9341/manifest", `common/${common}`].map((it) => `$(RUBBLE)/boards/${it}.json`);
  const { board, manifest } = boards.parse(JSON.stringify({ include }));
  const { width, height } = CONTROLLERS[controller as Board["panel"]["controller"]];
  const { invert, colourOrder } = board.panel;
  const unset = { column_offset: undefined, row_offset: undefined, registers_append: undefined };
  return [
    ...changesAt(PANEL, { controller, invert, colourOrder }),
    ...changesAt(DRIVER, { ...unset, width, height, registers: manifest.defines.ili9341.registers }),
  ];
}

function changesAt(path: PropertyKey[], values: object): Change[] {
  return Object.entries(values).map(([key, value]) => [[...path, key], value]);
}

function inputFields(form: Form): Node[] {
  const [expander, nunchuk, spinner] = ["expander", "nunchuk", "spinner"].map((it) => [...BOARD, it]);
  const i2c = (path: PropertyKey[]): Node[] => [
    form.number("SDA", [...path, "sda"]),
    form.number("SCL", [...path, "scl"]),
  ];
  return [
    form.optional("An I2C expander, for more buttons", expander, { chip: "mcp23017", address: 0x20 }, () => [
      form.select("Chip", [...expander, "chip"], optionsOf(EXPANDERS)),
      form.number("Address", [...expander, "address"]),
      ...i2c(expander),
    ]),
    form.optional("A Wii Nunchuk", nunchuk, {}, () => i2c(nunchuk)),
    form.optional("A spinner", spinner, { pulsesPerTurn: 600 }, () => [
      form.number("A", [...spinner, "a"]),
      form.number("B", [...spinner, "b"]),
      form.number("Pulses a turn", [...spinner, "pulsesPerTurn"]),
    ]),
  ];
}

/** As the files in boards/common have them. */
const SOUNDS = {
  None: {},
  "The DAC, on GPIO 25 and 26": { speaker: "dac", audioOut: { i2s: { DAC: 1 } } },
  "The DAC, on GPIO 25 alone": { speaker: "dac", audioOut: { i2s: { DAC: 1, DAC_CHANNEL: 2 } } },
  "The DAC, on GPIO 26 alone": { speaker: "dac", audioOut: { i2s: { DAC: 1, DAC_CHANNEL: 1 } } },
  "An I2S amplifier, such as a MAX98357A": {
    speaker: "i2s",
    audioOut: { volume_divider: 2, i2s: { slot: "I2S_STD_SLOT_BOTH" } },
  },
} as Record<string, { speaker?: string; audioOut?: { i2s: Record<string, unknown> } }>;

function soundFields(form: Form): Node[] {
  const path = [...BOARD, "speaker"];
  const speaker = form.boards.get(path);
  const channel = speaker === "dac" ? shown(form, [...I2S, "DAC_CHANNEL"], 3) : undefined;
  const chosen = Object.values(SOUNDS).find((it) => it.speaker === speaker && it.audioOut?.i2s.DAC_CHANNEL === channel);
  const pins = speaker === "i2s" ? { BCLK: "bck_pin", LRC: "lr_pin", DIN: "dataout_pin" } : {};
  return [
    form.about(
      AUDIO,
      row(
        form.select("Output", path, Object.entries(SOUNDS), chosen, (it) => [
          ...changesAt([...BOARD], { speaker: it.speaker, speakerPin: undefined }),
          [AUDIO, it.audioOut],
        ]),
        ...Object.entries(pins).map(([label, key]) => form.number(label, [...I2S, key])),
      ),
    ),
    outputField(form, "The amplifier has an enable pin", "amplifier"),
  ];
}

function outputField(form: Form, label: string, signal: string): Node {
  const path = [...BOARD, "outputs", signal];
  return form.optional(label, path, {}, () => [
    form.number("GPIO", [...path, "pin"]),
    form.select("On when", [...path, "on"], ON_LEVELS, shown(form, [...path, "on"], "high")),
  ]);
}

function outputFields(form: Form): Node[] {
  const [marquee, fixed] = ["marquee", "fixedPins"].map((it) => [...BOARD, it]);
  const fixedPins = (form.boards.get(fixed) ?? []) as unknown[];
  return [
    outputField(form, "A lamp in the one-player start button", "start1Lamp"),
    outputField(form, "A lamp in the two-player start button", "start2Lamp"),
    outputField(form, "A coin counter", "coinCounter"),
    form.optional("A marquee of WS2812 lights", marquee, { pixels: 30, brightness: 20 }, () => [
      form.number("GPIO", [...marquee, "pin"]),
      form.number("Lights", [...marquee, "pixels"]),
      form.number("Brightness, %", [...marquee, "brightness"]),
      form.select(
        "Order",
        [...marquee, "order"],
        optionsOf(MARQUEE_ORDERS),
        form.boards.get([...marquee, "order"]) ?? "GRB",
      ),
    ]),
    ...fixedPins.map((_, at) =>
      row(
        form.number("Hold GPIO", [...fixed, at, "pin"]),
        form.select("At", [...fixed, at, "level"], optionsOf(["high", "low"])),
        form.button("Remove", [[...fixed, at], undefined]),
      ),
    ),
    element("p", "", form.button("Hold a pin at one level", [fixed, [...fixedPins, { level: "high" }]])),
  ];
}
