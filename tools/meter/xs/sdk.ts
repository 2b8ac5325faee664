/** The fake SDK on one of the meter's cores. The bundler has the firmware import its modules from here. */
import { type Size, turned } from "../../../hal/board/board";
import { Hardware } from "../../fake-sdk/hardware";
import { type Core, makeNative } from "../../fake-sdk/loop";
import { startSdk } from "../../fake-sdk/sdk";
import { type BenchJob, type Creation, NEVER } from "../job";
import { MODEL } from "../model";
import { Account } from "./native";

declare const job: Pick<BenchJob, "board">;

const core: Core = {
  now: native.now,
  spend: native.spend,
  stall: native.stall,
  polled: native.polled,
  collectGarbage: native.collectGarbage,
  callBack: (action, receiver) => native.run(Account.script, action, receiver),
  script: (action) => native.charged(Account.script, action),
  native: (action) => native.charged(Account.nobody, action),
};

/** For so long after power-on, the ESP32 host pays nothing for a coin. */
const ACCEPTOR_WAKE_MS = 2000;

export const masks = native.load("masks");
/** Nothing reads the samples. */
const sounds = { byteLength: NEVER } as ArrayBuffer;

export const hardware = new Hardware(job.board);
const sdk = startSdk(hardware, core);

/** The clock when the loop began. As in a replay, the tape's times are from the first frame. */
let loopBegan: number | undefined;

/** Waits until a board would take a coin, and has the switches and the spinner follow the job's tape. */
export function playTape(): void {
  native.wait(ACCEPTOR_WAKE_MS);
  const { switches } = hardware;
  const tape = new Int32Array(native.load("tape"));
  let next = 0;
  let nextMs = tape[0];
  switches.hands = {
    catchUp(): void {
      for (; nextMs <= (loopBegan === undefined ? 0 : native.now() - loopBegan); nextMs = tape[(next += 3)]) {
        switches.set(tape[next + 1]);
        switches.spun = tape[next + 2];
      }
    },
    nextMoveAt: () => (nextMs === NEVER ? undefined : nextMs + (loopBegan ?? 0)),
  };
  switches.read();
}

/** This core's end of the line to the other. */
export class Port {
  static open: Port | undefined;
  onmessage?: (message: unknown) => void;

  constructor() {
    Port.open = this;
  }

  postMessage(message: unknown): void {
    native.spend(MODEL.postNs);
    native.post(message);
  }
}
makeNative(core, Port);

/** worker.js takes its memory from its first message. */
class Worker extends Port {
  constructor(_module: string, { heap, chunk, stack }: Creation) {
    super();
    native.startWorker();
    native.post({ heap: { ...heap }, chunk: { ...chunk }, stack });
  }
}

export function runLoop(): never {
  loopBegan = native.now();
  const port = Port.open;
  const deliver = port?.onmessage && core.script(port.onmessage);
  for (;;) {
    const alarm = sdk.loop.next();
    const message = alarm ? native.wait(alarm.due) : native.wait();
    if (message !== undefined) {
      native.spend(MODEL.messageNs);
      // An object is a page of the menu, or a setting of the panel. Most of that work is Piu's, so none is counted.
      (typeof message === "number" ? deliver : port?.onmessage)?.(message);
    } else if (alarm) sdk.loop.ring(alarm);
  }
}

/** Poco in C, which counts what it would draw and send. */
function Poco({ width, height }: Size, options: { displayListLength: number; pixels: number }): object {
  return native.handle(new.target.prototype, width, height, options.displayListLength, options.pixels >> 1);
}
const { begin, fillRectangle, drawGray, end } = native;
Object.assign(Poco.prototype, { begin, fillRectangle, drawGray, end, close(): void {} });

function Bitmap(width: number, height: number, _format: number, buffer: unknown): object {
  return Object.assign(native.handle(Bitmap.prototype, width, height), { buffer });
}

/** The panel's driver, which is sent nothing. */
export class Screen {
  rotation = 0;

  get width(): number {
    return turned(job.board.panel, this.rotation).width;
  }

  get height(): number {
    return turned(job.board.panel, this.rotation).height;
  }

  command(): void {}
}

class NeoPixel {
  makeRGB(): void {}

  fill(): void {}

  update(): void {
    native.spend(MODEL.stripNs);
  }
}

/** Nobody is at the other end. */
class Serial {
  read(): void {}
}
makeNative(core, NeoPixel, Serial);

export const modules = {
  ...sdk.modules,
  worker: Worker,
  neopixel: NeoPixel,
  Resource: function (name: string): ArrayBuffer {
    return name === "sounds.bin" ? sounds : masks;
  },
  "board-values": (): void => {},
  "commodetto/Poco": Poco,
  "commodetto/Bitmap": Bitmap,
  "embedded:io/serial": Serial,
  "mc/config": { board: job.board, Screen },
  "mc/ffi": class {
    esp_get_free_heap_size(): void {}
  },
};
