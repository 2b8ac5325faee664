import { expect, test } from "vitest";
import { closedAtRest, wiringOf } from "../../../../../hal/input/wiring";
import { hardwareOf, misfitsOn, onBoard } from "../../../../../hal/hosts/virtual/recording/on-board";
import { parseRecording, writeRecording } from "../../../../../hal/hosts/virtual/recording/text";
import { masksByName, playEdges, recordEdges } from "../../../../../hal/hosts/virtual/recording/recording";
import { blindPorts, replay, report } from "../../../../../hal/hosts/virtual/replay";
import { Rig } from "../../../../../hal/hosts/virtual/rig";
import { Random } from "../../../../../src/core/random";
import { boardNames, loadBoard } from "../../../../../tools/board/load";
import { changed } from "../../../../support/boards";
import { play, tap } from "../../../../support/play";

const boardOf = (name) => loadBoard(name).board;
const lastOn = (board, text) =>
  Array.from(replay(onBoard(parseRecording(text, wiringOf(board)), board)), report).at(-1);

test.each(boardNames())("a live game on %s, once saved, replays frame for frame with no board given", (name) => {
  const blank = { ...parseRecording("seed 9\nset coinage free\n1 end"), ...hardwareOf(boardOf(name)) };
  const { wiring } = blank;
  const random = new Random(5);
  const service = masksByName(wiring).get("service");
  let [closed, spun] = [closedAtRest(wiring), 0];
  const mashing = Object.assign(
    () => (closed ^= (1 << (random.next() & 31)) & ~service & (2 ** wiring.switches.length - 1)),
    {
      spun: () => (spun += (random.next() & 31) - 15),
    },
  );
  const edges = [];
  const rig = new Rig(blindPorts(blank), recordEdges(mashing, edges, wiring), blank.settings);
  const live = Array.from({ length: 240 }, () => (rig.step(), report(rig)));
  expect(live.at(-1).mode).toBe("play");
  expect(edges.some((it) => it.spin)).toBe(wiring.countsPerTurn !== undefined);
  expect(play(writeRecording({ ...blank, edges, end: rig.nextFrameAt }))).toEqual(live);
});

test("a control stands for its switch or its chord, and a switch stays closed while either is held", () => {
  const wiring = wiringOf(boardOf("m5stack"));
  const { edges } = parseRecording(
    "1 start1 down\n2 b up\n3 left down\n4 thrust down\n5 thrust up\n6 coin down",
    wiring,
  );
  expect([1, 2, 3, 4, 5, 6].map(playEdges(edges, wiring))).toEqual([2, 0, 1, 5, 1, 1]);
});

test("two pulses of a normally closed acceptor are two credits on a board that says so, and none on another", () => {
  const text = "0 coin down\n2000 coin up\n2040 coin down\n2140 coin up\n2180 coin down\n4000 end";
  const board = boardOf(changed("devkit-ili9341", { switches: { coin: { normallyClosed: true } } }));
  expect([lastOn(board, text).credits, play(text).at(-1).credits]).toEqual([2, 0]);
});

test("a recording's own switches work the same controls on another board, and it is said not to fit", () => {
  const text = `switch slot coin normally-closed\nswitch go start1\n100 slot up\n150 slot down\n${tap(500, "go")}2000 end`;
  expect([play(text).at(-1).mode, lastOn(boardOf("cyd"), text).mode]).toEqual(["play", "play"]);
  expect(misfitsOn(parseRecording(text), boardOf("m5stack"))).toEqual([
    "m5stack has no coin switch, so its lines do nothing.",
    "It was made on other hardware than m5stack, so the game may differ.",
  ]);
});

test("a typed recording fits any board that has its controls, and a saved one fits its own", () => {
  const [typed, board] = [parseRecording(tap(5, "fire")), boardOf("bartop-spinner")];
  expect(misfitsOn(typed, board)).toEqual([]);
  expect(misfitsOn(parseRecording(writeRecording(onBoard(typed, board))), board)).toEqual([]);
});
