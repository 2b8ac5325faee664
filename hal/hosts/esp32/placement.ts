/** Where a picture goes in the memory of a panel's controller, whichever way it is turned. */
import { type BoardPanel, CONTROLLERS, memoryOf } from "../../board/board";
import type { PanelSettings } from "../../ports";

// The bits of the controller's memory access register. The flips are of the memory's own axes, transposed or not.
const FLIP_ROWS = 0x80;
const FLIP_COLUMNS = 0x40;
const TRANSPOSE = 0x20;
const BGR = 0x08;

const QUARTER_TURNS = Object.freeze([0, TRANSPOSE | FLIP_COLUMNS, FLIP_ROWS | FLIP_COLUMNS, TRANSPOSE | FLIP_ROWS]);

export interface Placement {
  /** The value of the memory access register. */
  readonly access: number;
  /** The address of the picture's top left pixel. */
  readonly left: number;
  readonly top: number;
}

export function placementOf(panel: BoardPanel, settings: PanelSettings): Placement {
  const memory = memoryOf(panel);
  const wiring = CONTROLLERS[panel.controller].isMirrored ? FLIP_COLUMNS : 0;
  const accessAt = (degrees: number): number => QUARTER_TURNS[(degrees / 90 + Number(memory.isSideways)) % 4] ^ wiring;

  let access = accessAt(panel.rotation + settings.rotation);
  if (panel.mirror) access ^= FLIP_COLUMNS;
  if (settings.mirror) access ^= access & TRANSPOSE ? FLIP_ROWS : FLIP_COLUMNS;
  if ((panel.colourOrder === "bgr") !== settings.swapRedBlue) access |= BGR;

  // The offsets hold at rotation 0. On an axis that has been flipped since, the margin on the far side comes first.
  const changed = access ^ accessAt(0);
  const margin = (offset: number, spare: number, flip: number): number => {
    const near = Math.max(0, Math.min(offset, spare));
    return changed & flip ? spare - near : near;
  };
  const [across, down] = memory.isSideways ? [FLIP_ROWS, FLIP_COLUMNS] : [FLIP_COLUMNS, FLIP_ROWS];
  const column = margin(panel.columnOffset + (settings.columnNudge ?? 0), memory.width - panel.width, across);
  const row = margin(panel.rowOffset + (settings.rowNudge ?? 0), memory.height - panel.height, down);
  return changed & TRANSPOSE ? { access, left: row, top: column } : { access, left: column, top: row };
}
