import { UserError } from "../user-error";
import { checkPins } from "./check-pins";
import { checkSwitches } from "./check-switches";
import { CHIPS } from "./chips";
import { BOARD } from "./connections";
import { error, warning, type Finding } from "./finding";
import { loadBoard, type LoadedBoard } from "./load";

/** The clock that frames are budgeted for. The chip divides 80 MHz, so the next one down is a third slower. */
const BUS_HZ = 40_000_000;

export function checkBoard(loaded: LoadedBoard): Finding[] {
  const parts = [checkChip(loaded), checkPins(loaded), checkSwitches(loaded.board), checkBus(loaded)];
  return [...parts, checkSound(loaded)].flatMap((findings) => [...findings]);
}

/** Loads a board that is safe to wire and to flash. Its warnings go to standard error. */
export function loadCheckedBoard(nameOrPath: string): LoadedBoard {
  const loaded = loadBoard(nameOrPath);
  const findings = checkBoard(loaded);
  const lines = findings.map(({ path, level, message }) => `${loaded.placeOf(path)}: ${level}: ${message}`);
  const errors = findings.filter((it) => it.level === "error").length;
  if (errors)
    throw new UserError([`${loaded.board.name} has ${errors} error${errors > 1 ? "s" : ""}.`, ...lines].join("\n"));
  for (const line of lines) console.warn(line);
  return loaded;
}

function* checkChip({ board, manifest }: LoadedBoard): Generator<Finding> {
  const built = manifest.build?.ESP32_SUBCLASS ?? board.chip;
  if (built !== board.chip)
    yield error([...BOARD, "chip"], `the chip is ${board.chip}, but ESP32_SUBCLASS is ${built}. Make them the same.`);
}

function* checkBus({ defines: { spi, ili9341 } }: LoadedBoard): Generator<Finding> {
  const path = ["defines", "ili9341", "hz"];
  const subject = `the panel's bus (SCK on GPIO ${spi.sck_pin}) at ${ili9341.hz / 1e6} MHz`;
  if (ili9341.hz < BUS_HZ) yield error(path, `${subject} is too slow for 60 fps. Set "hz" to ${BUS_HZ} (40 MHz).`);
  if (ili9341.hz > BUS_HZ) yield warning(path, `${subject} leaves some panels blank. If so, set "hz" to ${BUS_HZ}.`);
}

function* checkSound({ board, defines }: LoadedBoard): Generator<Finding> {
  const path = [...BOARD, "speaker"];
  const chip = CHIPS[board.chip];
  const i2s = defines.audioOut?.i2s;
  if (!board.speaker) {
    if (i2s) yield warning(["defines", "audioOut"], 'the board is silent until config.board has a "speaker".');
  } else if (board.speaker === "dac" && !chip.dac.length) {
    yield error(path, `the ${chip.name} has no DAC. Use an I2S amplifier: include max98357a.json, not dac.json.`);
  } else if ((board.speaker === "dac") !== (i2s?.DAC === 1)) {
    const wanted = board.speaker === "dac" ? 1 : 0;
    yield error(path, `the speaker is "${board.speaker}", so set defines.audioOut.i2s.DAC to ${wanted}.`);
  } else if (board.speaker === "i2s") {
    for (const key of ["bck_pin", "lr_pin", "dataout_pin"] as const)
      if (i2s?.[key] === undefined)
        yield error(["defines", "audioOut", "i2s"], `set defines.audioOut.i2s.${key}, or the SDK picks a pin itself.`);
  }
}
