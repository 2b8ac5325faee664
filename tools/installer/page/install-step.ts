/** Step 4: writing the engine and the board pack. Step 1's reading of a cabinet's wiring is here too. */
import { byId, fromBase64 } from "../../../hal/hosts/web/dom";
import { bakePack } from "../../bake/pack";
import { CHIPS } from "../../board/chips";
import { placeOfSwitch, titleOf } from "../../board/connections";
import type { LoadedBoard } from "../../board/parse";
import { summaryOf } from "../../board/parts";
import { engineFor, type Part } from "../../flash/engine";
import type { Boards } from "../boards";
import type { Offer } from "../files";
import { Flasher, Refusal } from "../flash";
import { isSameWiring, readInstalled } from "../installed";
import { connect, disconnect } from "./cabinet-step";
import { ask, choosePort, closeDialog, confirmed, loadFile, outcomeOf, say, titleOfBoard, whyNoSerial } from "./common";
import { derive, type Job, state, update } from "./state";

const MISTAKE = "This board has a mistake. Put it right in step 2 first.";
const UNREADABLE = "The cabinet's wiring cannot be read. It is damaged, or from a later release.";
const [KEEP, REPLACE] = ["Keep the cabinet's wiring", "Replace it"];

export function installStep(boards: Boards, site: Offer): void {
  /** The file of the board that the running job has settled on. */
  let settled = "";

  /** Runs work on the chosen port, with its progress and its outcome in the state. */
  async function runJob(work: (flasher: Flasher, port: SerialPort) => Promise<string>): Promise<void> {
    if (state.job?.isRunning) return;
    const { step } = state;
    const status = (words: string, share?: number): void => update({ job: { step, words, share, isRunning: true } });
    let flasher: Flasher | undefined;
    status("Choose the board's port from the browser's list.");
    const outcome = await outcomeOf(async () => {
      const port = await choosePort();
      await disconnect();
      port.ondisconnect = closeDialog;
      flasher = new Flasher(port, { status, log: (words) => byId("log").append(words) });
      const words = await work(flasher, port);
      return flasher.needsButtons ? `${words} Press the board's reset button (EN or RST) to start it.` : words;
    });
    // Half a firmware is worth knowing of, whichever board is chosen next.
    const about = outcome.tone === "good" ? settled : flasher?.hasChangedFlash ? undefined : boards.text;
    update({ job: { ...outcome, step, about } });
  }

  /** Chooses the board that has this wiring, and makes one if there is none. */
  function adopt(installed: LoadedBoard): void {
    const same = boards.names.find((name) => isSameWiring(installed, boards.read(name)));
    if (same) boards.choose(same);
    else boards.add(installed, `${installed.board.name}, from the cabinet`);
    settled = boards.text;
  }

  /** Settles which wiring is to be written, by asking if the chip has other wiring than the chosen board. */
  async function settleWiring(flasher: Flasher): Promise<LoadedBoard> {
    const installed = await readInstalled(flasher, boards);
    const found = installed === "unreadable" ? undefined : installed;
    if (boards.safe && installed && !isSameWiring(boards.safe, found)) {
      update({ job: { step: "install", words: "Waiting for your answer…", isRunning: true } });
      const has = found ? `It has ${found.board.name}: ${describeWiring(found)}` : UNREADABLE;
      const text = `${has}\n\nYou chose ${titleOfBoard(boards)}: ${describeWiring(boards.safe)}`;
      const answers = found ? [KEEP, REPLACE, "Stop"] : ["Stop", REPLACE];
      const answer = answers[(await ask("This cabinet has other wiring", text, answers).finally(closeDialog)) ?? -1];
      if (found && answer === KEEP) adopt(found);
      else if (answer !== REPLACE) throw new Refusal("You stopped.");
    }
    if (!boards.safe) throw new Refusal(MISTAKE);
    const { name } = CHIPS[boards.safe.board.chip];
    const mismatch = `This is an ${flasher.chip}, and the board that you chose has an ${name}.`;
    if (name !== flasher.chip) throw new Refusal(`${mismatch} Choose the right board in step 1.`);
    settled = boards.text;
    return boards.safe;
  }

  async function partsFor(loaded: LoadedBoard): Promise<Part[]> {
    const name = `engine-${engineFor(loaded.board).name}` as const;
    const [engine, looks] = await Promise.all([loadFile(name, site.hash), loadFile("looks", site.hash)]);
    if (engine.identity !== looks.identity) throw new Error("The site is being updated. Reload this page.");
    return [...engine.parts.map((it) => ({ ...it, bytes: fromBase64(it.base64) })), ...bakePack(loaded, looks)];
  }

  function install(eraseFirst: boolean): Promise<void> {
    return runJob(async (flasher, port) => {
      let parts: Part[] | undefined;
      const isNew = await flasher.run(async () => {
        // A second, slower try asks nothing again.
        parts ??= await partsFor(await settleWiring(flasher)).catch((error) =>
          Promise.reject<never>(new Refusal(error.message)),
        );
        if (eraseFirst) await flasher.erase();
        await flasher.write(parts);
        return flasher.hasNoSavedData();
      });
      void connect(port, true);
      if (!flasher.hasChangedFlash) return "The board already has exactly this firmware.";
      return `Installed and checked. ${isNew ? "It starts as new." : "Any scores and settings that it had are kept."}`;
    });
  }

  byId("read-board").onclick = () =>
    runJob(async (flasher) => {
      const installed = await flasher.run(() => readInstalled(flasher, boards));
      if (installed === "unreadable") throw new Error(UNREADABLE);
      if (!installed) throw new Error("This board holds no wiring. Rubble has kept it there since release 3.0.0.");
      adopt(installed);
      return "This is the cabinet's wiring. You can change it and save it in step 2.";
    });
  byId("install").onclick = () => install(false);
  byId("erase").onclick = async () => {
    if (state.job?.isRunning) return;
    const loss = "Its scores, settings, credits and audits will be gone for good. Step 5 can save them to a file.";
    if (await confirmed("Erase everything on the board?", loss, "Keep them", "Erase and install")) await install(true);
  };

  derive(() => {
    const { isRunning = false, share } = state.job ?? {};
    const job = jobOf(boards);
    const obstacle = whyNoSerial() ?? (boards.safe ? undefined : MISTAKE);
    const percent = share === undefined ? "" : `${Math.floor(100 * share)}%`;
    const inStep = (step: string): Job | undefined => (job?.step === step ? job : undefined);
    say("read-status", inStep("choose"));
    say("install-status", inStep("install") ?? (obstacle ? { words: obstacle, tone: "error" } : undefined));
    // An install goes on while the visitor is on another step, and so does its news. A connection tells of a success.
    const isNews = state.step !== "install" && !(job?.tone === "good" && state.step === "cabinet");
    const news = isNews ? inStep("install") : undefined;
    say("page-status", news && { ...news, words: `Step 4: ${news.words} ${percent}` });

    byId("summary").textContent = boards.safe ? describeWiring(boards.safe) : "";
    byId("writing").hidden = !inStep("install")?.isRunning;
    byId("percent").textContent = percent;
    if (share === undefined) byId("progress").removeAttribute("value");
    else byId<HTMLProgressElement>("progress").value = share;
    byId<HTMLButtonElement>("read-board").disabled = whyNoSerial() !== undefined;
    for (const id of ["install", "erase"]) byId<HTMLButtonElement>(id).disabled = obstacle !== undefined;
    // Not `disabled`, which would take the keyboard's focus away.
    for (const id of ["install", "erase", "read-board", "connect"]) byId(id).ariaDisabled = `${isRunning}`;
    // Half a firmware does not start.
    onbeforeunload = isRunning ? (event) => event.preventDefault() : null;
  });
}

/** What was said of one board file is not true of another. */
function jobOf({ text }: Boards): Job | undefined {
  const { job } = state;
  if (job?.about === undefined || job.about === text) return job;
  const words = "The board has been changed here since it was installed. Install again to write the change.";
  return job.step === "install" && job.tone === "good" ? { step: job.step, words } : undefined;
}

function describeWiring({ board }: LoadedBoard): string {
  const places = Object.entries(board.switches).map(([name, it]) => `${titleOf(name)} on ${placeOfSwitch(board, it)}`);
  return `${summaryOf(board)}.\nSwitches: ${places.join(", ")}.`;
}
