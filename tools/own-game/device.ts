/** `rubble flash` as it takes games until it calls `loadCheckedGames` itself. */
import type { Size } from "../../hal/board/panel";
import type { Workspace } from "../sdk";
import type { OwnGames } from "./load";

export type OwnGame = { name: string; files: readonly string[]; games: OwnGames; panel: Size };

export async function putInImage({ games, panel }: OwnGame, workspace: Workspace, panelFiles: string): Promise<void> {
  workspace.writeFiles("hal/hosts", { "games.js": Buffer.from(await games.module()) });
  workspace.writeFiles("baked", { "sounds.bin": games.sounds });
  workspace.writeFiles(panelFiles, { "masks.bin": games.masks(panel) });
}
