import PulseCount from "embedded:io/pulsecount";
import Digital from "pins/digital";
import type { BoardSpinner } from "../../../board/board";

/** Counts all four edges of an encoder in hardware, through a write to the flash too. Returns the port's `spun`. */
export function openSpinner({ a, b }: BoardSpinner): () => number {
  // Most encoders only pull down, and the counter leaves its pins floating. These pull-ups outlast their objects.
  for (const pin of [a, b]) new Digital(pin, Digital.InputPullUp);
  const counter = new PulseCount({ signal: a, control: b });
  return () => counter.read();
}
