/** Runs the ESP32 host's own timer loop, and reports the counts of each frame with the idle samples that follow it. */
import * as latch from "../../../hal/hosts/esp32/drivers/latch/driver";
import { openSwitches } from "../../../hal/hosts/esp32/switches";
import { Speaker } from "../../../hal/hosts/moddable/audio";
import { openPanel } from "../../../hal/hosts/moddable/panel";
import { run } from "../../../hal/hosts/moddable/run";
import { tickMs } from "../../../hal/pacer";
import { Layer } from "../../../hal/sprites/layer";
import { Game } from "../../../src/game/game";
import type { BenchJob } from "../job";
import type { Books } from "../stage/books";
import { Stagehand } from "../stage/stagehand";
import { STAGES } from "../stage/stages";
import { bufferStore, fitHeap, lcd, seededSystem } from "./board";
import { Account } from "./native";
import { Timer } from "./sdk";

declare const job: BenchJob;

const { recording, board, profile } = job;
const { run: charged } = native;
const RULES = Account.rules;

const { tick } = Game.prototype;
Game.prototype.tick = function () {
  charged(RULES, tick, this);
};

if (job.baseline) {
  // The layer still has to follow the game, but the baseline is not charged for that, nor for what it sends.
  const { present } = Layer.prototype;
  Layer.prototype.present = function (...args) {
    charged(Account.nobody, () => present.apply(this, args), undefined);
    this.redraw();
  };
}

const store = bufferStore(recording.flash);
const books: Books = {
  rules: (action, receiver) => charged(RULES, action, receiver),
  script: (action, receiver) => charged(Account.script, action, receiver),
};
let stagehand: Stagehand | undefined;

native.setProcessor(job.processor);
native.setDisplay(...job.display);
native.setTape(native.load("tape"));
fitHeap(job.heap);

const system = seededSystem(recording.seed);
const { cabinet } = run({
  system,
  store,
  // The latch is the one input driver of the reference board.
  switches: openSwitches(board, system, () => latch as never),
  openPanel: () => openPanel(lcd),
  Speaker,
});
for (const [name, value] of Object.entries(recording.settings)) cabinet.set(name, value);
native.report("boot");

// Each frame starts on time, even after a late one, so that its figures are always those of one tick.
const { status } = cabinet;
for (let frame = 0, start = 0; frame === 0 || start < recording.end; frame++) {
  const end = start + tickMs(frame % 3);
  native.profile?.(profile !== undefined && frame >= profile.first && frame <= profile.last);
  native.setTime(start, end - 1);
  const { screen } = status;
  if (job.stage && screen === "play" && status.game) {
    (stagehand ??= new Stagehand(STAGES[job.stage], status.game, books)).prepare();
  }
  charged(Account.script, Timer.fire, undefined);
  while (native.wakeTime() < end) {
    native.setTime(native.wakeTime(), end - 1);
    charged(Account.script, Timer.fire, undefined);
  }
  native.profile?.(false);
  native.watchHeap();
  native.report(status.screen);
  if (frame === profile?.last) break;
  if (job.oneGame && screen === "gameOver" && status.screen !== screen) break;
  start = end;
}
native.reportProfile?.();
