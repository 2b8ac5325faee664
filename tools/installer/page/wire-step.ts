/** Step 2: changing a board in a form, beside its wiring diagram. */
import { byId, download } from "../../../hal/hosts/web/dom";
import { type Finding, wordsOf } from "../../board/finding";
import { wiringSvg } from "../../board/wiring";
import type { Boards } from "../boards";
import { confirmed, say, type Step } from "./common";
import { boardFields } from "./fields";
import { Form } from "./form";
import { type Message, state } from "./state";

export function wireStep(boards: Boards): Step {
  const form = new Form(boards, byId("form"), boardFields);

  function show(): void {
    const { loaded, findings } = boards;
    if (state.step !== "wire") return;
    say("verdict", verdictOf(findings, loaded?.gaps ?? findings));
    // As an image, nothing in a stranger's board file can act on the page.
    if (loaded) byId<HTMLImageElement>("diagram").src = `data:image/svg+xml,${encodeURIComponent(wiringSvg(loaded))}`;
    byId("diagram").hidden = byId("save-diagram").hidden = !loaded;
    byId("not-remembered").hidden = boards.isRemembered;
    const origin = boards.originOf(boards.chosen);
    Object.assign(byId("forget"), {
      hidden: origin === "built in",
      textContent: origin === "opened" ? "Forget this board" : "Undo my changes",
    });
  }
  boards.addEventListener("change", show);

  byId("save-board").onclick = () => download("manifest.json", boards.text);
  byId("save-diagram").onclick = () => boards.loaded && download("wiring.svg", wiringSvg(boards.loaded));
  byId("forget").onclick = async () => {
    const loss = "It will be gone unless you have saved its file.";
    if (!(await confirmed("Forget your version of this board?", loss, "Keep it", "Forget it"))) return;
    boards.forget();
    form.draw();
    byId("save-board").focus();
  };
  return () => {
    form.draw();
    show();
  };
}

/** It quotes a finding, which may be under another field than the one that was changed, and out of sight. */
function verdictOf(findings: readonly Finding[], gaps: readonly Finding[]): Message {
  const errors = findings.filter((it) => it.level === "error");
  const first = (errors.length ? errors : findings).find((it) => !gaps.includes(it));
  const words = first ? wordsOf(first, "form") : "A field in the form is marked.";
  if (errors.length > 1)
    return { words: `Do not wire it yet: there are ${errors.length} mistakes. ${words}`, tone: "error" };
  if (errors.length) return { words: `Do not wire it yet. ${words}`, tone: "error" };
  return first
    ? { words: `Take care. ${words}`, tone: "warning" }
    : { words: "The checker finds no mistake.", tone: "good" };
}
