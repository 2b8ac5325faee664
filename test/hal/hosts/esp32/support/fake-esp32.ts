/** Runs the ESP32 build's modules on Node, against the fake SDK. */
import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { buildSync } from "esbuild";
import { Atlas, FIRST_CHARACTER } from "../../../../../hal/sprites/atlas";
import { packOf, PACK_PARTITION } from "../../../../../tools/bake/pack";
import { loadBoard } from "../../../../../tools/board/load";
import { Hardware } from "../../../../../tools/fake-sdk/hardware";
import { startSdk } from "../../../../../tools/fake-sdk/sdk";
import { packagePath } from "../../../../../tools/paths";
import { CRC16, fakeSerial, fakeStrip, flashWithPack } from "./fake-parts";
import { fakeScreen } from "./fake-screen";

const POWER_ON = 1;
const SOFTWARE_RESET = 3;

const [{ text: program }] = buildSync({
  stdin: {
    contents: `export { default } from "./main"; export { default as worker } from "./panel-worker";`,
    resolveDir: packagePath("hal/hosts/esp32"),
  },
  bundle: true,
  format: "cjs",
  packages: "external",
  write: false,
}).outputFiles;

const XS_BUILT_INS = `String.fromArrayBuffer = (bytes) => new TextDecoder().decode(bytes);
  ArrayBuffer.fromString = (text) => new TextEncoder().encode(text).buffer;
  BigInt.fromArrayBuffer = (bytes) => BigInt("0x" + hexOf(bytes));`;

/** The same seed makes the same game in every run. */
const script = new Script(`"use strict"; Math.random = () => 0.5; ${XS_BUILT_INS}\n${program}`);

const hexOf = (bytes) => Buffer.from(bytes).toString("hex");
const readBaked = (name) => new Uint8Array(readFileSync(packagePath("baked", name))).buffer;

export class FakeEsp32 extends Hardware {
  readonly closed = new ClosedSwitches(this);
  /** The `config` that the engine was built with. */
  readonly engine = { board: { chip: this.board.chip, speaker: this.board.speaker }, identity: 1 };
  /** All that the chip has sent on UART0. */
  serialOutput = "";
  readonly serialInput: number[] = [];
  isInstrumented = false;
  freeBytes = 0;
  /** A file of the image, by its name. */
  resource = readBaked;

  constructor(
    name: string,
    /** By default, late enough for a coin to count. */
    public ms = 2000,
  ) {
    const loaded = loadBoard(name);
    super(loaded.board);
    this.pack = new Uint8Array(PACK_PARTITION.bytes).fill(0xff);
    this.pack.set(packOf(loaded, this.engine.identity, new Uint8Array(readBaked("masks.bin"))));
    // The slowest flash that the data sheet allows.
    Object.assign(this, { programUs: 3000, eraseMs: 400 });
    Object.assign(this.probes, {
      onPin: (pin, level) => (this.driven[pin] ??= []).push(level),
      onDuty: (duty) => (this.duty = duty),
      onMixer: (mixer) => (this.mixer = mixer),
    });
  }

  boot(reason = POWER_ON) {
    // `driven` has every level that each pin has had.
    Object.assign(this, { polledAt: [], driven: {}, stripSent: [] });
    const lcd = fakeScreen(this);
    const { loop, modules } = startSdk(this, {
      now: () => Math.floor(this.ms) | 0,
      spend: (workNs, waitNs = 0) => void (this.ms += (workNs + waitNs) / 1e6),
      stall: (ns) => void (this.ms += ns / 1e6),
      polled: () => this.polledAt.push(Math.floor(this.ms)),
      collectGarbage() {},
      callBack: (action, receiver) => action.call(receiver),
      script: (action) => action,
      native: (action) => action,
    });
    const start = () => (this.workerGlobal = startMachine(modules, { self: {}, ...lcd.globals }));
    // Its core is so quick that it is done with each message at once.
    modules.worker = function Worker() {
      const { module, self } = start();
      module.exports.worker();
      this.postMessage = (message) => self.onmessage(structuredClone(message));
    };
    const freeBytes = () => this.freeBytes;
    Object.assign(modules, lcd.modules, {
      crc: { CRC16 },
      flash: flashWithPack(modules.flash, this.pack),
      neopixel: fakeStrip(this.stripSent),
      resetReason: () => ({ reason }),
      "embedded:io/serial": fakeSerial(this),
      "mc/config": { ...this.engine, Screen: lcd.Screen },
      "mc/ffi": class {
        esp_get_free_heap_size = freeBytes;
      },
    });
    Object.assign(this, { loop, lcd, global: startMachine(modules, {}) });
    this.firmware = this.global.module.exports.default();
    return this;
  }

  run(ms: number) {
    const end = this.ms + ms;
    for (;;) {
      const alarm = this.loop.next();
      if (!alarm) throw new Error("no timer is left, so nothing will ever run again");
      const due = Math.floor(this.ms) + ((alarm.due - Math.floor(this.ms)) | 0);
      if (due > end) break;
      this.ms = Math.max(this.ms, due);
      this.loop.ring(alarm);
    }
    this.ms = Math.max(this.ms, end);
    return this;
  }

  press(name: string, ms = 60) {
    this.closed.add(name);
    this.run(ms);
    this.closed.delete(name);
    return this.run(60);
  }

  /** What XS does with an uncaught exception. */
  abort(exception: unknown, global = this.global) {
    let left;
    try {
      global.abort("unhandled exception", exception);
    } catch (error) {
      left = error;
    }
    if (left === undefined) throw new Error("fxAbort reads the message of undefined, and aborts again");
    return this.boot(SOFTWARE_RESET);
  }

  /** The words that Piu has left on the panel, in reading order. */
  piuText() {
    const glyphs = this.lcd.glyphs.toSorted((a, b) => a.y - b.y || a.x - b.x);
    const { fonts, sheets } = new Atlas({ masks: this.resource("masks.bin"), bitmap: (offset) => ({ offset }) });
    let [text, end] = ["", undefined];
    for (const { mask, x, y, sy, height } of glyphs) {
      const font = Object.values(fonts).find((it) => it.height === height && sheets[it.sheet].offset === mask.offset);
      text += (end === `${x},${y}` ? "" : " ") + String.fromCharCode(FIRST_CHARACTER + (sy - font.row) / height);
      end = `${x + font.advance},${y}`;
    }
    return text;
  }
}

/** An XS machine, with globals of its own. */
function startMachine(modules, globals) {
  const global = { require: (name) => modules[name], module: {}, hexOf, TextDecoder, TextEncoder, ...globals };
  script.runInNewContext(global);
  return global;
}

/** Works switches by name. Moves can be set for later, so that they happen within a stall. */
class ClosedSwitches {
  private planned = [];

  constructor(private readonly esp32: FakeEsp32) {
    esp32.switches.hands = this;
  }

  add(name: string) {
    this.esp32.switches.set(this.esp32.switches.closed | this.maskOf(name));
  }

  delete(name: string) {
    this.esp32.switches.set(this.esp32.switches.closed & ~this.maskOf(name));
  }

  clear() {
    this.esp32.switches.set(0);
  }

  /** Works a switch for `ms`, starting `after` ms from now. */
  plan(name: string, after: number, ms: number) {
    const from = this.esp32.ms + after;
    this.planned = [...this.planned, [from, name], [from + ms, name]].sort(([a], [b]) => a - b);
  }

  catchUp() {
    const { switches, ms } = this.esp32;
    while (this.planned[0]?.[0] <= ms) switches.set(switches.closed ^ this.maskOf(this.planned.shift()[1]));
  }

  nextMoveAt() {
    return this.planned[0] && Math.ceil(this.planned[0][0]) | 0;
  }

  private maskOf(name: string) {
    return this.esp32.switches.maskOf((it) => it === this.esp32.board.switches[name]);
  }
}
