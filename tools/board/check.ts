import { UserError } from "../user-error";
import { checkI2c } from "./check-i2c";
import { checkPanel } from "./check-panel";
import { checkPins } from "./check-pins";
import { checkSwitches } from "./check-switches";
import { CHIPS } from "./chips";
import { BOARD, dacPinsOf } from "./connections";
import { error, warning, type Finding } from "./finding";
import { loadBoard, type LoadedBoard } from "./load";

export function checkBoard(loaded: LoadedBoard): Finding[] {
  const parts = [checkChip(loaded), checkPins(loaded), checkSwitches(loaded.board), checkI2c(loaded.board)];
  return [...parts, checkPanel(loaded), checkSound(loaded)].flatMap((findings) => [...findings]);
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

function* checkSound(loaded: LoadedBoard): Generator<Finding> {
  const { board, defines } = loaded;
  const path = [...BOARD, "speaker"];
  const chip = CHIPS[board.chip];
  const i2s = defines.audioOut?.i2s;
  if (!board.speaker) {
    if (i2s) yield warning(["defines", "audioOut"], 'the board is silent until config.board has a "speaker".');
    if (board.outputs?.amplifier)
      yield error(
        [...BOARD, "outputs", "amplifier"],
        'there is no "speaker" to enable. To hold a pin, use "fixedPins".',
      );
  } else if (board.speaker === "dac" && !chip.dac.length) {
    yield error(path, `the ${chip.name} has no DAC. Use an I2S amplifier: include max98357a.json, not dac.json.`);
  } else if ((board.speaker === "dac") !== (i2s?.DAC === 1)) {
    const wanted = board.speaker === "dac" ? 1 : 0;
    yield error(path, `the speaker is "${board.speaker}", so set defines.audioOut.i2s.DAC to ${wanted}.`);
  } else if (board.speaker === "i2s") {
    for (const key of ["bck_pin", "lr_pin", "dataout_pin"] as const)
      if (i2s?.[key] === undefined)
        yield error(["defines", "audioOut", "i2s"], `set defines.audioOut.i2s.${key}, or the SDK picks a pin itself.`);
  } else if (board.speakerPin && !dacPinsOf(loaded).includes(board.speakerPin)) {
    yield error(
      [...BOARD, "speakerPin"],
      `the DAC does not drive GPIO ${board.speakerPin}. Include dac-${board.speakerPin}.json.`,
    );
  }
}
