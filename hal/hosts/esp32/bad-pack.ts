import Timer from "timer";
import type { PackProblem } from "./pack";
import { openSerial } from "./serial";

/** With its cure, each must fit the UART's buffer of 128 bytes. */
const CAUSES: Readonly<Record<PackProblem, string>> = Object.freeze({
  missing: "there is no board pack",
  format: "the board pack is from another release",
  short: "the board pack is cut short",
  damaged: "the board pack is damaged",
  chip: "the board pack is for another chip",
  sound: "the board pack is for another kind of sound",
  engine: "the board pack is for other games or another release",
});

/** Under the watchdog's 5 s, since each turn of the loop feeds it. */
const REPEAT_MS = 2000;

/** Says why the cabinet has not started, again and again, for whoever opens the serial port. */
export function reportBadPack(problem: PackProblem): void {
  const serial = openSerial();
  const line = `Rubble: pack ${problem}: ${CAUSES[problem]}. Install Rubble again. Scores are kept.\r\n`;
  const say = (): void => {
    if (!serial) return trace(line);
    for (let at = 0; at < line.length; at++) serial.write(line.charCodeAt(at));
  };
  say();
  Timer.repeat(say, REPEAT_MS);
}
