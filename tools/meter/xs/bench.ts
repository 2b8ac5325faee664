/** The first core. It runs the ESP32 host's own loop, and reports each frame with the polls of the switches after it. */
import type { Firmware } from "../../../src/firmware";
import { startCabinet } from "../../../hal/hosts/esp32/cabinet";
import { fromHex } from "../../../hal/hosts/memory-store";
import type { Screen } from "../../../src/kit/status";
import { Mix } from "../../../src/core/mix";
import type { BenchJob } from "../job";
import { MODEL } from "../model";
import { StagedGame } from "../stage/staged-game";
import { type Charges, STAGES } from "../stage/stages";
import { StillSprites } from "../stage/still-sprites";
import { Account, fitHeap } from "./native";
import { hardware, playTape, runLoop } from "./sdk";

declare const job: BenchJob;

const POWER_ON = 1;
/** Time enough for the Worker to finish what it has been given. */
const LAST_PICTURE_MS = 1000;

const { recording, stage, profile } = job;
const charges: Charges = {
  rules: (action, receiver) => native.run(Account.rules, action, receiver),
  script: (action, receiver) => native.run(Account.script, action, receiver),
};

Mix.prototype.cycle = native.charged(Account.rules, Mix.prototype.cycle);
native.setModel({ ...MODEL, ...job });
for (const key in recording.flash) hardware.preferences.set(`rubble/${key}`, fromHex(recording.flash[key]));
playTape();
fitHeap(job.creation);

const firmware = startCabinet(POWER_ON) as Firmware;
const { cabinet } = firmware;
const { status } = cabinet;
for (const [name, value] of Object.entries(recording.settings)) cabinet.set(name, value);

let staged: StagedGame | undefined;
let stills: StillSprites | undefined;
if (stage || job.stills) {
  const step = native.charged(Account.script, cabinet.step);
  cabinet.step = native.charged(Account.nobody, (input) => {
    const game = status.screen === "play" ? status.game : undefined;
    if (game && stage) (staged ??= new StagedGame(STAGES[stage], game, charges)).prepare();
    else if (game) (stills ??= new StillSprites(game.mix, charges)).prepare();
    step.call(cabinet, input);
  });
}

const frame = native.charged(Account.script, firmware.frame);
const last = { screen: "boot" as Screen | "boot", due: 0, handOverUs: 0, ticks: 0 };
let firstDue: number | undefined;
let mustAskForDemo = recording.settings.pilot === "on";

firmware.frame = native.charged(Account.nobody, (ticks: number, due: number) => {
  native.watchHeap();
  native.report(last.screen, last.due, last.handOverUs, last.ticks, hardware.erases, staged?.volley ? 1 : 0);
  hardware.erases = 0;

  const ms = due - (firstDue ??= due);
  const tick = ((ms * 3 + 25) / 50) | 0;
  if ((ms > 0 && ms >= recording.end) || (profile && tick > profile.last)) finish();
  native.profile?.(profile !== undefined && tick >= profile.first);

  const wasOver = last.screen === "gameOver";
  frame.call(firmware, ticks, due);
  if (job.oneGame && wasOver && status.screen !== last.screen) finish();
  if (mustAskForDemo && status.screen === "play" && status.game?.mix.ticks) {
    mustAskForDemo = false;
    if (!status.game.hasDemo) native.print("idle");
  }
  last.screen = status.screen;
  last.due = due;
  last.handOverUs = native.microsecondsSince(due);
  last.ticks = ticks;
});

function finish(): void {
  native.wait(native.now() + LAST_PICTURE_MS);
  native.reportProfile?.();
  native.exit();
}

runLoop();
