/** Step 2: changing a board in a form, beside its wiring diagram. */
import { byId, download } from "../../../hal/hosts/web/dom";
import { wordsOf } from "../../board/finding";
import { wiringSvg } from "../../board/wiring";
import type { Boards } from "../boards";
import { confirmed, say, type Step } from "./common";
import { boardFields } from "./fields";
import { Form } from "./form";

export function wireStep(boards: Boards): Step {
  const form = new Form(boards, byId("form"), boardFields);
  const diagram = byId<HTMLImageElement>("diagram");
  let svg = "";

  function show(): void {
    const { loaded, findings } = boards;
    const mistake = findings.find((it) => it.level === "error");
    // It may be under another field than the one that was changed, and out of sight.
    if (mistake)
      say(
        "verdict",
        `Do not wire it yet. ${loaded ? wordsOf(mistake, "form") : "A field in the form needs mending."}`,
        "error",
      );
    else say("verdict", `The checker finds no mistake${findings.length ? ", but see its warnings" : ""}.`, "good");

    // As an image, nothing in a stranger's board file can act on the page.
    if (loaded) diagram.src = `data:image/svg+xml,${encodeURIComponent((svg = wiringSvg(loaded)))}`;
    diagram.classList.toggle("stale", !loaded);
    const origin = boards.originOf(boards.chosen);
    Object.assign(byId("forget"), {
      hidden: origin === "built in",
      textContent: origin === "opened" ? "Forget this board" : "Undo my changes",
    });
  }
  boards.addEventListener("change", show);

  byId("save-board").onclick = () => download("manifest.json", boards.text);
  byId("save-diagram").onclick = () => download("wiring.svg", svg);
  byId("forget").onclick = async () => {
    const loss = "It will be gone unless you have saved its file.";
    if (!(await confirmed("Forget your version of this board?", loss, "Keep it", "Forget it"))) return;
    boards.forget();
    form.draw();
  };
  return () => {
    form.draw();
    show();
  };
}
