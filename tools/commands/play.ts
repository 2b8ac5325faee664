import { once } from "node:events";
import open from "open";
import type { Board } from "../../hal/board/board";
import { pictureSize } from "../../hal/board/panel";
import { loadCheckedBoard } from "../board/load";
import { parsePort, serve } from "../server";
import { cabinetFiles } from "../site";
import { writeSite } from "../static-site";

interface Options {
  board?: string;
  game?: string[];
  port: string;
  open: boolean;
  web?: string;
}

export async function play(options: Options): Promise<void> {
  const port = parsePort(options.port);
  const board = options.board === undefined ? undefined : loadCheckedBoard(options.board).board;
  if (options.web !== undefined) return publish(options.web, board, options.game);
  const { url } = options.game
    ? await (await import("../own-game/workbench")).serveWorkbench(options.game, board, port)
    : await serve(await cabinetFiles({ board }), port);
  console.log(`Rubble is at ${url}\nPress Ctrl+C to switch it off.`);
  try {
    if (options.open) await once(await open(url), "spawn");
  } catch {
    // There is no browser to open, and the address above is all that the user needs.
  }
}

async function publish(folder: string, board: Board | undefined, gameFolders: string[] | undefined): Promise<void> {
  const panel = board && pictureSize(board.panel);
  const games = gameFolders && (await (await import("../own-game/load")).loadCheckedGames(gameFolders, panel));
  writeSite(folder, await cabinetFiles({ offline: true, board, games }));
  console.log(`Wrote the virtual cabinet to ${folder}. Put that folder on any static web host, under any path.`);
}
