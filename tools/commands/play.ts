import { once } from "node:events";
import open from "open";
import { loadCheckedBoard } from "../board/load";
import { parsePort, serve } from "../server";
import { cabinetFiles } from "../site";

export async function play(options: { board?: string; game?: string[]; port: string; open: boolean }): Promise<void> {
  const port = parsePort(options.port);
  const board = options.board === undefined ? undefined : loadCheckedBoard(options.board).board;
  const { url } =
    options.game === undefined
      ? await serve(await cabinetFiles({ board }), port)
      : await (await import("../own-game/workbench")).serveWorkbench(options.game, board, port);
  console.log(`Rubble is at ${url}\nPress Ctrl+C to switch it off.`);
  try {
    if (options.open) await once(await open(url), "spawn");
  } catch {
    // There is no browser to open, and the address above is all that the user needs.
  }
}
