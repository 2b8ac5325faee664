/** Step 2: changing a board in a form, beside its wiring diagram. */
import { byId, download } from "../../../hal/hosts/web/dom";
import { type Finding, sentencesOf } from "../../board/finding";
import { wiringSvg } from "../../board/wiring";
import type { Boards } from "../boards";
import { confirmed, say } from "./common";
import { boardFields } from "./fields";
import { Form } from "./form";
import { deriveBy, type Message, state } from "./state";

export function wireStep(boards: Boards): void {
  const form = new Form(boards, byId("form"), boardFields);

  function show(): void {
    const { loaded, findings } = boards;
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
  deriveBy(() => state.step === "wire" && boards.findings, show);
  // The form follows its own changes, and so keeps what is being typed. An install can choose another board.
  deriveBy(
    () => state.step === "wire" && `${state.outsideChanges} ${boards.chosen}`,
    () => form.draw(),
  );

  byId("save-board").onclick = () => download("manifest.json", boards.text);
  byId("save-diagram").onclick = () => boards.loaded && download("wiring.svg", wiringSvg(boards.loaded));
  byId("forget").onclick = async () => {
    const loss = "It will be gone unless you have saved its file.";
    if (!(await confirmed("Forget your version of this board?", loss, "Keep it", "Forget it"))) return;
    boards.forget();
    form.draw();
    byId("save-board").focus();
  };
}

/** It quotes a finding, which may be under another field than the one that was changed, and out of sight. */
function verdictOf(findings: readonly Finding[], gaps: readonly Finding[]): Message {
  const errors = findings.filter((it) => it.level === "error");
  const first = (errors.length ? errors : findings).find((it) => !gaps.includes(it));
  const words = first ? sentencesOf(first) : "A field in the form is marked.";
  const count = errors.length > 1 ? `: there are ${errors.length} mistakes` : "";
  if (errors.length) return { words: `Do not wire it yet${count}. ${words}`, tone: "error" };
  if (first) return { words: `Take care. ${words}`, tone: "warning" };
  return { words: "The checker finds no mistake.", tone: "good" };
}
