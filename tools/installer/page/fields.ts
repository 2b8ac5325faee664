/** The form for a board, but for its switches. */
import { type Board, CONTROLLERS, EXPANDERS } from "../../../hal/board/board";
import { EXPANDER_CHIPS } from "../../board/chips";
import { PANEL_PINS } from "../../board/connections";
import { BOARD, DRIVER, I2S } from "../../board/finding";
import { type Manifest, MARQUEE_ORDERS } from "../../board/schema";
import { hex } from "../../board/start-up";
import { type Change, changesAt } from "../boards";
import { freshExpander } from "../buttons";
import { type Form, hint, numberIn, optionsOf, row } from "./form";
import { switchFields } from "./switch-fields";

const PANEL = [...BOARD, "panel"];
const AUDIO = ["defines", "audioOut"];
const LEVELS = optionsOf(["high", "low"]);

const inCapitals = (word: string): string => word.toUpperCase();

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

function chipFields(form: Form): Node[] {
  const chip = [...BOARD, "chip"];
  const chips = Object.entries({ ESP32: "esp32", "ESP32-S3": "esp32s3" });
  const modules = optionsOf([undefined, "wroom", "wrover", "pico", "none"], (it) => it?.toUpperCase() ?? "not known");
  const modes = Object.entries({ "QIO, as most are": "qio", "DIO, if QIO does not start": "dio" });
  return [
    row(form.text("Name", [...BOARD, "name"]), form.text("Description", [...BOARD, "description"])),
    row(
      form.select("Chip", chip, chips, form.boards.get(chip), (it) =>
        form.boards.set([chip, it], [["build", "ESP32_SUBCLASS"], it]),
      ),
      form.select("Module", [...BOARD, "module"], modules),
      form.select("Flash mode", [...BOARD, "flashMode"], modes),
    ),
  ];
}

function panelFields(form: Form): Node[] {
  const controller = [...PANEL, "controller"];
  const controllers = optionsOf(Object.keys(CONTROLLERS), inCapitals);
  return [
    row(
      form.choice("Controller", controller, controllers, `${form.boards.get(controller)}`, (it) => fitPanel(form, it)),
      form.about(DRIVER, row(form.number("Width", [...DRIVER, "width"]), form.number("Height", [...DRIVER, "height"]))),
      form.select("Rotation", [...PANEL, "rotation"], optionsOf([0, 90, 180, 270])),
    ),
    hint("Give the GPIO that each of the panel's pins is wired to. Leave CS, RESET or LED empty if there is none."),
    row(...["MOSI", "SCK", "DC", "CS", "RESET", "LED"].map((pin) => form.number(pin, PANEL_PINS[pin]))),
    form.section(
      "more of the panel",
      "More",
      hint("If the picture is backwards or miscoloured, step 5 puts it right with two questions."),
      row(
        form.checkbox("Mirrored", [...PANEL, "mirror"], true, false),
        form.checkbox("Inverted", [...PANEL, "invert"], true, false),
      ),
      row(
        form.select("Colour order", [...PANEL, "colourOrder"], optionsOf(["rgb", "bgr"], inCapitals)),
        form.number("Column offset", [...DRIVER, "column_offset"]),
        form.number("Row offset", [...DRIVER, "row_offset"]),
        form.select("LED is lit by", [...PANEL, "backlightOn"], LEVELS),
      ),
      row(
        form.select("SPI port", [...DRIVER, "spi_port"], Object.entries({ SPI2: "SPI2_HOST", SPI3: "SPI3_HOST" })),
        form.select("SPI mode", [...DRIVER, "spi_mode"], optionsOf([0, 1, 2, 3])),
        form.text("Speed, in Hz", [...DRIVER, "hz"], numberIn),
        form.number("MISO", PANEL_PINS.MISO),
      ),
    ),
  ];
}

/** Another controller brings its own colours and start-up list, from boards/common. Small glass keeps its size and its offsets. */
function fitPanel(form: Form, controller: string): Change[] {
  const common = controller === "ili9342" ? "ili9341" : controller;
  const { board, manifest } = form.boards.including("devkit-ili9341/manifest", `common/${common}`);
  const glass = form.boards.get(DRIVER) as Record<string, unknown>;
  const isWhole = Object.values(CONTROLLERS).some((it) => it.width === glass.width && it.height === glass.height);
  const { width, height } = isWhole ? CONTROLLERS[controller as Board["panel"]["controller"]] : glass;
  const description = form.boards.get([...BOARD, "description"]) as string | undefined;
  return [
    ...changesAt(PANEL, { controller, invert: board.panel.invert, colourOrder: board.panel.colourOrder }),
    ...changesAt(DRIVER, { width, height, registers: manifest.defines.ili9341.registers, registers_append: undefined }),
    [[...BOARD, "description"], description?.replace(/\b(ILI|ST)\d{4}\b/, inCapitals(controller))],
  ];
}

function inputFields(form: Form): Node[] {
  const { loaded } = form.boards;
  const [expander, nunchuk, spinner] = ["expander", "nunchuk", "spinner"].map((it) => [...BOARD, it]);
  const i2c = (path: string[]): Node[] => ["sda", "scl"].map((key) => form.number(inCapitals(key), [...path, key]));
  const { addresses } = EXPANDER_CHIPS[loaded?.board.expander?.chip ?? "mcp23017"];
  const fresh = loaded?.board.expander ?? (loaded && freshExpander(loaded));
  return [
    form.optional("An I2C expander, for more buttons", expander, fresh ?? { chip: "mcp23017" }, () => [
      form.select("Chip", [...expander, "chip"], optionsOf(EXPANDERS, inCapitals)),
      form.select("Address", [...expander, "address"], optionsOf(addresses, hex)),
      ...i2c(expander),
    ]),
    form.optional("A Wii Nunchuk", nunchuk, { sda: fresh?.sda, scl: fresh?.scl }, () => i2c(nunchuk)),
    form.optional("A spinner", spinner, { pulsesPerTurn: 600 }, () => [
      form.number("A", [...spinner, "a"]),
      form.number("B", [...spinner, "b"]),
      form.number("Pulses a turn", [...spinner, "pulsesPerTurn"]),
    ]),
  ];
}

/** As the files in boards/common have them. */
const SOUNDS: Record<string, { speaker?: string; audioOut?: Manifest["defines"]["audioOut"] }> = {
  None: {},
  "The DAC, on GPIO 25 and 26": { speaker: "dac", audioOut: { i2s: { DAC: 1, DAC_CHANNEL: 3 } } },
  "The DAC, on GPIO 25 alone": { speaker: "dac", audioOut: { i2s: { DAC: 1, DAC_CHANNEL: 2 } } },
  "The DAC, on GPIO 26 alone": { speaker: "dac", audioOut: { i2s: { DAC: 1, DAC_CHANNEL: 1 } } },
  "An I2S amplifier, such as a MAX98357A": {
    speaker: "i2s",
    audioOut: { volume_divider: 2, i2s: { slot: "I2S_STD_SLOT_BOTH" } },
  },
};

function soundFields(form: Form): Node[] {
  const path = [...BOARD, "speaker"];
  const speaker = form.boards.get(path);
  const channel = speaker === "dac" ? (form.boards.get([...I2S, "DAC_CHANNEL"]) ?? 3) : undefined;
  const names = Object.keys(SOUNDS);
  const chosen = names.find((it) => SOUNDS[it].speaker === speaker && SOUNDS[it].audioOut?.i2s.DAC_CHANNEL === channel);
  const output = form.choice("Output", path, optionsOf(names), chosen ?? "", (it) => [
    ...changesAt(BOARD, { speaker: SOUNDS[it].speaker, speakerPin: undefined }),
    [AUDIO, SOUNDS[it].audioOut],
  ]);
  const pins = speaker === "i2s" ? Object.entries({ BCLK: "bck_pin", LRC: "lr_pin", DIN: "dataout_pin" }) : [];
  return [
    form.about(AUDIO, row(output, ...pins.map(([label, key]) => form.number(label, [...I2S, key])))),
    outputField(form, "The amplifier has an ENABLE pin", "amplifier"),
  ];
}

function outputField(form: Form, label: string, signal: string): Node {
  const path = [...BOARD, "outputs", signal];
  return form.optional(label, path, {}, () => [
    form.number("GPIO", [...path, "pin"]),
    form.select("On when", [...path, "on"], LEVELS),
  ]);
}

function outputFields(form: Form): Node[] {
  const [marquee, fixed] = ["marquee", "fixedPins"].map((it) => [...BOARD, it]);
  const fixedPins = (form.boards.get(fixed) ?? []) as unknown[];
  return [
    outputField(form, "A start 1 lamp", "start1Lamp"),
    outputField(form, "A start 2 lamp", "start2Lamp"),
    outputField(form, "A coin counter", "coinCounter"),
    form.optional("A marquee of WS2812 lights", marquee, { pixels: 30, brightness: 20 }, () => [
      form.number("DIN", [...marquee, "pin"]),
      form.number("Lights", [...marquee, "pixels"]),
      form.number("Brightness, %", [...marquee, "brightness"]),
      form.select("Order", [...marquee, "order"], optionsOf(MARQUEE_ORDERS)),
    ]),
    ...fixedPins.map((_, at) => {
      const [pin, level] = [
        form.number("Hold GPIO", [...fixed, at, "pin"]),
        form.select("At", [...fixed, at, "level"], LEVELS),
      ];
      return row(pin, level, form.button("Remove", [...fixed, at]));
    }),
    row(
      form.button("Hold a pin at one level", fixed, () => form.boards.set([fixed, [...fixedPins, { level: "high" }]])),
    ),
  ];
}
