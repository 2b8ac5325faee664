/** The program that `rubble replay --engine xs` runs on XS. */
import { replayLines } from "../../../hal/hosts/virtual/replay";
import { MemoryStore } from "../../../hal/hosts/memory-store";
import type { Move } from "../../../hal/hosts/virtual/recording/recording";
import type { ReplayJob } from "../job";
import "./native";

declare const job: ReplayJob;

const NEWLINE = 10;

/** One at a time, since a long recording's would not fit in the heap. */
function* edges(): Generator<Move> {
  const tape = new Uint8Array(native.load("tape"));
  for (let start = 0, end; (end = tape.indexOf(NEWLINE, start)) >= 0; start = end + 1)
    yield JSON.parse(String.fromArrayBuffer(tape.slice(start, end).buffer));
}

// Reports make garbage that a board never does, so this heap is far larger than a board's.
native.fitHeap(65536, 1 << 20, 1024);

const { recording, trace } = job;
const store = new MemoryStore(recording.flash);
store.keep = ({ record0 }) => native.print(record0);
for (const line of replayLines({ ...recording, edges: edges() }, { store, trace })) native.print(line);
