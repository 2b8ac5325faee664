/** Runs the firmware in mcsim. It cannot be preloaded, because on Linux "preference" opens a file as it loads. */
import config from "mc/config";
import Preference from "preference";
import Resource from "Resource";
import { Socket } from "socket";
import Time from "time";
import { closedAtRest, tenSwitches, type Wiring } from "../../input/wiring";
import { fromHex, MemoryStore, type Records } from "../memory-store";
import { Speaker } from "../moddable/audio";
import { recordFaults } from "../moddable/faults";
import { openPanel } from "../moddable/display";
import { run } from "../moddable/run";
import { ModdableSystem } from "../moddable/system";
import { PressQueue } from "../press-queue";
import { SimulatedLcd, type Window } from "./lcd";

const DOMAIN = "rubble";

/** The simulator has no flash. */
class PreferenceStore extends MemoryStore {
  /** A board's 64 sectors would not fit in the heap, and here an erase takes no time. */
  override readonly sectors = 12;

  override readRecord(key: string): ArrayBuffer | undefined {
    const value = Preference.get(DOMAIN, key);
    return typeof value === "object" ? value : undefined;
  }

  override keep(records: Records): void {
    for (const key in records) Preference.set(DOMAIN, key, fromHex(records[key]));
  }
}

/** `rubble sim` adds `wiring` and `port` to the configuration. */
export default function main(): void {
  const system = new ModdableSystem(recordFaults(Preference));
  // The wiring comes as JSON because the skin needs it so, and XS cannot stringify an object that was preloaded.
  const wiring: Wiring = config.wiring ? JSON.parse(config.wiring) : tenSwitches();
  const presses = new PressQueue(wiring.switches);
  const window = screen as unknown as Window;

  const lcd = new SimulatedLcd(window, (message) => presses.hold("skin", Number(message)));
  Object.assign(globalThis, { screen: lcd });
  window.postMessage(JSON.stringify({ wiring, port: config.port }));
  let spun = 0;
  const atRest = closedAtRest(wiring);

  const { cabinet } = run({
    system,
    store: new PreferenceStore(),
    switches: { ...wiring, read: () => presses.read(Time.ticks) ^ atRest, spun: () => spun },
    openPanel: () => openPanel(lcd, new Resource("masks.bin") as unknown as ArrayBuffer),
    Speaker: config.silent ? undefined : Speaker,
  });
  if (!config.port) return;
  followRemote(config.port, (mask, spin = 0, listSpin = spin) => {
    presses.hold("remote", mask);
    spun = (spun + (cabinet.mode === "play" ? spin : listSpin)) | 0;
  });
}

const CONNECTED = 1;
const READABLE = 2;

/** Follows the deck that `rubble sim` serves. At each change it sends a line: the switches' mask, and any spins. */
function followRemote(port: number, onChange: (...numbers: number[]) => void): void {
  const socket = new Socket({ host: "127.0.0.1", port });
  let unread = "";
  socket.callback = (message) => {
    if (message === CONNECTED) socket.write("GET /switches HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n");
    else if (message === READABLE) {
      const lines = (unread + socket.read(String)).split("\n");
      unread = lines.pop() ?? "";
      // The response's headers are passed over.
      for (const line of lines) if (/^\d/.test(line)) onChange(...line.split(" ").map(Number));
    } else if (message < 0) onChange(0);
  };
}
