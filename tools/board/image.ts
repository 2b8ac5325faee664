/** What an image takes from a board that mcconfig cannot work out from the board's own manifest. */
import { basename } from "node:path";
import { DRIVERS, driversOf } from "../../hal/hosts/esp32/drivers/needs";
import { boardNames, loadBoard, type LoadedBoard } from "./load";

/** The folder in a build's `boards`, and so the subplatform, of the board that `rubble flash` was given. */
export const CHOSEN = "chosen";

/** The whole manifest that `rubble flash` gives to mcconfig. */
export function imageManifest({ board, defines }: LoadedBoard): object {
  return {
    build: { ESP32_SUBCLASS: board.chip },
    ...withDrivers(driversOf(board), board),
    defines,
  };
}

/** What plain mcconfig adds to each board in `boards`. It is written to baked/boards.json. */
export function boardsManifest(): object {
  const known = boardNames()
    .map(loadBoard)
    .map(({ board, manifest, folder }) => {
      const { width, height, columnOffset, rowOffset } = board.panel;
      const added = withDrivers(driversOf(board), { panel: { width, height, columnOffset, rowOffset } });
      return [`esp32/${manifest.build?.SUBPLATFORM ?? basename(folder)}`, added];
    });
  const unknown = withDrivers(DRIVERS, { panel: { width: 240, height: 320, columnOffset: 0, rowOffset: 0 } });
  return { platforms: { ...Object.fromEntries(known), [`esp32/${CHOSEN}`]: {}, "...": unknown } };
}

function withDrivers(drivers: readonly string[], board: object): object {
  return {
    include: drivers.map((name) => `$(RUBBLE)/hal/hosts/esp32/drivers/${name}/manifest.json`),
    config: { board, drivers },
  };
}
