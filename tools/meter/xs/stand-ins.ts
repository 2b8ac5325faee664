/** The two of the host's own modules that the meter replaces. */
import { ModdableSystem as System } from "../../../hal/hosts/moddable/system";
import type { BenchJob } from "../job";

declare const job: BenchJob;

export class ModdableSystem extends System {
  override readonly seed = job.recording.seed | 0;
}

/** Piu is C that the meter does not have, so the service screens are not drawn. */
export class PiuServiceScreen {
  show(): void {}

  hide(): void {}

  paint(): void {}

  turnScreen(rotation: number): void {
    Object.assign(screen, { rotation });
  }
}
