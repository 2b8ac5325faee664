import { Arcade, type Setup } from "../../cabinet/support/arcade";
import type { MockBoard } from "./mock-board";

/** Has a mock board run the firmware, for as many frames as it takes to answer each line. */
export function runCabinetOn(board: MockBoard, setup: Setup = {}) {
  const [received, sent] = [[], []];
  const about = { Release: "9.9.9", Board: "bench" };
  const arcade = new Arcade({
    ...setup,
    serial: { about, read: () => received.shift(), write: (it) => sent.push(it) },
  });
  board.app = (bytes) => {
    received.push(...bytes);
    for (let frames = 0; frames < 10 && sent.at(-1) !== 0x0a; frames++) arcade.frame();
    return sent.splice(0);
  };
  return arcade;
}
