import type { Plugin } from "esbuild";
import type { MemoryStore } from "../../hal/hosts/memory-store";
import type { Recording } from "../../hal/hosts/virtual/recording/recording";
import { bundleProgram } from "./bundle";
import { buildXs } from "./build-xs";
import { runOnXs, SILENCE_LIMIT_MS } from "./run";

/** Yields the last frame's report, or every frame's, from XS built for the host. `store` keeps what is saved. */
export async function* replayOnXs(
  { edges, ...recording }: Recording,
  { store, trace, plugins }: { store: MemoryStore; trace: boolean; plugins?: Plugin[] },
): AsyncGenerator<string> {
  const program = await bundleProgram("replay", { recording: { ...recording, flash: store.records }, trace }, plugins);
  const files = { "program.js": program, tape: Array.from(edges, (it) => `${JSON.stringify(it)}\n`).join("") };
  // Without a trace it is silent to the end, which it reaches far faster than a cabinet would.
  for await (const line of runOnXs(await buildXs("host"), files, SILENCE_LIMIT_MS + (trace ? 0 : recording.end))) {
    if (line.startsWith("{")) yield line;
    else {
      try {
        store.hold(line);
      } catch {
        // A store file that cannot be written has warned of it, and the cabinet plays on.
      }
    }
  }
}
