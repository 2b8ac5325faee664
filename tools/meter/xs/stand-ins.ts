/** The host's own modules that the meter replaces. */
import type { Board } from "../../../hal/board/board";
import { ModdableSystem as System } from "../../../hal/hosts/moddable/system";
import type { BenchJob } from "../job";
import { masks } from "./sdk";

declare const job: BenchJob;

export class ModdableSystem extends System {
  override readonly seed = job.recording.seed | 0;
}

/** It parses the board into this core's heap, as a real pack does. Checking a pack is C, and comes before any frame. */
export class Pack {
  readBoard = (): Board => JSON.parse(JSON.stringify(job.board));
  readStartUp = (): Uint8Array => new Uint8Array(0);
  mapMasks = (): ArrayBuffer => masks;
  readMasksHead = this.mapMasks;
}

export const openCheckedPack = (): Pack => new Pack();

/** Piu is C that the meter does not have, so the service screens are not drawn. */
export class PiuServiceScreen {
  show(): void {}

  hide(): void {}

  paint(): void {}

  turnScreen(rotation: number): void {
    Object.assign(screen, { rotation });
  }
}
