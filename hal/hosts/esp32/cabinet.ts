import config from "mc/config";
import Preference from "preference";
import type { Board } from "../../board/board";
import type { Firmware } from "../../../src/firmware";
import { Speaker } from "../moddable/audio";
import { recordFaults } from "../moddable/faults";
import { run } from "../moddable/run";
import { PreferenceStore } from "../moddable/store";
import { ModdableSystem } from "../moddable/system";
import { DacSpeaker } from "./drivers/dac";
import { openRemotePanel } from "./remote-panel";
import { openOutputs } from "./outputs";
import { openSwitches } from "./switches";

/** The restarts that leave no note, by ESP-IDF's esp_reset_reason_t. */
const RESET_CAUSES: Readonly<Record<number, string | undefined>> = Object.freeze({
  3: "OUT OF MEMORY OR STACK",
  4: "PROCESSOR PANIC",
  5: "HANG IN AN INTERRUPT",
  6: "HANG",
  9: "SUPPLY VOLTAGE DIPPED",
});

/** Runs the firmware on the board that the build was made for. */
export function startCabinet(resetReason: number): Firmware {
  const board: Board = config.board;
  const system = new ModdableSystem(recordFaults(Preference) ?? RESET_CAUSES[resetReason]);
  return run({
    system,
    store: new PreferenceStore(Preference),
    // First, since a fixed pin may power the other parts.
    outputs: openOutputs(board),
    switches: openSwitches(board, system),
    openPanel: (glance) => openRemotePanel(board.panel, glance),
    Speaker: speakerOf(board),
  });
}

function speakerOf({ speaker }: Board): typeof Speaker | undefined {
  return speaker === "dac" ? DacSpeaker : speaker && Speaker;
}
