import config from "mc/config";
import FFI from "mc/ffi";
import Preference from "preference";
import type { Firmware } from "../../../src/firmware";
import type { Board } from "../../board/board";
import { SUPPLY_DIPPED } from "../../ports";
import { Speaker } from "../moddable/audio";
import { recordFaults } from "../moddable/faults";
import { run } from "../moddable/run";
import { ModdableSystem } from "../moddable/system";
import { reportBadPack } from "./bad-pack";
import { configureDrivers } from "./board-values";
import { DacSpeaker } from "./drivers/dac";
import { openOutputs } from "./outputs";
import { openCheckedPack } from "./pack";
import { openRemotePanel } from "./remote-panel";
import { openSerial } from "./serial";
import { FlashStore } from "./store";
import { openSwitches } from "./switches";

/** The restarts that leave no note, by ESP-IDF's esp_reset_reason_t. */
const RESET_CAUSES: Readonly<Record<number, string | undefined>> = Object.freeze({
  3: "OUT OF MEMORY OR STACK",
  4: "PROCESSOR PANIC",
  5: "HANG IN AN INTERRUPT",
  6: "HANG",
  9: SUPPLY_DIPPED,
});
/** Some coin acceptors pulse within this time of getting power. The clock starts with the chip. */
const ACCEPTOR_WAKE_MS = 2000;

/** Runs the firmware on the board that the pack describes. With a bad pack it touches no pin and no store. */
export function startCabinet(resetReason: number): Firmware | undefined {
  const pack = openCheckedPack();
  if (typeof pack === "string") {
    reportBadPack(pack);
    return undefined;
  }
  const board = pack.readBoard();
  configureDrivers(board);
  const restartCause = recordFaults(Preference) ?? RESET_CAUSES[resetReason];
  const system = new ModdableSystem(restartCause, () => new FFI().esp_get_free_heap_size());
  const powerCameOn = (system.restartCause ?? SUPPLY_DIPPED) === SUPPLY_DIPPED;
  return run({
    system,
    store: new FlashStore(),
    // First, since a fixed pin may power the other parts.
    outputs: openOutputs(board),
    switches: { ...openSwitches(board, system), ...(powerCameOn && { acceptorsAwakeAt: ACCEPTOR_WAKE_MS }) },
    openPanel: (wait) => openRemotePanel(board.panel, pack.readMasksHead(), wait),
    Speaker: speakerOf(board),
    serial: openSerial(describe(board)),
  });
}

function describe({ name, chip, flashMode = "qio", panel, speaker }: Board): Record<string, string> {
  const hardware = `${chip}, ${flashMode} flash, ${panel.controller} of ${panel.width} x ${panel.height} at ${panel.bus.hz} Hz`;
  return { Release: config.release, Board: name, Hardware: `${hardware}, ${speaker ?? "no"} sound` };
}

function speakerOf({ speaker }: Board): typeof Speaker | undefined {
  return speaker === "dac" ? DacSpeaker : speaker && Speaker;
}
