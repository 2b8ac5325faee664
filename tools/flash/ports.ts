/** The serial port that a board is on. */
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline/promises";
import { UserError } from "../user-error";

const WINDOWS = process.platform === "win32";
/** What Linux and macOS call USB serial bridges and the ESP32-S3's own USB. WCH's drivers put the chip's name in. */
const USB_SERIAL = /^(tty(CH\d+)?USB|ttyACM|cu\.(usb|wchusb|SLAB_USB))/;
const PLUG_IN =
  "Plug the board in with a cable that carries data; some only charge.\n" +
  "Windows and macOS may need the driver for its USB chip (CP210x or CH340).";

export function findPorts(devices = "/dev"): string[] {
  if (WINDOWS) {
    const query = spawnSync("reg", ["query", "HKLM\\HARDWARE\\DEVICEMAP\\SERIALCOMM"], { encoding: "utf8" });
    return query.stdout.match(/\bCOM\d+$/gm) ?? [];
  }
  const names = readdirSync(devices).filter((name) => USB_SERIAL.test(name));
  return names.sort().map((name) => join(devices, name));
}

export function requirePorts(ports = findPorts()): string[] {
  if (!ports.length) throw new UserError(`no USB serial port was found.\n${PLUG_IN}`);
  return ports;
}

/** The only port, or the one that the user picks. It never guesses, because flashing overwrites what is there. */
export async function choosePort(
  ports: readonly string[],
  input: NodeJS.ReadableStream & { isTTY?: boolean } = process.stdin,
  output: NodeJS.WritableStream = process.stderr,
): Promise<string> {
  if (ports.length === 1) return ports[0];
  if (input.isTTY) {
    const question = `Which is the board? (1-${ports.length}) `;
    output.write(`${ports.map((port, at) => `  ${at + 1}  ${port}\n`).join("")}${question}`);
    for await (const answer of createInterface({ input })) {
      const port = ports[Number(answer) - 1];
      if (port) return port;
      output.write(question);
    }
  }
  throw new UserError(`there are several serial ports. Choose one with --port: ${ports.join(", ")}`);
}

/** Returns a name for the port that holds in any folder. */
export function checkPort(port: string): string {
  if (WINDOWS) return port;
  if (!port || !existsSync(port)) throw new UserError(`there is no port ${port}.\n${PLUG_IN}`);
  try {
    accessSync(port, constants.R_OK | constants.W_OK);
  } catch {
    throw new UserError(`you may not open ${port}. Join the group that owns it (often dialout), and log in again.`);
  }
  return resolve(port);
}
