import { inspect } from "node:util";
import { bundleForNode, evaluate } from "../bundle";
import type * as Trial from "../inside/trial";
import { exposeTopLevel, guardLoops } from "../instrument";
import { Mistakes } from "../mistake";
import { gamePlugin } from "../plugin";
import { stateMistake } from "./state";

/** Plays the game, and throws Mistakes at the first thing that goes wrong, or if its files' top level has changed. */
export async function tryOut(entry: string): Promise<void> {
  const rewrite = (text: string, file: string): string => guardLoops(exposeTopLevel(text, file), file);
  const plugin = gamePlugin(entry, { inspected: true, rewrite });
  const script = await bundleForNode(entry, "tools/own-game/inside/trial.ts", plugin);
  const { settle, play, TOP_LEVEL } = evaluate<typeof Trial>(script);
  const snapshot = (): string[] => TOP_LEVEL.map((it) => inspect(it.read(), { depth: 4, maxArrayLength: null }));

  script.blaming(settle);
  const before = snapshot();
  script.blaming(play);
  const after = snapshot();
  const changed = TOP_LEVEL.filter((_, at) => before[at] !== after[at]);
  if (changed.length > 0)
    throw new Mistakes(changed.map(({ file, line, name }) => ({ file, line, text: stateMistake(name) })));
}
