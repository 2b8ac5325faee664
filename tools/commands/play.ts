import type { Board } from "../../hal/board/board";
import { loadCheckedBoard } from "../board/load";
import { openInBrowser, serve } from "../server";
import { cabinetFiles } from "../site";
import { writeSite } from "../static-site";

interface Options {
  board?: string;
  game?: string[];
  port: number;
  open: boolean;
  web?: string;
}

export async function play(options: Options): Promise<void> {
  const { port } = options;
  const board = options.board === undefined ? undefined : loadCheckedBoard(options.board).board;
  if (options.web !== undefined) return publish(options.web, board, options.game);
  const { url } = options.game
    ? await (await import("../own-game/workbench")).serveWorkbench(options.game, board, port)
    : await serve(await cabinetFiles({ board }), port);
  console.log(`Rubble is at ${url}\nPress Ctrl+C to switch it off.`);
  if (options.open) await openInBrowser(url);
}

async function publish(folder: string, board: Board | undefined, gameFolders: string[] | undefined): Promise<void> {
  const games = gameFolders && (await (await import("../own-game/load")).loadCheckedGames(gameFolders, board?.panel));
  writeSite(folder, await cabinetFiles({ offline: true, board, games }));
  console.log(`Wrote the virtual cabinet to ${folder}. Open its index.html, or put the folder on any static web host.`);
}
