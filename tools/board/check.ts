/** Checks a board. The chip and the sound are checked here, and the rest in the files beside this one. */
import { checkI2c, checkSwitches } from "./check-switches";
import { checkPanel } from "./check-panel";
import { checkPins } from "./check-pins";
import { CHIPS } from "./chips";
import { BOARD, I2S } from "./connections";
import { error, warning, type Finding, inFile, isWithin, type Words } from "./finding";
import type { LoadedBoard } from "./parse";

export function checkBoard(loaded: LoadedBoard): Finding[] {
  const checks = [checkChip, checkPins, checkSwitches, checkI2c, checkPanel, checkSound];
  const findings = checks.flatMap((check) => [...check(loaded)]);
  const isOfGap = ({ path }: Finding): boolean => loaded.gaps.some((gap) => isWithin(path, gap.path));
  return [...loaded.gaps, ...findings.filter((it) => !isOfGap(it))];
}

function* checkChip({ board, manifest }: LoadedBoard): Generator<Finding> {
  const built = manifest.build?.ESP32_SUBCLASS ?? board.chip;
  const cause = {
    file: `the chip is ${board.chip}, but ESP32_SUBCLASS is ${built}.`,
    form: "the file names two chips.",
  };
  if (built !== board.chip)
    yield error([...BOARD, "chip"], cause, { file: "Make them the same.", form: "Choose again." });
}

function* checkSound({ board, manifest: { defines } }: LoadedBoard): Generator<Finding> {
  const path = [...BOARD, "speaker"];
  const chip = CHIPS[board.chip];
  const i2s = defines.audioOut?.i2s;
  const cure = (file: string): Words => ({ file, form: "Choose the sound's output again." });
  if (!board.speaker) {
    if (i2s) yield warning(["defines", "audioOut"], "the board is silent.", cure('Give config.board a "speaker".'));
    if (board.outputs?.amplifier)
      yield error(
        [...BOARD, "outputs", "amplifier"],
        "there is no speaker to enable.",
        inFile('To hold a pin, use "fixedPins".'),
      );
  } else if (board.speaker === "dac" && !chip.dac.length) {
    yield error(
      path,
      `the ${chip.name} has no DAC. Use an I2S amplifier.`,
      inFile("Include max98357a.json, not dac.json."),
    );
  } else if ((board.speaker === "dac") !== (i2s?.DAC === 1)) {
    const wanted = board.speaker === "dac" ? 1 : 0;
    yield error(path, "the sound is set for both the DAC and I2S.", cure(`Set defines.audioOut.i2s.DAC to ${wanted}.`));
  } else if (board.speaker === "i2s") {
    for (const key of ["bck_pin", "lr_pin", "dataout_pin"] as const)
      if (i2s?.[key] === undefined)
        yield error([...I2S, key], inFile(`${I2S.join(".")}.${key} is missing.`), "Give the GPIO that it is wired to.");
  } else if (board.speakerPin && !board.audio.dacPins.includes(board.speakerPin)) {
    yield error(
      path,
      `the DAC does not drive GPIO ${board.speakerPin}.`,
      cure(`Include dac-${board.speakerPin}.json.`),
    );
  }
}
