import type { Firmware } from "./firmware";
import { install } from "./install";

const { firmware } = globalThis as { firmware?: Firmware };
const element = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const button = element<HTMLButtonElement>("install");
const progress = element<HTMLProgressElement>("progress");

function say(words: string, tone: "" | "good" | "bad" = ""): void {
  Object.assign(element("status"), { textContent: words, className: tone });
}

function describe({ board, description, chip, versions }: Firmware): void {
  document.title = `Install Rubble on ${board}`;
  for (const [id, words] of Object.entries({ board, description, chip, ...versions })) element(id).textContent = words;
}

async function run(firmware: Firmware): Promise<void> {
  const port = await navigator.serial.requestPort().catch(() => undefined);
  if (!port) return say("No port was chosen. If the board is not listed, try a cable that carries data.");

  button.disabled = true;
  progress.hidden = false;
  progress.removeAttribute("value");
  // Half a firmware does not start.
  window.onbeforeunload = (event) => event.preventDefault();
  try {
    await install(port, firmware, {
      status: say,
      progress: (share) => (progress.value = share),
      log: (words) => element("log").append(words),
    });
    say("Installed and checked. The board is restarting, with its scores and settings kept.", "good");
  } catch (error) {
    say((error as Error).message, "bad");
  }
  window.onbeforeunload = null;
  button.disabled = false;
  progress.hidden = true;
}

if (firmware) describe(firmware);
if (!firmware) say("firmware.js is missing or damaged. Copy the whole folder, or reload the page.", "bad");
else if (!isSecureContext)
  say("A browser reaches a serial port only from an https page, or one on this computer.", "bad");
else if (!navigator.serial) say("This browser cannot reach a serial port. Use Chrome or Edge on a computer.", "bad");
else {
  button.disabled = false;
  button.onclick = () => run(firmware);
  say("");
}
