/** How another page of the same site has the virtual cabinet stand for any board: it opens the cabinet with `?try`. */
import type { Board } from "../../board/board";

const REQUEST = "rubble: which board?";

export interface Trial {
  readonly board: Board;
  /** Baked for its panel, with the cabinet's games. */
  readonly masks: Uint8Array;
}

/** For the other page. Each cabinet that it opens, in a frame or a window, asks as it loads. */
export function offerBoard(current: () => Trial | Promise<Trial>): void {
  addEventListener("message", async ({ origin, data, source }) => {
    if (origin === location.origin && data === REQUEST) source?.postMessage(await current());
  });
}

/** For the cabinet. There is no trial unless another page opened it for one. */
export async function askForBoard(): Promise<Trial | undefined> {
  const other: Window = opener ?? parent;
  if (location.search !== "?try" || other === window) return undefined;
  other.postMessage(REQUEST);
  return new Promise((resolve) => {
    addEventListener("message", ({ origin, data, source }) => {
      if (origin === location.origin && source === other && data?.board) resolve(data);
    });
  });
}
