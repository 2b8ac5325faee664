/** The state of the board's switches and spinner, as the recording has them at this core's time. */
import type { BoardSwitch } from "../../../../hal/board/board";
import { type BenchJob, NEVER } from "../../job";
import "../native";

declare const job: BenchJob;

/** Each has the bit of its place here. */
const SWITCHES = Object.values(job.board.switches);

const tape = new Int32Array(native.load("tape"));
let next = 0;
let nextMs = tape[0];
let closed = 0;
let spun = 0;

function wind(): void {
  for (; nextMs <= native.now(); nextMs = tape[(next += 3)]) {
    closed = tape[next + 1];
    spun = tape[next + 2];
  }
}

export function nextMoveAt(): number | undefined {
  wind();
  return nextMs === NEVER ? undefined : nextMs;
}

export function spinnerCount(): number {
  wind();
  return spun;
}

/** Makes the function that gives a value of the switches that are closed. It works that out only when they move. */
export function fromSwitches(valueOf: (isClosed: (it: BoardSwitch) => boolean) => number): () => number {
  const isClosed = (it: BoardSwitch): boolean => ((closed >> SWITCHES.indexOf(it)) & 1) === 1;
  let knownFor = -1;
  let value = 0;
  return () => {
    wind();
    if (knownFor !== closed) value = valueOf(isClosed);
    knownFor = closed;
    return value;
  };
}

export function switchesWhere(holds: (it: BoardSwitch) => boolean): BoardSwitch[] {
  return SWITCHES.filter(holds);
}

/** The levels of these switches' pins, a bit each, in their bank or on their expander. Other pins are high. */
export function levelsOf(switches: readonly BoardSwitch[]): () => number {
  return fromSwitches((isClosed) => {
    let levels = -1;
    for (let i = 0, it; (it = switches[i]); i++) {
      if (isClosed(it) !== (it.to === "3v3")) levels &= ~(1 << (it.pin ?? it.expanderPin ?? 0));
    }
    return levels;
  });
}
