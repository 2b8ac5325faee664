/** Step 4: writing the engine and the board pack. Step 1's reading of a cabinet's wiring is here too. */
import { byId } from "../../../hal/hosts/web/dom";
import { bakePack } from "../../bake/pack";
import { CHIPS } from "../../board/chips";
import { placeOfSwitch, titleOf } from "../../board/connections";
import { BoardError } from "../../board/finding";
import type { LoadedBoard } from "../../board/parse";
import { summaryOf } from "../../board/parts";
import { engineFor, type Part } from "../../flash/engine";
import { UserError } from "../../user-error";
import type { Boards } from "../boards";
import type { Offer } from "../files";
import { Flasher } from "../flash";
import { isSameWiring, readInstalled } from "../installed";
import { connect, disconnect } from "./cabinet-step";
import { ask, choosePort, confirmed, loadFile, outcomeOf, say, titleOfBoard, whyNoSerial } from "./common";
import { derive, type Job, state, update } from "./state";

const MISTAKE = "This board has a mistake. Put it right in step 2 first.";
const PRESS_RESET = "Press the board's reset button (EN or RST) to start it.";

export function installStep(boards: Boards, site: Offer): void {
  /** The file of the board that the running job has settled on. */
  let settled: string | undefined;

  /** Runs work on the chosen port, with its progress and its outcome in the state. */
  async function runJob(work: (flasher: Flasher, port: SerialPort) => Promise<string>): Promise<void> {
    if (state.job?.isRunning) return;
    const { step } = state;
    const status = (words: string, share?: number): void => update({ job: { step, words, share, isRunning: true } });
    let flasher: Flasher | undefined;
    settled = undefined;
    status("Choose the board's port from the browser's list.");
    const outcome = await outcomeOf(async () => {
      const port = await choosePort();
      await disconnect();
      port.ondisconnect = () => byId<HTMLDialogElement>("ask").close();
      flasher = new Flasher(port, { status, log: (words) => byId("log").append(words) });
      return work(flasher, port);
    });
    const hasFailed = outcome.tone === "error";
    // Half a firmware is worth knowing of, whichever board is chosen next.
    const about = hasFailed && flasher?.hasChangedFlash ? undefined : (!hasFailed && settled) || boards.text;
    const isErased = (hasFailed || step !== "install") && (state.isErased || flasher?.hasErased);
    update({ job: { ...outcome, step, about }, isErased });
  }

  /** Chooses the board that has this wiring, and makes one if there is none. */
  function adopt(installed: LoadedBoard): void {
    const isSame = (name: string): boolean => {
      const read = boards.read(name);
      return !(read instanceof BoardError) && isSameWiring(read, installed);
    };
    const same = boards.names.find(isSame);
    if (same) boards.choose(same);
    else boards.add(installed, `${installed.board.name}, from the cabinet`);
  }

  /** Settles which wiring is to be written, by asking if the chip has other wiring than the chosen board. */
  async function settleWiring(flasher: Flasher): Promise<LoadedBoard> {
    const installed = await readInstalled((...range) => flasher.read(...range), boards);
    const chosen = boards.safe;
    if (chosen && installed && (installed === "unreadable" || !isSameWiring(installed, chosen))) {
      update({ job: { step: "install", words: "Waiting for your answer…", isRunning: true } });
      const [keep, replace, stop] = ["Keep the cabinet's wiring", "Replace it", "Stop"];
      const choice = `You chose ${titleOfBoard(boards)}: ${describeWiring(chosen)}`;
      const answer = await (installed === "unreadable"
        ? ask(
            "This page cannot read the cabinet's wiring",
            `It is damaged, or from a later release.\n\n${choice}`,
            stop,
            replace,
          )
        : ask(
            "This cabinet has other wiring",
            `It has ${installed.board.name}: ${describeWiring(installed)}\n\n${choice}`,
            keep,
            replace,
            stop,
          ));
      if (answer === keep) adopt(installed as LoadedBoard);
      else if (answer !== replace) throw new UserError("Stopped. Nothing was written.");
    }
    if (!boards.safe) throw new UserError(`${MISTAKE} Nothing was written.`);
    const { name } = CHIPS[boards.safe.board.chip];
    settled = boards.text;
    if (name === flasher.chip) return boards.safe;
    throw new UserError(
      `This is an ${flasher.chip}, and the board that you chose has an ${name}. Choose the right board in step 1. Nothing was written.`,
    );
  }

  async function partsFor(loaded: LoadedBoard): Promise<Part[]> {
    const name = `engine-${engineFor(loaded.board).name}` as const;
    const [engine, looks] = await Promise.all([loadFile(name, site.hash), loadFile("looks", site.hash)]).catch(
      (error) => {
        throw new UserError(error.message);
      },
    );
    if (engine.identity !== looks.identity) throw new UserError("The site is being updated. Reload this page.");
    const bytesOf = (base64: string): Uint8Array => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    return [...engine.parts.map((it) => ({ ...it, bytes: bytesOf(it.base64) })), ...bakePack(loaded, looks)];
  }

  function install(eraseFirst: boolean): Promise<void> {
    return runJob(async (flasher, port) => {
      let parts: Part[] | undefined;
      await flasher.run(async () => {
        // A second, slower try asks nothing again.
        parts ??= await partsFor(await settleWiring(flasher));
        if (eraseFirst) await flasher.erase();
        await flasher.write(parts);
      });
      void connect(port);
      const data =
        eraseFirst || state.isErased
          ? "It was erased, so it starts as new."
          : "Any scores and settings that it had are kept.";
      const done = flasher.hasChangedFlash
        ? `Installed and checked. ${data}`
        : "The board already has exactly this firmware.";
      return flasher.needsButtons ? `${done} ${PRESS_RESET}` : done;
    });
  }

  byId("read-board").onclick = () =>
    runJob(async (flasher) => {
      await flasher.run(async () => {
        const installed = await readInstalled((...range) => flasher.read(...range), boards);
        if (installed === "unreadable") throw new UserError("Its wiring is damaged, or from a later release.");
        if (!installed)
          throw new UserError("This board holds no wiring. Rubble has kept it there since release 3.0.0.");
        adopt(installed);
      });
      return `This is the cabinet's wiring. You can change it and save it in step 2.${flasher.needsButtons ? ` ${PRESS_RESET}` : ""}`;
    });
  byId("install").onclick = () => install(false);
  byId("erase").onclick = async () => {
    const loss =
      "Its scores, settings, credits and audits will be gone for good. Step 5 can save them to a file first.";
    if (
      !state.job?.isRunning &&
      (await confirmed("Erase everything on the board?", loss, "Keep them", "Erase and install"))
    )
      await install(true);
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
