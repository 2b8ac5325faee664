/** Checks a board. The chip and the sound are checked here, and the rest in the files beside this one. */
import { checkI2c, checkSwitches } from "./check-switches";
import { checkPanel } from "./check-panel";
import { checkPins } from "./check-pins";
import { CHIPS } from "./chips";
import { BOARD, I2S } from "./connections";
import { error, warning, type Finding } from "./finding";
import type { LoadedBoard } from "./parse";

export function checkBoard(loaded: LoadedBoard): Finding[] {
  const parts = [checkChip(loaded), checkPins(loaded), checkSwitches(loaded.board), checkI2c(loaded.board)];
  return [...parts, checkPanel(loaded), checkSound(loaded)].flatMap((findings) => [...findings]);
}

function* checkChip({ board, manifest }: LoadedBoard): Generator<Finding> {
  const built = manifest.build?.ESP32_SUBCLASS ?? board.chip;
  if (built !== board.chip)
    yield error(
      [...BOARD, "chip"],
      `the chip is ${board.chip}, but ESP32_SUBCLASS is ${built}.`,
      "Make them the same.",
    );
}

function* checkSound({ board, manifest: { defines } }: LoadedBoard): Generator<Finding> {
  const path = [...BOARD, "speaker"];
  const chip = CHIPS[board.chip];
  const i2s = defines.audioOut?.i2s;
  if (!board.speaker) {
    if (i2s) yield warning(["defines", "audioOut"], 'the board is silent until config.board has a "speaker".');
    if (board.outputs?.amplifier)
      yield error(
        [...BOARD, "outputs", "amplifier"],
        'there is no "speaker" to enable.',
        'To hold a pin, use "fixedPins".',
      );
  } else if (board.speaker === "dac" && !chip.dac.length) {
    yield error(path, `the ${chip.name} has no DAC.`, {
      file: "Use an I2S amplifier: include max98357a.json, not dac.json.",
      form: "Use an I2S amplifier.",
    });
  } else if ((board.speaker === "dac") !== (i2s?.DAC === 1)) {
    const wanted = board.speaker === "dac" ? 1 : 0;
    yield error(path, `the speaker is "${board.speaker}", so set defines.audioOut.i2s.DAC to ${wanted}.`);
  } else if (board.speaker === "i2s") {
    for (const [key, wire] of [
      ["bck_pin", "BCLK"],
      ["lr_pin", "LRC"],
      ["dataout_pin", "DIN"],
    ] as const)
      if (i2s?.[key] === undefined)
        yield error(
          I2S,
          { file: `set ${I2S.join(".")}.${key} to`, form: `give ${wire}` },
          "the GPIO that it is wired to.",
        );
  } else if (board.speakerPin && !board.audio.dacPins.includes(board.speakerPin)) {
    yield error(
      [...BOARD, "speakerPin"],
      `the DAC does not drive GPIO ${board.speakerPin}.`,
      `Include dac-${board.speakerPin}.json.`,
    );
  }
}
