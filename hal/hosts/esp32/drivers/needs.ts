import type { Board } from "../../../board";

/** Each folder here is a driver, and an image holds it only if its board needs it. */
const NEEDS = Object.freeze({
  backlight: (board: Board) => board.panel.backlightPin !== undefined,
  dac: (board: Board) => board.speaker === "dac",
  marquee: (board: Board) => board.marquee !== undefined,
});

export type DriverName = keyof typeof NEEDS;

export const DRIVERS = Object.freeze(Object.keys(NEEDS) as DriverName[]);

export function driversOf(board: Board): DriverName[] {
  return DRIVERS.filter((name) => NEEDS[name](board));
}
