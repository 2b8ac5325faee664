import type { Plugin } from "esbuild";
import type { Board } from "../../hal/board/board";
import { actualBusHz } from "../../hal/board/bus-model";
import esp32 from "../../hal/hosts/esp32/manifest.json";
import moddable from "../../hal/hosts/moddable/manifest.json";
import { bakeMasks } from "../bake/masks";
import type { LoadedBoard } from "../board/parse";
import type { OwnGames } from "../own-game/load";
import type { Creation } from "./job";

/** The first core's memory. mcconfig merges the two manifests. */
export const CREATION: Creation = {
  heap: { ...moddable.creation.heap, ...esp32.creation.heap },
  chunk: { ...moddable.creation.chunk, ...esp32.creation.chunk },
  stack: moddable.creation.stack,
};

/** The firmware that is metered, as `rubble flash` would make it for a board. */
export interface Image {
  readonly board: Board;
  /** The chip cannot make every speed that a board may ask for. */
  readonly busHz: number;
  readonly masks: Uint8Array;
  /** For esbuild, to put other modules in place of the firmware's. */
  readonly plugins: readonly Plugin[];
  /** The file of each class and function of the games of one's own. */
  readonly ownFiles?: ReadonlyMap<string, string>;
}

export function imageOf({ board }: LoadedBoard, games?: OwnGames): Image {
  const masks = games?.masks(board.panel) ?? bakeMasks(board.panel);
  return {
    board,
    busHz: actualBusHz(board.panel.bus.hz),
    masks,
    plugins: games ? [games.plugin] : [],
    ownFiles: games?.script.filesByName(),
  };
}
