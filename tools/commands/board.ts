import { connectionsOf } from "../board/connections";
import { boardNames, loadBoard, loadCheckedBoard } from "../board/load";
import { wiringSvg } from "../board/wiring";

export function list(): void {
  const names = boardNames();
  const width = Math.max(...names.map((name) => name.length));
  for (const name of names) console.log(`${name.padEnd(width)}  ${loadBoard(name).board.description}`);
}

export function check(nameOrPath: string): void {
  const loaded = loadCheckedBoard(nameOrPath);
  const { name, switches, speaker } = loaded.board;
  const parts = `${connectionsOf(loaded).length} pins, ${Object.keys(switches).length} switches`;
  console.log(`${name} is OK: ${parts}, ${speaker?.toUpperCase() ?? "no"} sound.`);
}

export function wiring(nameOrPath: string): void {
  process.stdout.write(wiringSvg(loadCheckedBoard(nameOrPath)));
}
