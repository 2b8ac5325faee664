/** Whether the panel can show the game. */
import { memoryOf } from "../../hal/board/panel";
import { BITS_A_PIXEL, REFERENCE_MHZ } from "../../hal/board/bus-model";
import { error, warning, type Finding } from "./finding";
import type { LoadedBoard } from "./load";
import { hex } from "./start-up";

const DRIVER = ["defines", "ili9341"];

/** The clock that frames are budgeted for. The chip divides 80 MHz, so the next one down is a third slower. */
const BUS_HZ = REFERENCE_MHZ * 1e6;

const PIXEL_FORMAT = 0x3a;
/** In the low three bits of `PIXEL_FORMAT`. */
const SIXTEEN_BITS = 5;

export function* checkPanel(loaded: LoadedBoard): Generator<Finding> {
  yield* checkGlass(loaded);
  yield* checkBus(loaded);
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
      yield error([...DRIVER, side], `a ${side} of ${panel[side]} is past ${holds}. Check the controller.`);
    else if (offset > spare)
      yield error([...DRIVER, key], `a ${key} of ${offset} puts the picture past ${holds}. Use ${spare} or less.`);
  }
  if (panel.controller === "st7796" && Math.max(panel.width, panel.height) < 480)
    yield warning(
      [...DRIVER, "width"],
      `${panel.width} x ${panel.height} fills only a corner of the usual ST7796 panel. Include st7796.json, which is 320 x 480.`,
    );
  const isDrivenWide = panel.controller === "ili9341" && memory.width > memory.height && !memory.isSideways;
  if (isDrivenWide && !builtIn?.includes("panel"))
    yield warning(
      [...DRIVER, "width"],
      'at 320 x 240 the controller is driven as an ILI9342. If it is an ILI9341, write 240 x 320 and "rotation": 90.',
    );
}

function* checkBus({ defines: { spi, ili9341 } }: LoadedBoard): Generator<Finding> {
  const { hz, width, height } = ili9341;
  const path = [...DRIVER, "hz"];
  const subject = `the panel's bus (SCK on GPIO ${spi.sck_pin}) at ${megahertz(hz)}`;
  const screenMs = (at: number): number => Math.round((width * height * BITS_A_PIXEL * 1000) / at);
  if (hz > BUS_HZ) yield warning(path, `${subject} leaves some panels blank. If so, set "hz" to ${BUS_HZ}.`);
  if (hz < BUS_HZ)
    yield warning(
      path,
      `${subject} takes ${screenMs(hz)} ms to send a whole screen, not ${screenMs(BUS_HZ)}, so a busy field may fall ` +
        `below 60 fps. "rubble bench --board" says how far. If the panel can take it, set "hz" to ${BUS_HZ} (40 MHz).`,
    );
}

export function megahertz(hz: number): string {
  return `${Number((hz / 1e6).toPrecision(3))} MHz`;
}

function* checkPixelFormat({ startUp }: LoadedBoard): Generator<Finding> {
  // The driver's own list, which is a name here, sets 16 bits.
  const last = startUp.findLast(
    (step) => typeof step === "string" || ("command" in step && step.command === PIXEL_FORMAT),
  );
  if (typeof last === "string" || (last && "data" in last && (last.data[0] & 7) === SIXTEEN_BITS)) return;
  yield (last ? error : warning)(
    [...DRIVER, "registers"],
    `the start-up list does not leave the panel taking 16-bit pixels, which are all that the driver sends. ` +
      `Write command ${hex(PIXEL_FORMAT)} as "${hex(PIXEL_FORMAT)}, 1, 0x55,".`,
  );
}
