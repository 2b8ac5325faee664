/** The second core. It runs the ESP32 host's own Worker, and reports each picture with its head start. */
import startPanel from "../../../hal/hosts/esp32/panel-worker";
import { Layer } from "../../../hal/sprites/layer";
import { PIXEL } from "../../../hal/sprites/sprite";
import { Patience } from "../../../hal/ports";
import { PICTURE } from "../frames";
import type { BenchJob, Creation } from "../job";
import { Account, fitHeap } from "./native";
import { Port, runLoop } from "./sdk";

declare const job: BenchJob;

const paint = native.charged(job.baseline ? Account.nobody : Account.script, Layer.prototype.paint);

Layer.prototype.paint = native.charged(Account.nobody, function (this: Layer, due: number): number {
  const ms = paint.call(this, due);
  // The layer still has to follow the game, but the baseline is not charged for that, nor for what it would send.
  if (job.baseline) native.run(Account.script, this.redraw, this);
  native.watchHeap();
  native.report(PICTURE, due, native.lastPixelSince(due), +leftRocks(this));
  return ms;
});
if (job.baseline) Layer.prototype.headStart = () => {};

function leftRocks(layer: Layer): boolean {
  const { head, tail } = layer["list"];
  for (let it = head.next; it !== tail; it = it.next) {
    if (it.lag >= PIXEL && it.patience === Patience.drifter) return true;
  }
  return false;
}

Object.assign(globalThis, { self: new Port() });
fitHeap(native.wait() as Creation);
startPanel();
runLoop();
