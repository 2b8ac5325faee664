import type { Lcd } from "../../../hal/moddable/display";
import { ModdableSystem } from "../../../hal/moddable/system";
import type { Heap } from "../job";
import "./native";

/** Call it once the modules have loaded, and before the firmware starts. */
export function fitHeap({ slots, chunkBytes, stackSlots }: Heap): void {
  native.fitHeap(slots, chunkBytes, stackSlots);
}

export function seededSystem(seed: number): ModdableSystem {
  return Object.assign(new ModdableSystem(undefined), { seed: seed | 0 });
}

/** Mounted on its side, as the reference board's is. */
export const lcd: Lcd = { mounting: 90, correct() {}, setBrightness() {} };
