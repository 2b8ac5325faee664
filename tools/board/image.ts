/** What an image takes from a board that mcconfig cannot work out from the board's own manifest. */
import type { BoardPanel } from "../../hal/board/panel";
import { spelledOut } from "./start-up";
import { UserError } from "../user-error";
import type { LoadedBoard } from "./parse";
import { boardNames, loadBoard } from "./load";

type Glass = Pick<BoardPanel, "width" | "height" | "columnOffset" | "rowOffset">;

/** The folder in a build's `boards`, and so the subplatform, of the board that `rubble flash` was given. */
export const CHOSEN = "chosen";

/** Plain mcconfig takes a board that is not in `boards` to have this. */
const USUAL_GLASS: Glass = { width: 240, height: 320, columnOffset: 0, rowOffset: 0 };

/** hal/hosts/esp32/panel-driver.ts adds a panel's offsets, so the SDK's driver must not. */
const NO_OFFSETS = { column_offset: 0, row_offset: 0 };

/** The whole manifest that `rubble flash` gives to mcconfig. What is baked for its panel goes beside it. */
export function imageManifest({ board, startUp, manifest: { defines } }: LoadedBoard): object {
  const list = spelledOut(startUp).flatMap((it) =>
    "delayMs" in it ? [255, it.delayMs] : [0, it.command, it.data.length, ...it.data],
  );
  return {
    build: { ESP32_SUBCLASS: board.chip, PANEL_FILES: "./" },
    config: { board },
    defines: {
      ...defines,
      ili9341: { ...defines.ili9341, registers: [...list, 255, 0].join(), registers_append: undefined, ...NO_OFFSETS },
    },
  };
}

/**
 * What plain mcconfig adds to each board in `boards`, and to any other. It is written to baked/boards.json.
 * `bake` makes a panel's files, and returns their folder.
 */
export function boardsManifest(bake: (glass: Glass) => string): object {
  function addition(glass: Glass, defines?: object): object {
    const { width, height, columnOffset, rowOffset } = glass;
    const panel = { width, height, columnOffset, rowOffset };
    // hal/hosts/esp32/build/honoured.c compares this with the board's file, which may have changed since.
    const baked = { width, height };
    return { build: { PANEL_FILES: bake(panel) }, config: { board: { panel } }, defines: { baked, ...defines } };
  }

  const known = boardNames().map((name) => {
    try {
      const { board, manifest } = loadBoard(name);
      return [`esp32/${manifest.build?.SUBPLATFORM ?? name}`, addition(board.panel, { ili9341: NO_OFFSETS })];
    } catch (error) {
      // A board that is still being written fails its own build, and no other.
      if (error instanceof UserError) return [`esp32/${name}`, { error: error.message }];
      throw error;
    }
  });
  const other = addition(USUAL_GLASS);
  return { platforms: { ...Object.fromEntries(known), [`esp32/${CHOSEN}`]: {}, "...": other } };
}
