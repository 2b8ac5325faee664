/** Step 4: writing the engine and the board pack. */
import type { Board } from "../../../hal/board/board";
import { byId, element } from "../../../hal/hosts/web/dom";
import { bakePack } from "../../bake/pack";
import { CHIPS } from "../../board/chips";
import type { LoadedBoard } from "../../board/parse";
import { engineFor, type Part } from "../../flash/engine";
import type { Boards } from "../boards";
import { flash } from "../flash";
import type { Offer } from "../files";
import { attempt, choosePort, confirmed, loadData, say, type Step, whyNoSerial } from "./common";
import type { CabinetStep } from "./cabinet-step";

export function installStep(boards: Boards, site: Offer, cabinet: CabinetStep): Step {
  const progress = byId<HTMLProgressElement>("progress");
  let isWriting = false;

  async function partsFor(loaded: LoadedBoard): Promise<Part[]> {
    const name = `engine-${engineFor(loaded.board).name}` as const;
    const [engine, looks] = await Promise.all([loadData(name, site.hash), loadData("looks", site.hash)]);
    if (engine.identity !== looks.identity) throw new Error("The site is being updated. Reload this page.");
    const bytesOf = (base64: string): Uint8Array => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    return [...engine.parts.map((it) => ({ ...it, bytes: bytesOf(it.base64) })), ...bakePack(loaded, looks)];
  }

  async function install(eraseFirst: boolean): Promise<string> {
    const loaded = boards.safe as LoadedBoard;
    const port = await choosePort();
    setWriting(true);
    try {
      await cabinet.disconnect();
      say("install-status", "Getting the firmware ready…");
      const written = await flash(port, {
        chip: CHIPS[loaded.board.chip].name,
        parts: await partsFor(loaded),
        eraseFirst,
        status: (words) => say("install-status", words),
        progress: (share) => (progress.value = share),
        log: (words) => byId("log").append(words),
      });
      void cabinet.connect(port);
      const outcome = written.length ? "Installed and checked." : "The board already has exactly this firmware.";
      return `${outcome} ${eraseFirst ? "It starts as new." : "Any scores and settings are kept."} Go on to step 5.`;
    } finally {
      setWriting(false);
    }
  }

  function setWriting(on: boolean): void {
    isWriting = on;
    progress.hidden = !on;
    progress.removeAttribute("value");
    // Half a firmware does not start.
    onbeforeunload = on ? (event) => event.preventDefault() : null;
    // Not `disabled`, which would take the keyboard's focus away.
    for (const id of ["install", "erase"]) byId(id).ariaDisabled = `${on}`;
  }

  byId("install").onclick = () => isWriting || attempt("install-status", () => install(false));
  byId("erase").onclick = async () => {
    const loss =
      "Its scores, settings, credits and audits will be gone for good. Step 5 can save them to a file first.";
    if (!isWriting && (await confirmed("Erase everything on the board?", loss, "Keep them", "Erase and install")))
      await attempt("install-status", () => install(true));
  };

  return () => {
    if (isWriting) return;
    const facts = Object.entries(boards.safe ? summaryOf(boards.safe.board) : {});
    byId("summary").replaceChildren(...facts.flatMap(([name, it]) => [element("dt", "", name), element("dd", "", it)]));
    const obstacle = whyNoSerial() ?? (boards.safe ? "" : "This board has a mistake. Put it right in step 2 first.");
    say("install-status", obstacle, "error");
    for (const id of ["install", "erase"]) byId<HTMLButtonElement>(id).disabled = obstacle !== "";
  };
}

function summaryOf({ chip, panel, switches, speaker }: Board): Record<string, string> {
  return {
    Chip: CHIPS[chip].name,
    Panel: `${panel.controller.toUpperCase()}, ${panel.width} x ${panel.height}`,
    Switches: Object.keys(switches).join(", "),
    Sound: speaker?.toUpperCase() ?? "none",
  };
}
