/** The second core. It runs the ESP32 host's own Worker, and reports each picture with its head start. */
import startPanel from "../../../hal/hosts/esp32/panel-worker";
import { Layer } from "../../../hal/sprites/layer";
import { PICTURE } from "../frames";
import type { BenchJob, Creation } from "../job";
import { Account, fitHeap } from "./native";
import { Port, runLoop } from "./sdk";

declare const job: BenchJob;

// How many drifters the last picture left, the most pixels that one is out of place, and the most frames that one is unseen.
let [waiting, mostPixels, mostFrames] = [0, 0, 0];

/** A drifter that has come or gone, and waits to be drawn. Its `due` may be older, since a number keeps its turn. */
interface Unseen {
  readonly sprite: object;
  readonly frames: number;
  readonly next: Unseen | undefined;
}
let unseen: Unseen | undefined;

const paint = native.charged(job.baseline ? Account.nobody : Account.script, Layer.prototype.paint);

Layer.prototype.paint = native.charged(Account.nobody, function (this: Layer, due: number): number {
  const ms = paint.call(this, due);
  // The layer still has to follow the game, but the baseline is not charged for that, nor for what it would send.
  if (job.baseline) native.run(Account.script, this.redraw, this);
  native.watchHeap();
  findWaiting(this);
  native.report(PICTURE, due, native.microsecondsSince(due), waiting, mostPixels, mostFrames);
  return ms;
});
if (job.baseline) Layer.prototype.headStart = () => {};

function findWaiting({ drifters }: Layer): void {
  const earlier = unseen;
  unseen = undefined;
  waiting = mostPixels = mostFrames = 0;
  for (let it = drifters.first; it; it = it.next) {
    waiting++;
    if (it.look === undefined) mostPixels = Math.max(mostPixels, it.pixelsOut());
    else {
      let last = earlier;
      while (last && last.sprite !== it) last = last.next;
      unseen = { sprite: it, frames: (last?.frames ?? 0) + 1, next: unseen };
      mostFrames = Math.max(mostFrames, unseen.frames);
    }
  }
}

Object.assign(globalThis, { self: new Port() });
fitHeap(native.wait() as Creation);
startPanel();
runLoop();
