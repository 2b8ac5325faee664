/** Whether the panel can show the game. */
import { bitsPerPixel, isPanelSize, memoryOf } from "../../hal/board/board";
import { actualBusHz, REFERENCE_MHZ } from "../../hal/board/bus-model";
import { BOARD, DRIVER, error, type Finding, warning } from "./finding";
import type { LoadedBoard } from "./parse";
import { hex, spelledOut } from "./start-up";

/** The clock that frames are budgeted for. The chip divides 80 MHz, so the next one down is a third slower. */
const BUS_HZ = REFERENCE_MHZ * 1e6;

const PIXEL_FORMAT = 0x3a;
const WIDTH = [...DRIVER, "width"];

/** Glass that is smaller than its controller's memory is usually in the middle of it. These ST7789 modules are not. */
const OFF_CENTRE: Readonly<Record<string, number[] | undefined>> = { "240 x 240": [0, 0], "240 x 135": [40, 53] };

export const PANEL_CHECKS = [checkGlass, checkPower, checkBus, checkPixelFormat];

function* checkGlass({ board: { panel, builtIn }, manifest }: LoadedBoard): Generator<Finding> {
  if (!isPanelSize(panel)) return;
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
  const isDrivenWide = panel.controller === "ili9341" && memory.width > memory.height && !memory.isSideways;
  const cure = "If it is an ILI9341, make it 240 x 320 with a rotation of 90.";
  if (isDrivenWide && !builtIn?.includes("panel")) yield warning(WIDTH, "it is driven as an ILI9342.", cure);

  const { width, height, controller } = panel;
  const { column_offset, row_offset } = manifest.defines.ili9341;
  const size = `${width} x ${height}`;
  const [column, row] = OFF_CENTRE[size] ?? [(memory.width - width) >> 1, (memory.height - height) >> 1];
  if (Math.max(memory.width, memory.height) === 480) {
    const cause = `${size} fills only a corner of the usual ${controller.toUpperCase()} panel.`;
    if (Math.max(width, height) < 480) yield warning(WIDTH, cause, "That is 320 x 480.", `include ${controller}.json`);
  } else if ((column_offset ?? row_offset) === undefined && (column > 0 || row > 0)) {
    const cause = `glass of ${size} is smaller than its controller's memory, so part of the picture may be cut off.`;
    const cure = `Try a column offset of ${column} and a row offset of ${row}, or 0 for both if the picture is right.`;
    yield warning(WIDTH, cause, cure, `"column_offset": ${column}, "row_offset": ${row}`);
  }
}

/** M5Stack's later boards have this controller, with its supply, reset and backlight on a chip that Rubble leaves off. */
function* checkPower({ board: { panel } }: LoadedBoard): Generator<Finding> {
  const cause =
    "an ILI9342 with no RESET or LED pin is usually behind a power chip, as on the M5Stack Core2 and CoreS3.";
  if (panel.controller === "ili9342" && panel.bus.reset === undefined && panel.backlightPin === undefined)
    yield warning([...BOARD, "panel", "controller"], cause, "Such a panel is not supported, and stays dark.");
}

function* checkBus({ board: { panel } }: LoadedBoard): Generator<Finding> {
  const { width, height, controller, bus } = panel;
  const blank = `an ST7789 with no CS pin usually stays blank in SPI mode ${bus.mode}.`;
  if (controller === "st7789" && bus.cs === undefined && bus.mode < 2)
    yield warning([...DRIVER, "spi_mode"], blank, "Use mode 2 or 3.", '"spi_mode": 3');

  const hz = actualBusHz(bus.hz);
  const screenMs = (at: number): number => Math.round((width * height * bitsPerPixel(panel) * 1000) / at);
  const slow = `takes ${screenMs(hz)} ms to send a screen, not ${screenMs(BUS_HZ)}, so a busy field may fall below 60 fps`;
  const cause = `the panel's bus at ${Number((hz / 1e6).toPrecision(3))} MHz ${hz < BUS_HZ ? slow : "leaves some panels blank"}.`;
  if (hz !== BUS_HZ && isPanelSize(panel))
    yield warning([...DRIVER, "hz"], cause, `The usual speed is ${BUS_HZ} Hz.`, `"hz": ${BUS_HZ}`);
}

function* checkPixelFormat({ board: { panel }, startUp }: LoadedBoard): Generator<Finding> {
  const [bits, format] = bitsPerPixel(panel) === 16 ? [16, 0x55] : [18, 0x66];
  const last = spelledOut(startUp).findLast((step) => "command" in step && step.command === PIXEL_FORMAT);
  // Only the low three bits are for the SPI bus.
  if (last && "data" in last && (last.data[0] & 7) === (format & 7)) return;
  const cause = `the start-up list does not leave the panel taking the ${bits}-bit pixels that it is sent.`;
  const line = `"${hex(PIXEL_FORMAT)}, 1, ${hex(format)},"`;
  yield (last ? error : warning)([...DRIVER, "registers"], cause, `Correct its command ${hex(PIXEL_FORMAT)}.`, line);
}
