/** What the page's steps share. */
import { byId, element, loadData } from "../../../hal/hosts/web/dom";
import { BOARD } from "../../board/connections";
import type { Boards } from "../boards";
import type { DataFiles } from "../files";
import type { Message } from "./state";

/** Told each time that its step is shown. The signal ends when the visitor moves on. */
export type Step = (signal: AbortSignal) => void;

export function say(id: string, { words, tone }: Message = { words: "" }): void {
  const status = byId(id);
  // A screen reader would say it again.
  if (status.textContent !== words) status.textContent = words;
  status.className = `status ${tone ?? ""}`;
}

/** What an action returns or throws, as a message. */
export function outcomeOf(action: () => Promise<string>): Promise<Message> {
  return action().then(
    (words) => ({ words, tone: "good" }),
    (error: Error) => ({ words: error.message, tone: "error" }),
  );
}

/** A built-in board goes by the name that it is sold under. */
export function titleOfBoard(boards: Boards, key = boards.chosen): string {
  const [name, description] = ["name", "description"].map((it) => boards.get([...BOARD, it], key));
  if (boards.originOf(key) === "opened") return key;
  return `${(name === key && boards.isBuiltIn(key) && description) || name || key}`;
}

/** `hash` is the site's. */
export function loadFile<Name extends keyof DataFiles>(name: Name, hash: string): Promise<DataFiles[Name]> {
  return loadData(`${name}.js`, hash);
}

/** Has a button open a file. No more than a byte past `mostBytes` is read, which is enough to refuse it. */
export function opensFile(id: string, mostBytes: number, use: (bytes: Uint8Array, fileName: string) => void): void {
  const input = Object.assign(element("input", ""), { type: "file" });
  byId(id).onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files as FileList;
    input.value = "";
    use(new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer()), file.name);
  };
}

/** Gives the answer that is chosen, or "" if the dialog is closed. The first answer is the safe one, and has the focus. */
export function ask(title: string, text: string, ...answers: string[]): Promise<string> {
  const dialog = byId<HTMLDialogElement>("ask");
  const buttons = answers.map((value, at) => Object.assign(element("button", at ? "" : "primary", value), { value }));
  byId("ask-title").textContent = title;
  byId("ask-text").textContent = text;
  byId("ask-answers").replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

export async function confirmed(title: string, text: string, no: string, yes: string): Promise<boolean> {
  return (await ask(title, text, no, yes)) === yes;
}

/** Why this browser cannot reach a board, if it cannot. */
export function whyNoSerial(): string | undefined {
  if (!isSecureContext) return "A browser reaches a serial port only from an https page, or one on this computer.";
  if (!navigator.serial)
    return "This browser cannot reach a serial port. To install, open this page in Chrome or Edge on a computer.";
  return undefined;
}

export async function choosePort(): Promise<SerialPort> {
  const port = await navigator.serial.requestPort().catch(() => undefined);
  if (port) return port;
  throw new Error(
    "No port was chosen. If the board was not listed, try a cable that carries data, " +
      "or install the driver for its USB chip, which is a CP210x or a CH340 on most boards.",
  );
}
