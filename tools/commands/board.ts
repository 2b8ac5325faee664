import { checkBoard } from "../board/check";
import { connectionsOf } from "../board/connections";
import { boardNames, loadBoard, loadCheckedBoard } from "../board/load";
import { summaryOf } from "../board/parts";
import { wiringSvg } from "../board/wiring";

export function list(): void {
  const names = boardNames();
  const width = Math.max(...names.map((name) => name.length));
  for (const { board } of names.map(loadBoard))
    console.log(`${board.name.padEnd(width)}  ${board.description}: ${summaryOf(board)}`);
}

export function check(nameOrPath: string): void {
  const loaded = loadCheckedBoard(nameOrPath);
  const { name, switches, speaker } = loaded.board;
  const parts = `${connectionsOf(loaded).length} pins, ${Object.keys(switches).length} switches`;
  const verdict = checkBoard(loaded).length ? "has no error, but see its warnings" : "is OK";
  console.log(`${name} ${verdict}: ${parts}, ${speaker?.toUpperCase() ?? "no"} sound.`);
}

export function wiring(nameOrPath: string): void {
  process.stdout.write(wiringSvg(loadCheckedBoard(nameOrPath)));
}
