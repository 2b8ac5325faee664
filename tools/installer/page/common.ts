/** What the page's steps share. */
import { button, byId, element, loadData } from "../../../hal/hosts/web/dom";
import { BOARD } from "../../board/finding";
import type { Boards } from "../boards";
import type { DataFiles } from "../files";
import type { Message } from "./state";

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

/**
 * Gives the number of the answer that is chosen, or undefined if the dialog is closed. The first is the safe one.
 * The dialog stays open for another question, until `closeDialog`.
 */
export function ask(
  title: string,
  body: Node | string,
  answers: (Node | string)[],
  focus = 0,
): Promise<number | undefined> {
  const dialog = byId<HTMLDialogElement>("ask");
  return new Promise((resolve) => {
    const buttons = answers.map((_, at) => button("", () => resolve(at)));
    for (const [at, it] of buttons.entries()) it.append(answers[at]);
    byId("question").textContent = title;
    byId("ask-body").replaceChildren(body);
    byId("answers").replaceChildren(...buttons);
    dialog.onclose = () => dialog.open || resolve(undefined);
    dialog.showModal();
    buttons[focus].focus();
  });
}

export function closeDialog(): void {
  byId<HTMLDialogElement>("ask").close();
}

export async function confirmed(title: string, text: string, no: string, yes: string): Promise<boolean> {
  return (await ask(title, text, [no, yes]).finally(closeDialog)) === 1;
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
