/** Step 5: setting up and playing the real cabinet, over its USB cable. */
import { LARGEST_STORE_BYTES, recordInStoreText, storeText } from "../../../hal/hosts/virtual/store-text";
import { remoteDeck } from "../../../hal/hosts/web/deck/remote-deck";
import { byId, download, element } from "../../../hal/hosts/web/dom";
import { fifteenSwitches, tenSwitches } from "../../../hal/input/wiring";
import { titleOf } from "../../board/connections";
import { Connection, ESPRESSIF_VENDOR } from "../connection";
import { reportText } from "../report";
import { ask, choosePort, closeDialog, confirmed, opensFile, outcomeOf, say, whyNoSerial } from "./common";
import { askAboutPicture } from "./picture-dialog";
import { derive, deriveBy, type Message, state, update, type Visit } from "./state";

const TOOLS = ["picture", "test", "backup", "report"] as const;
/** The switch test's list. */
const LAMPS = element("ul", "lamps");

export function cabinetStep(): void {
  byId("connect").onclick = () =>
    state.job?.isRunning || choosePort().then(connect, (error) => update({ linkTrouble: error.message }));
  byId("disconnect").onclick = disconnect;
  byId("picture").onclick = () => use("picture", ({ connection }) => askAboutPicture(connection.link));
  byId("test").onclick = () => use("test", testSwitches);
  byId("report").onclick = () => use("report", copyReport);
  byId("backup").onclick = () => use("backup", saveBackup);
  opensFile("restore", LARGEST_STORE_BYTES, (bytes) => use("backup", (visit) => putBack(visit, bytes)));
  document.onvisibilitychange = () => update();
  derive(show);
  // The deck is made again when the report tells of a second player.
  deriveBy(() => state.step === "cabinet" && state.visit?.connection.hasAnswered && `${hasSecondPlayer()}`, showDeck);
}

export async function connect(port: SerialPort, isFirstStart = false): Promise<void> {
  await disconnect();
  try {
    // A board that answers shows that the last job's failure is over.
    const failed = state.job?.tone === "error" && state.job;
    const onChange = (): void => update(connection.isLive && state.job === failed ? { job: undefined } : {});
    const connection: Connection = await Connection.open(port, onChange, isFirstStart);
    update({ visit: { connection, notes: {}, tested: 0 } });
    await connection.ended;
    if (state.visit?.connection === connection) throw new Error("The cable came out. Plug it in and connect again.");
  } catch (error) {
    update({ visit: undefined, linkTrouble: (error as Error).message });
  }
}

export async function disconnect(): Promise<void> {
  const { visit } = state;
  update({ visit: undefined, linkTrouble: undefined });
  await visit?.connection.close();
}

function show(): void {
  const { visit } = state;
  const { hasAnswered, isLive, closed = 0, report } = visit?.connection ?? {};
  say("link-status", linkStatus());
  for (const tool of TOOLS) say(`${tool}-status`, visit?.notes[tool]);
  byId<HTMLButtonElement>("connect").disabled = whyNoSerial() !== undefined;
  byId("before-link").hidden = visit !== undefined;
  byId("disconnect").hidden = visit === undefined;
  byId("linked").hidden = !hasAnswered;
  Object.assign(byId("report-text"), { textContent: visit?.reportText, hidden: !visit?.reportText });
  // After a second with no word from the page, which a hidden tab may not send, the cabinet leaves a tool's screen.
  if (state.step === "cabinet" && !state.job?.isRunning && (!isLive || document.hidden)) closeDialog();

  if (!visit) return;
  visit.tested |= closed;
  const lampOf = (bit: number): string => ((closed >> bit) & 1 ? "closed" : (visit.tested >> bit) & 1 ? "seen" : "");
  LAMPS.replaceChildren(...(report?.switches ?? []).map(({ name }, bit) => element("li", lampOf(bit), titleOf(name))));
}

function linkStatus(): Message | undefined {
  const error = (words: string): Message => ({ words, tone: "error" });
  const obstacle = whyNoSerial() ?? state.linkTrouble;
  if (!state.visit) return obstacle ? error(obstacle) : undefined;
  const { isLive, hasAnswered, silentSeconds, startSeconds, complaint, report, port } = state.visit.connection;
  if (isLive) return { words: report ? `Connected to ${report.about.Board}.` : "Connected.", tone: "good" };
  if (complaint) return error(`The board says: ${complaint}`);
  if (hasAnswered) return error("The cabinet has stopped answering. Still trying…");
  if (port.getInfo().usbVendorId === ESPRESSIF_VENDOR)
    return error("This is the chip's own USB socket. To connect, move the cable to the one marked UART or COM.");
  if (silentSeconds < startSeconds + 3) return { words: "Waiting for the cabinet to start…" };
  return error(
    "The board is not answering. Press its reset button, or install Rubble in step 4 if you have not. " +
      "If it still does not start, try the flash mode DIO in step 2, and last of all Erase everything.",
  );
}

function hasSecondPlayer(): boolean {
  return state.visit?.connection.report?.switches.some((it) => it.controls.includes("fire2")) ?? false;
}

function showDeck(signal: AbortSignal): void {
  const wiring = hasSecondPlayer() ? fifteenSwitches() : tenSwitches();
  byId("remote").replaceChildren(
    remoteDeck({ wiring, signal, send: (mask) => state.visit?.connection.link.hold(mask) }),
  );
}

/** Runs one of the tools. Its outcome belongs to this visit, and is not shown in a later one. */
async function use(tool: (typeof TOOLS)[number], action: (visit: Visit) => Promise<string>): Promise<void> {
  const { visit } = state;
  if (!visit) return;
  visit.notes[tool] = { words: "Asking the cabinet…" };
  update();
  visit.notes[tool] = await outcomeOf(() => action(visit));
  update();
}

async function testSwitches(visit: Visit): Promise<string> {
  const { link } = visit.connection;
  const { switches } = (visit.connection.report = await link.report());
  await link.testSwitches(true);
  visit.tested = 0;
  update();
  await ask("Press each wired switch. No credit is spent, and no game starts.", LAMPS, ["Done"]).finally(closeDialog);
  await link.testSwitches(false);
  const unseen = switches.flatMap(({ name }, bit) => ((visit.tested >> bit) & 1 ? [] : titleOf(name)));
  if (unseen.length) throw new Error(`No press was seen of ${unseen.join(", ")}.`);
  return "Every switch works.";
}

async function copyReport(visit: Visit): Promise<string> {
  visit.reportText = reportText(await visit.connection.link.report());
  return navigator.clipboard.writeText(visit.reportText).then(
    () => "Copied. Paste it into your issue.",
    () => "The browser would not copy it. Select the text below.",
  );
}

async function saveBackup({ connection }: Visit): Promise<string> {
  download("rubble-scores.txt", storeText(await connection.link.backup()));
  return "Saved as rubble-scores.txt.";
}

async function putBack({ connection }: Visit, file: Uint8Array): Promise<string> {
  const record = recordInStoreText(new TextDecoder().decode(file));
  const title = "Replace the cabinet's scores, settings and audits?";
  const loss =
    "The file's will take their place. The cabinet keeps its credits and the corrections to its picture, and no count of money goes down.";
  if (!(await confirmed(title, loss, "Keep the cabinet's", "Replace them"))) return "";
  await connection.link.restore(record);
  return "The file's scores and settings are now the cabinet's.";
}
