/** Fills baked/ with all that plain mcconfig needs for each board. */
import { mkdirSync, writeFileSync } from "node:fs";
import type { Size } from "../../hal/board/panel";
import { boardsManifest } from "../board/image";
import { packagePath } from "../paths";
import { bakeForPanel } from "./for-panel";

export function bakeForBoards(): void {
  const done = new Set<string>();

  /** A panel's files serve it either way up. Those of the usual panel are in baked/ itself. */
  function bake({ width, height }: Size): string {
    const size = { width: Math.max(width, height), height: Math.min(width, height) };
    const folder = `baked/${size.width}x${size.height}`.replace("/320x240", "");
    if (!done.has(folder)) {
      mkdirSync(packagePath(folder), { recursive: true });
      for (const [name, bytes] of Object.entries(bakeForPanel(size))) writeFileSync(packagePath(folder, name), bytes);
      done.add(folder);
    }
    return `$(RUBBLE)/${folder}`;
  }

  writeFileSync(packagePath("baked/boards.json"), JSON.stringify(boardsManifest(bake), undefined, 2));
}
