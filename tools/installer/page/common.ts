/** What the page's steps share. */
import { byId, element } from "../../../hal/hosts/web/dom";
import type { DataFiles } from "../files";

/** Told each time that its step is shown. The signal ends when the visitor moves on. */
export type Step = (signal: AbortSignal) => void;

export function say(id: string, words: string, tone: "" | "good" | "error" = ""): void {
  Object.assign(byId(id), { textContent: words, className: `status ${tone}` });
}

/** Runs an action, and shows what it returns or throws. */
export async function attempt(id: string, action: () => Promise<string>): Promise<void> {
  try {
    say(id, await action(), "good");
  } catch (error) {
    say(id, (error as Error).message, "error");
  }
}

/** `hash` is the site's. */
export function loadData<Name extends keyof DataFiles>(name: Name, hash: string): Promise<DataFiles[Name]> {
  const script: HTMLScriptElement & { data?: DataFiles[Name] } = element("script", "");
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.data) resolve(script.data);
      else
        reject(new Error(`${name}.js did not load. Check your connection, and that the site's whole folder is there.`));
    };
    document.head.append(Object.assign(script, { src: `${name}.js?${hash}` }));
  });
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
    return "This browser cannot reach a serial port. Open this page in Chrome or Edge on a computer.";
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
