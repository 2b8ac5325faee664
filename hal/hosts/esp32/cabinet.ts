/** Starts the cabinet on an ESP32: checks the board pack, and opens the parts that it describes. */
import setBoardValues from "board-values";
import config from "mc/config";
import FFI from "mc/ffi";
import Preference from "preference";
import Timer from "timer";
import type { Firmware } from "../../../src/firmware";
import { bitsPerPixel, type Board } from "../../board/board";
import { SUPPLY_DIPPED } from "../../ports";
import { Speaker } from "../moddable/audio";
import { recordFaults } from "../moddable/faults";
import { run } from "../moddable/run";
import { ModdableSystem } from "../moddable/system";
import { DacSpeaker } from "./drivers/dac";
import { openOutputs } from "./outputs";
import { openCheckedPack, type PackProblem } from "./pack";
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
  const powerCameOn = restartCause === undefined || restartCause === SUPPLY_DIPPED;
  return run({
    system,
    store: new FlashStore(),
    // The outputs are opened first, since a fixed pin may power the other parts.
    outputs: openOutputs(board),
    switches: { ...openSwitches(board, system), ...(powerCameOn && { acceptorsAwakeAt: ACCEPTOR_WAKE_MS }) },
    openPanel: (wait) => openRemotePanel(board.panel, pack.readMasksHead(), wait),
    Speaker: board.speaker && { dac: DacSpeaker, i2s: Speaker }[board.speaker],
    serial: openSerial(describe(board)),
  });
}

function describe({ name, chip, flashMode = "qio", panel, speaker }: Board): Record<string, string> {
  const hardware = `${chip}, ${flashMode} flash, ${panel.controller} of ${panel.width} x ${panel.height} at ${panel.bus.hz} Hz`;
  return { Release: config.release, Board: name, Hardware: `${hardware}, ${speaker ?? "no"} sound` };
}

/** What the SDK's GPIO driver takes for a pin that is absent. Its SPI and I2S drivers take -1. */
const NO_PIN = 255;
/** ESP-IDF's i2s_std_slot_mask_t. */
const SLOTS = Object.freeze({ left: 1, right: 2, both: 3 });
/** The DAC's channel 0, which is bit 0 of its mask, is on this pin. Channel 1 is on the next. */
const FIRST_DAC_PIN = 25;

/** Hands the board to the SDK's panel and sound drivers, before either is opened. See build/board-values.h. */
function configureDrivers({ panel, audio }: Board): void {
  const { port, hz, mode, mosi, sck, miso = -1, dc, cs = NO_PIN, reset = NO_PIN } = panel.bus;
  const { dacPins, bck = -1, lr = -1, dataOut = -1, slot, volumeDivider } = audio;
  setBoardValues({
    width: panel.width,
    height: panel.height,
    hasWidePixels: Number(bitsPerPixel(panel) > 16),
    // ESP-IDF numbers SPI1 as 0.
    port: port - 1,
    ...{ hz, mode, mosi, sck, miso, dc, cs, reset },
    dacChannels: dacPins.reduce((mask, pin) => mask | (1 << (pin - FIRST_DAC_PIN)), 0),
    slots: SLOTS[slot],
    ...{ bck, lr, dataOut, volumeDivider },
  });
}

/** The line that reports one of these must fit the UART's buffer of 128 bytes. */
const CAUSES: Readonly<Record<PackProblem, string>> = Object.freeze({
  missing: "there is no board pack",
  format: "the board pack is from another release",
  short: "the board pack is cut short",
  damaged: "the board pack is damaged",
  chip: "the board pack is for another chip",
  sound: "the board pack is for another kind of sound",
  engine: "the board pack is for other games or another release",
});

/** The watchdog is fed at each turn of the event loop, so this must be under its 5 s. */
const REPEAT_MS = 2000;

/** Says why the cabinet has not started, again and again, for whoever opens the serial port. */
function reportBadPack(problem: PackProblem): void {
  const serial = openSerial();
  const line = `Rubble: pack ${problem}: ${CAUSES[problem]}. Install Rubble again. Scores are kept.\r\n`;
  const say = (): void => {
    if (!serial) return trace(line);
    for (let at = 0; at < line.length; at++) serial.write(line.charCodeAt(at));
  };
  say();
  Timer.repeat(say, REPEAT_MS);
}
