/** Whether the panel can show the game. */
import { bitsPerPixel, type BoardPanel, isPanelSize, memoryOf } from "../../hal/board/board";
import { actualBusHz, REFERENCE_MHZ } from "../../hal/board/bus-model";
import { BOARD, DRIVER } from "./connections";
import { error, warning, type Finding, type Words } from "./finding";
import type { LoadedBoard } from "./parse";
import { hex, spelledOut } from "./start-up";

/** The clock that frames are budgeted for. The chip divides 80 MHz, so the next one down is a third slower. */
const BUS_HZ = REFERENCE_MHZ * 1e6;

const PIXEL_FORMAT = 0x3a;

/** The column and row offsets of the usual ST7789 modules whose glass is smaller than its memory. */
const USUAL_OFFSETS: Readonly<Record<string, readonly number[] | undefined>> = {
  "240 x 240": [0, 0],
  "240 x 280": [0, 20],
  "280 x 240": [20, 0],
  "172 x 320": [34, 0],
  "320 x 172": [0, 34],
  "170 x 320": [35, 0],
  "320 x 170": [0, 35],
  "135 x 240": [52, 40],
  "240 x 135": [40, 53],
};

export function* checkPanel(loaded: LoadedBoard): Generator<Finding> {
  if (isPanelSize(loaded.board.panel)) yield* [...checkGlass(loaded), ...checkOffsets(loaded)];
  yield* checkPower(loaded.board.panel);
  yield* checkBus(loaded.board.panel);
  yield* checkPixelFormat(loaded);
}

function* checkGlass({ board: { panel, builtIn } }: LoadedBoard): Generator<Finding> {
  const memory = memoryOf(panel);
  const holds = `the ${panel.controller.toUpperCase()}'s memory of ${memory.width} x ${memory.height}`;
  for (const [side, key, offset] of [
    ["width", "column_offset", panel.columnOffset],
    ["height", "row_offset", panel.rowOffset],
  ] as const) {
    const spare = memory[side] - panel[side];
    if (spare < 0)
      yield error([...DRIVER, side], `a ${side} of ${panel[side]} is past ${holds}.`, "Check the controller.");
    else if (offset > spare)
      yield error([...DRIVER, key], `an offset of ${offset} puts the picture past ${holds}.`, `Use ${spare} or less.`);
  }
  if (Math.max(memory.width, memory.height) === 480 && Math.max(panel.width, panel.height) < 480)
    yield warning(
      [...DRIVER, "width"],
      `${panel.width} x ${panel.height} fills only a corner of the usual ${panel.controller.toUpperCase()} panel.`,
      { file: `Include ${panel.controller}.json, which is 320 x 480.`, form: "That is 320 x 480." },
    );
  const isDrivenWide = panel.controller === "ili9341" && memory.width > memory.height && !memory.isSideways;
  if (isDrivenWide && !builtIn?.includes("panel"))
    yield warning(
      [...DRIVER, "width"],
      "at 320 x 240 the controller is driven as an ILI9342.",
      "If it is an ILI9341, make it 240 x 320 with a rotation of 90.",
    );
}

function* checkOffsets({ board: { panel }, manifest }: LoadedBoard): Generator<Finding> {
  const { column_offset, row_offset } = manifest.defines.ili9341;
  const memory = memoryOf(panel);
  // checkGlass has a likelier cause for small glass on the large controllers.
  if ((column_offset ?? row_offset) !== undefined || Math.max(memory.width, memory.height) === 480) return;
  const size = `${panel.width} x ${panel.height}`;
  const [column, row] = USUAL_OFFSETS[size] ?? [(memory.width - panel.width) >> 1, (memory.height - panel.height) >> 1];
  const orNone = "If the picture is right as it is, write 0 for both.";
  if (column > 0 || row > 0)
    yield warning(
      [...DRIVER, "width"],
      `glass of ${size} is smaller than its controller's memory and has no offsets, so part of the picture may be cut off.`,
      {
        file: `Try "column_offset": ${column}, "row_offset": ${row}. ${orNone}`,
        form: `Under More, try a column offset of ${column} and a row offset of ${row}. ${orNone}`,
      },
    );
}

/** M5Stack's later boards have this controller, with its supply, reset and backlight on a chip that Rubble does not drive. */
function* checkPower({ controller, bus, backlightPin }: BoardPanel): Generator<Finding> {
  if (controller === "ili9342" && bus.reset === undefined && backlightPin === undefined)
    yield warning(
      [...BOARD, "panel", "controller"],
      "an ILI9342 with no RESET or LED pin is usually behind a power chip, as on the M5Stack Core2 and CoreS3.",
      "Such a panel is not supported, and stays dark.",
    );
}

function* checkBus(panel: BoardPanel): Generator<Finding> {
  const { width, height, controller } = panel;
  const { cs, mode } = panel.bus;
  const hz = actualBusHz(panel.bus.hz);
  if (controller === "st7789" && cs === undefined && mode < 2)
    yield warning([...DRIVER, "spi_mode"], `an ST7789 with no CS pin usually stays blank in SPI mode ${mode}.`, {
      file: 'Set "spi_mode" to 2 or 3.',
      form: "Set the SPI mode, under More, to 2 or 3.",
    });
  const path = [...DRIVER, "hz"];
  const subject = `the panel's bus at ${Number((hz / 1e6).toPrecision(3))} MHz`;
  const screenMs = (at: number): number => Math.round((width * height * bitsPerPixel(panel) * 1000) / at);
  const setSpeed = (when: string): Words => ({
    file: `${when}, set "hz" to ${BUS_HZ} (40 MHz). "rubble bench --board" says what a speed costs.`,
    form: `${when}, set the speed, under More, to ${BUS_HZ}.`,
  });
  if (hz > BUS_HZ) yield warning(path, `${subject} leaves some panels blank.`, setSpeed("If so"));
  if (hz < BUS_HZ && isPanelSize(panel))
    yield warning(
      path,
      `${subject} takes ${screenMs(hz)} ms to send a whole screen, not ${screenMs(BUS_HZ)}, so a busy field may fall below 60 fps.`,
      setSpeed("If the panel can take it"),
    );
}

function* checkPixelFormat({ board: { panel }, startUp }: LoadedBoard): Generator<Finding> {
  const [bits, format] = bitsPerPixel(panel) === 16 ? [16, 0x55] : [18, 0x66];
  const last = spelledOut(startUp).findLast((step) => "command" in step && step.command === PIXEL_FORMAT);
  // Only the low three bits are for the SPI bus.
  if (last && "data" in last && (last.data[0] & 7) === (format & 7)) return;
  yield (last ? error : warning)(
    [...DRIVER, "registers"],
    `the start-up list does not leave the panel taking ${bits}-bit pixels, which are what an ` +
      `${panel.controller.toUpperCase()} is sent.`,
    {
      file: `Write command ${hex(PIXEL_FORMAT)} as "${hex(PIXEL_FORMAT)}, 1, ${hex(format)},".`,
      form: "Correct that list in the board's file.",
    },
  );
}
