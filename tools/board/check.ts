/** Checks a board. The chip and the sound are checked here, and the rest in the files beside this one. */
import { checkI2c, checkSwitches } from "./check-switches";
import { PANEL_CHECKS } from "./check-panel";
import { checkPins } from "./check-pins";
import { CHIPS } from "./chips";
import { BOARD, error, type Finding, I2S, isWithin, warning } from "./finding";
import type { LoadedBoard } from "./parse";

export function checkBoard(loaded: LoadedBoard): Finding[] {
  const checks = [checkChip, checkPins, checkSwitches, checkI2c, ...PANEL_CHECKS, checkSound];
  const findings = checks.flatMap((check) => [...check(loaded)]);
  const isOfGap = ({ path }: Finding): boolean => loaded.gaps.some((gap) => isWithin(path, gap.path));
  return [...loaded.gaps, ...findings.filter((it) => !isOfGap(it))];
}

function* checkChip({ board, manifest }: LoadedBoard): Generator<Finding> {
  const built = manifest.build?.ESP32_SUBCLASS ?? board.chip;
  const cause = `the chip is an ${CHIPS[board.chip].name}, but the build is for an ${CHIPS[built].name}.`;
  if (built !== board.chip) yield error([...BOARD, "chip"], cause, "Make them the same.", "build.ESP32_SUBCLASS");
}

function* checkSound({ board, manifest: { defines } }: LoadedBoard): Generator<Finding> {
  const { speaker, speakerPin, outputs, audio } = board;
  const path = [...BOARD, "speaker"];
  const chip = CHIPS[board.chip];
  const i2s = defines.audioOut?.i2s;
  if (!speaker) {
    const enable = [...BOARD, "outputs", "amplifier"];
    if (i2s) yield warning(I2S, "the board is silent.", "Choose its sound output.", '"speaker"');
    if (outputs?.amplifier)
      yield error(enable, "there is no speaker to enable.", "Hold the pin instead.", '"fixedPins"');
  } else if (speaker === "dac" && !chip.dac.length) {
    yield error(path, `the ${chip.name} has no DAC.`, "Use an I2S amplifier.", "include max98357a.json, not dac.json");
  } else if ((speaker === "dac") !== (i2s?.DAC === 1)) {
    const key = `set ${I2S.join(".")}.DAC to ${speaker === "dac" ? 1 : 0}`;
    yield error(path, "the sound is set for both the DAC and I2S.", "Choose one.", key);
  } else if (speaker === "i2s") {
    for (const key of ["bck_pin", "lr_pin", "dataout_pin"] as const)
      if (i2s?.[key] === undefined)
        yield error([...I2S, key], "the amplifier lacks a pin.", "Give its GPIO.", `"${key}"`);
  } else if (speakerPin && !audio.dacPins.includes(speakerPin)) {
    const cause = `the DAC does not drive GPIO ${speakerPin}.`;
    yield error(path, cause, "Put the sound on that pin.", `include dac-${speakerPin}.json`);
  }
}
