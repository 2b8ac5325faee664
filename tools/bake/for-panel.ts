import type { Size } from "../../hal/board/panel";
import { bakeMasks } from "./masks";

/** The files of a Moddable build that depend on the panel's size, by name. Its manifests find them in `$(PANEL_FILES)`. */
export function bakeForPanel(size: Size): Record<string, Uint8Array> {
  return { "masks.bin": bakeMasks(size) };
}
