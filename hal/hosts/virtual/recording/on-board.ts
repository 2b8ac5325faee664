import { type Board, pictureSize, signalsOf } from "../../../board/board";
import { wiringOf } from "../../../input/wiring";
import type { Wiring } from "../../../ports";
import { type Hardware, masksByName, type Move, type Recording } from "./recording";
import { hardwareLines } from "./text";

/** What a recording must say of a board, to replay as it was played there. */
export function hardwareOf(board: Board): Hardware & Required<Pick<Hardware, "wiring" | "panel">> {
  const marqueePixels = board.marquee?.pixels;
  const signals = signalsOf(board);
  const outputs = marqueePixels || signals.length > 0 ? { signals, marqueePixels } : undefined;
  return { wiring: wiringOf(board), panel: pictureSize(board.panel), outputs };
}

/** The same moves on a board's own hardware. Switches that the recording declares give way to their controls. */
export function onBoard(recording: Recording, board: Board): Recording {
  const hardware = hardwareOf(board);
  const { wiring, edges } = recording;
  if (!wiring || hardwareLines({ wiring }) === hardwareLines({ wiring: hardware.wiring }))
    return { ...recording, ...hardware };
  return { ...recording, ...hardware, edges: [...rewired(edges, wiring, hardware.wiring)] };
}

/** The reasons, if there are any, why the recording will not play on the board as it is written. */
export function misfitsOn(recording: Recording, board: Board): string[] {
  const hardware = hardwareOf(board);
  const names = masksByName(hardware.wiring);
  const lacking = new Set<string>();
  for (const move of onBoard(recording, board).edges) {
    if ("control" in move && !names.has(move.control)) lacking.add(`${move.control} switch`);
    if ("spin" in move && !board.spinner) lacking.add("spinner");
  }
  const misfits = [...lacking].map((it) => `${board.name} has no ${it}, so its lines do nothing.`);
  const { wiring = hardware.wiring, panel = hardware.panel, outputs } = recording;
  const own = hardwareLines({ wiring, panel, outputs: recording.wiring ? outputs : (outputs ?? hardware.outputs) });
  if (own !== hardwareLines(hardware))
    misfits.push(`It was made on other hardware than ${board.name}, so the game may differ.`);
  return misfits;
}

function* rewired(moves: Iterable<Move>, from: Wiring, to: Wiring): Generator<Move> {
  const masks = masksByName(to);
  const restsClosed = (control: string): boolean =>
    to.switches.some((it) => it.mask === masks.get(control) && it.normallyClosed);
  for (const move of moves) {
    const own = "control" in move ? from.switches.find((it) => it.name === move.control) : undefined;
    if (!own || "spin" in move) yield move;
    else {
      const isWorked = move.down !== Boolean(own.normallyClosed);
      for (const control of own.controls) yield { ms: move.ms, control, down: isWorked !== restsClosed(control) };
    }
  }
}
