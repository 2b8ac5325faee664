/** The program that `rubble replay --engine xs` runs on XS. */
import { replayLines } from "../../../hal/hosts/virtual/replay";
import { MemoryStore } from "../../../hal/hosts/memory-store";
import type { Move } from "../../../hal/hosts/virtual/recording/recording";
import { NEVER, type ReplayJob, SPINNER } from "../job";
import "./native";

declare const job: ReplayJob;

function* edges(): Generator<Move> {
  const tape = new Int32Array(native.load("tape"));
  for (let i = 0; tape[i] !== NEVER; i += 3) {
    const [ms, name, value] = tape.subarray(i, i + 3);
    yield name === SPINNER ? { ms, spin: value } : { ms, control: job.names[name], down: value === 1 };
  }
}

// Reports make garbage that a board never does, so this heap is far larger than a board's.
native.fitHeap(65536, 1 << 20, 1024);

const { recording, trace } = job;
const store = new MemoryStore(recording.flash);
store.keep = ({ record0 }) => native.print(record0);
for (const line of replayLines({ ...recording, edges: edges() }, { store, trace })) native.print(line);
