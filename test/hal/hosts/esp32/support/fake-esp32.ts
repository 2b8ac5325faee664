/** Runs the ESP32 build's modules on Node, against stand-ins for the SDK that refuse whatever the real ones refuse. */
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { loadBoard } from "../../../../../tools/board/load";
import { packagePath } from "../../../../../tools/paths";
import { fakeChips, fakeI2c } from "./fake-i2c";
import { fakeInputs } from "./fake-inputs";
import { fakeAudio, fakePins, fakePreference, FakeTimers } from "./fake-io";
import { fakeScreen } from "./fake-screen";
import { fakeStrip } from "./fake-strip";
import { FakeSwitches } from "./fake-switches";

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

export class FakeEsp32 {
  readonly flash = new Map();
  readonly closed: FakeSwitches;
  /** Which parts are broken. */
  readonly broken = { expander: false, nunchuk: false, adc: false, audio: false, flash: false };
  /** Absent in a release build. */
  instruments?: Record<string, number>;

  constructor(name: string, startMs = 0) {
    Object.assign(this, loadBoard(name));
    this.timers = new FakeTimers(startMs);
    this.closed = new FakeSwitches(this);
    this.chips = fakeChips(this);
  }

  boot(reason = POWER_ON) {
    this.timers.clear();
    this.pins = fakePins(this);
    this.inputs = fakeInputs(this);
    this.i2c = fakeI2c(this);
    this.lcd = fakeScreen(this);
    this.audio = fakeAudio(this);
    this.strip = fakeStrip();
    const modules = {
      time: this.timers.Time,
      timer: this.timers.Timer,
      preference: fakePreference(this),
      resetReason: () => ({ reason }),
      "mc/config": { Screen: this.lcd.Screen, board: this.board },
      worker: this.workerClass(() => modules),
      debug: { gc() {} },
      instrumentation: { map: (name) => this.instruments && name, get: (name) => this.instruments?.[name] },
      "embedded:io/digitalbank": this.pins.DigitalBank,
      "pins/pwm": this.pins.PWM,
      neopixel: this.strip.NeoPixel,
      "pins/audioout": this.audio.AudioOut,
      ...this.inputs.modules,
      ...this.i2c.modules,
      ...this.lcd.modules,
    };
    this.global = this.startMachine(modules, {});
    this.firmware = this.global.module.exports.default();
    return this;
  }

  /** An XS machine, with globals of its own. */
  private startMachine(modules, globals) {
    const global = { require: (name) => modules[name], module: {}, ...globals };
    // The same seed makes the same game in every run.
    runInNewContext(`"use strict"; Math.random = () => 0.5;\n${program}`, global);
    return global;
  }

  /** Its core is so quick that it is done with each message at once. */
  private workerClass(modules) {
    const start = () => (this.workerGlobal = this.startMachine(modules(), { self: {}, ...this.lcd.globals }));
    return function Worker() {
      const { module, self } = start();
      module.exports.worker();
      this.postMessage = (message) => self.onmessage(structuredClone(message));
    };
  }

  run(ms: number) {
    this.timers.run(ms);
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
}
