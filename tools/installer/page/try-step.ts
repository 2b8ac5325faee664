/** Step 3: the chosen board in the virtual cabinet. */
import { pictureSize } from "../../../hal/board/board";
import { byId, element } from "../../../hal/hosts/web/dom";
import { offerBoard, type Trial } from "../../../hal/hosts/web/try-board";
import { bakeLooks } from "../../bake/atlas";
import type { Boards } from "../boards";
import type { Offer } from "../files";
import { loadFile, outcomeOf, say } from "./common";
import { deriveBy, state } from "./state";

export function tryStep(boards: Boards, site: Offer): void {
  let offered: Trial;
  offerBoard(() => offered);

  async function start(signal: AbortSignal): Promise<string> {
    const board = boards.safe?.board;
    if (!board) throw new Error("This board has a mistake. Put it right in step 2 first.");
    if (location.protocol === "file:")
      throw new Error(
        "The virtual cabinet needs a web server, and this page was opened from a folder. The other steps work.",
      );
    say("try-status", { words: "Drawing the game for this panel…" });
    const { looks } = await loadFile("looks", site.hash);
    if (signal.aborted) return "";
    offered = { board, masks: bakeLooks(looks, pictureSize(board.panel)) };
    const options = { src: "cabinet/index.html?try", title: "The virtual cabinet", allow: "gamepad; fullscreen" };
    const frame = Object.assign(element("iframe", ""), options, { onload: () => frame.focus() });
    byId("try-frame").append(frame);
    signal.addEventListener("abort", () => frame.remove());
    return "";
  }
  const show = async (signal: AbortSignal): Promise<void> => say("try-status", await outcomeOf(() => start(signal)));
  deriveBy(() => state.step === "try" && boards.chosen, show);
}
