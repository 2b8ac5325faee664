import type { Flash } from "../../hal/recording/flash";
import type { Recording } from "../../hal/recording/recording";
import { CONTROLS } from "../../hal/controls/wiring";
import { buildEngine } from "./engine";
import { programFiles, tapeOf } from "./programs";
import { runOnXs, SILENCE_LIMIT_MS } from "./run";

/** Yields the last frame's report, or every frame's, from XS built for the host. Writes reach `store` in turn. */
export async function* replayOnXs(
  { edges, ...recording }: Recording,
  { store, trace }: { store: Flash; trace: boolean },
): AsyncGenerator<string> {
  const names = [...CONTROLS, ...(recording.wiring?.switches.map((it) => it.name) ?? [])];
  const tape = tapeOf(edges, (control) => names.indexOf(control));
  const files = programFiles("replay", { recording: { ...recording, flash: store.records }, names, trace }, tape);
  // Without a trace it is silent to the end, which it reaches far faster than a cabinet would.
  for await (const line of runOnXs(await buildEngine("host"), files, SILENCE_LIMIT_MS + (trace ? 0 : recording.end))) {
    if (line.startsWith("{")) yield line;
    else {
      const [, key, hex] = line.split(" ");
      store.write(key, Uint8Array.from(Buffer.from(hex, "hex")).buffer);
    }
  }
}
