/** The soak's program on XS. Each edge is printed before the firmware sees it, so even a crash leaves a recording. */
import { Rig } from "../../../hal/hosts/virtual/rig";
import { Speaker } from "../../../hal/hosts/moddable/audio";
import { PocoDisplay } from "../../../hal/hosts/moddable/display";
import { FlashStore } from "../../../hal/hosts/esp32/store";
import { ModdableSystem } from "../../../hal/hosts/moddable/system";
import { type Edge, recordEdges } from "../../../hal/hosts/virtual/recording/recording";
import { Layer } from "../../../hal/sprites/layer";
import type { SoakJob } from "../job";
import { CreditChecker, GameChecker, assert } from "./invariants";
import { fitHeap } from "./native";
import { masks, Screen } from "./sdk";
import { PiuServiceScreen } from "./stand-ins";
import { Users } from "./users";

declare const job: SoakJob;

const FRAMES_A_REPORT = 600;

Object.assign(globalThis, { screen: Object.assign(new Screen(), { rotation: job.board.panel.rotation }) });
fitHeap(job.creation);

const users = new Users(job.seed, () => rig.firmware.cabinet);
const edges: Edge[] = [];
const hands = recordEdges(users.hands(), edges);
const serviceScreen = new PiuServiceScreen();
const display = new PocoDisplay(
  { mounting: job.board.panel.rotation, correct() {}, setBrightness() {} },
  serviceScreen as never,
  masks,
);
const rig: Rig = new Rig(
  {
    display,
    sprites: new Layer(display),
    serviceScreen,
    audio: new Speaker(),
    store: new FlashStore(),
    system: Object.assign(new ModdableSystem(undefined), { seed: job.seed | 0 }),
  },
  (ms) => {
    const closed = hands(ms);
    while (edges.length > 0) native.print(`edge ${JSON.stringify(edges.shift())}`);
    return closed;
  },
);

const { cabinet } = rig.firmware;
const { status } = cabinet;
const gameChecker = new GameChecker();
const creditChecker = new CreditChecker(status);
const modes: Record<string, number> = {};
let accepted = 0;

const { step } = cabinet;
cabinet.step = (input) => {
  step.call(cabinet, input);
  creditChecker.check(input.coins);
  accepted += input.coins;
};

let owedSince = 0;
let frameAt = 0;
let peakBytes = 0;
try {
  while (rig.frames < job.frames) {
    const gamesBefore = creditChecker.games;
    frameAt = rig.nextFrameAt;
    rig.step();
    const { mode } = cabinet;
    modes[mode] = (modes[mode] ?? 0) + 1;
    if (status.game) gameChecker.check(status.game, mode === "play");

    const owed = users.coins - users.slammedCoins - accepted;
    if (owed <= 0) owedSince = rig.frames;
    assert(accepted <= users.coins, "more coins were accepted than were put in", accepted);
    assert(rig.frames - owedSince < 10, "coins were lost", owed);

    // The start of a one-player game is much the same state each time, so growth from one to the next is a leak.
    const { games } = creditChecker;
    if (games === gamesBefore + 1) native.print(`fresh ${native.liveBytes()}`);
    if (rig.frames % FRAMES_A_REPORT === 0 || rig.frames === job.frames) {
      const { frames, nextFrameAt: ms } = rig;
      peakBytes = Math.max(peakBytes, native.liveBytes());
      native.print(`progress ${JSON.stringify({ frames, ms, modes, games, coins: accepted, peakBytes })}`);
    }
  }
} finally {
  native.print(`end ${frameAt + 1}`);
}
