import type { Board } from "../../../board/board";

/** Each folder here is a driver, and an image holds it only if its board needs it. */
const NEEDS = Object.freeze({
  backlight: (board: Board) => board.panel.backlightPin !== undefined,
  dac: (board: Board) => board.speaker === "dac",
  latch: (board: Board) => Object.values(board.switches).some((it) => it.pin !== undefined),
  analog: (board: Board) => Object.values(board.switches).some((it) => it.analogPin !== undefined),
  i2c: (board: Board) => board.expander !== undefined || board.nunchuk !== undefined,
  mcp: (board: Board) => board.expander?.chip.startsWith("mcp") === true,
  pcf: (board: Board) => board.expander?.chip.startsWith("pcf") === true,
  nunchuk: (board: Board) => board.nunchuk !== undefined,
  spinner: (board: Board) => board.spinner !== undefined,
  marquee: (board: Board) => board.marquee !== undefined,
});

export type DriverName = keyof typeof NEEDS;

export const DRIVERS = Object.freeze(Object.keys(NEEDS) as DriverName[]);

export function driversOf(board: Board): DriverName[] {
  return DRIVERS.filter((name) => NEEDS[name](board));
}
