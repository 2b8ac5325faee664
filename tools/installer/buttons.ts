/** From the buttons that a builder has to where each is wired, and to what starts a game. */
import type { Board, BoardSwitch } from "../../hal/board/board";
import { freePins, sparePins } from "../board/check-pins";
import { CHIPS, EXPANDER_CHIPS, isMcp } from "../board/chips";
import { connectionsOf, controlsOf, SECOND_STICK, STICK } from "../board/connections";
import { BOARD, isWithin, setAt, SWITCHES } from "../board/finding";
import type { LoadedBoard } from "../board/parse";
import type { Manifest } from "../board/schema";
import { type Boards, type Change, changesAt } from "./boards";

/** What a builder may have besides five buttons, and the names of its switches. */
export const EXTRAS: Readonly<Record<string, readonly string[]>> = {
  "Two start buttons": ["start1", "start2"],
  "A coin switch": ["coin"],
  "Five buttons for a second player": SECOND_STICK,
  "A service button": ["service"],
  "A slam switch, which senses a kick": ["slam"],
};

/** A start with no switch of its own is worked by one of the five. */
const STAND_INS = { start1: "fire", start2: "hyperspace" };

const TEN = [...STICK, "start1", "start2", "coin", "service", "slam"];

/** A board with the usual ten switches is offered with five, which play however many are wired. */
export function withFiveButtons(manifest: Manifest): Manifest {
  if (`${Object.keys(manifest.config.board.switches)}` !== `${TEN}`) return manifest;
  const file = structuredClone(manifest);
  for (const name of TEN.slice(STICK.length)) setAt(file, [...SWITCHES, name], undefined);
  for (const [path, value] of shareStarts(file.config.board.switches, TEN)) setAt(file, path, value);
  return file;
}

/** Each goes where it was before, or where the built-in board has it, or else on the best pin that is left. */
export function addSwitches(boards: Boards, names: readonly string[]): void {
  const { chosen } = boards;
  const usual = boards.isBuiltIn(chosen) ? boards.including(`${chosen}/manifest`).board.switches : {};
  const missing = names.filter((name) => !boards.get([...SWITCHES, name]));
  for (const [at, name] of missing.entries()) {
    const path = [...SWITCHES, name];
    boards.swap("off", "on", [[path, usual[name] ?? {}]]);
    const errors = boards.findings.filter((it) => it.level === "error");
    const faults = errors.flatMap((it) => [it.path, ...(it.others ?? [])]);
    if (faults.some((it) => isWithin(it, path))) findPlace(boards, name, missing.length - at);
  }
  boards.set(...shareStarts(switchesOf(boards), names));
}

export function removeSwitches(boards: Boards, names: readonly string[]): void {
  for (const name of names)
    if (boards.get([...SWITCHES, name])) boards.swap("on", "off", [[[...SWITCHES, name], undefined]]);
  boards.set(...shareStarts(switchesOf(boards), names));
}

export function switchesOf(boards: Boards): Board["switches"] {
  return (boards.get(SWITCHES) ?? {}) as Board["switches"];
}

/** For each start switch among those that have just come or gone, its stand-in gives the job up or takes it on. */
function shareStarts(switches: Board["switches"], changed: readonly string[]): Change[] {
  return Object.entries(STAND_INS).flatMap(([start, standIn]): Change[] => {
    if (!changed.includes(start) || !switches[standIn]) return [];
    const controls = controlsOf(standIn, switches[standIn]).filter((it) => it !== start);
    if (!switches[start] && controls.length < 3) controls.push(start);
    return [[[...SWITCHES, standIn, "controls"], `${controls}` === standIn ? undefined : controls]];
  });
}

/** `needed` counts this switch and those that are to come with it. */
function findPlace(boards: Boards, name: string, needed: number): void {
  const moveTo = ({ pin, expanderPin, pull }: BoardSwitch, moved = name): void =>
    boards.set(...changesAt([...SWITCHES, moved], { pin, expanderPin, pull }));
  moveTo({});
  if (!boards.loaded) return;
  if (!boards.loaded.board.expander && sparePins(boards.loaded).length < needed) {
    const expander = freshExpander(boards.loaded);
    const displaced = connectionsOf(boards.loaded).filter(
      (it) => it.switch && [expander.sda, expander.scl].includes(it.pin),
    );
    boards.set([[...BOARD, "expander"], expander]);
    for (const { signal } of displaced) moveTo({ expanderPin: spareExpanderPin(boards.loaded.board) }, signal);
  }
  const { loaded } = boards;
  const expanderPin = spareExpanderPin(loaded.board);
  const [pin] = sparePins(loaded);
  const isUnused = (pin: number): boolean => !connectionsOf(loaded).some((it) => it.pin === pin);
  const bare = freePins(loaded).find((it) => CHIPS[loaded.board.chip].inputOnly.includes(it) && isUnused(it));
  if (expanderPin !== undefined) moveTo({ expanderPin });
  else moveTo(pin === undefined && bare !== undefined ? { pin: bare, pull: "external" } : { pin });
}

/** With no pins to spare, it takes those of the last two switches. */
export function freshExpander(loaded: LoadedBoard): NonNullable<Board["expander"]> {
  const { inputOnly, straps } = CHIPS[loaded.board.chip];
  const switched = connectionsOf(loaded).flatMap(({ pin, switch: it }) =>
    it && !inputOnly.includes(pin) && !straps[pin] ? pin : [],
  );
  const [sda, scl] = [...sparePins(loaded), ...switched.reverse()];
  return { chip: "mcp23017", address: 0x20, ...(loaded.board.nunchuk ?? loaded.readyMade?.i2c ?? { sda, scl }) };
}

/** The last pin of each of an MCP's ports is no good as an input. */
export function spareExpanderPin({ expander, switches }: Board): number | undefined {
  if (!expander) return undefined;
  const used = Object.values(switches).map((it) => it.expanderPin);
  const pins = [...EXPANDER_CHIPS[expander.chip].pins.keys()];
  return pins.find((pin) => !used.includes(pin) && !(isMcp(expander) && pin % 8 === 7));
}
