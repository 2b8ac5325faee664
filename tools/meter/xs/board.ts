import type { Lcd } from "../../../hal/hosts/moddable/display";
import { ModdableSystem } from "../../../hal/hosts/moddable/system";
import type { Store } from "../../../hal/ports";
import { Flash } from "../../../hal/recording/flash";
import type { Heap } from "../job";
import "./native";

/** Call it once the modules have loaded, and before the firmware starts. */
export function fitHeap({ slots, chunkBytes, stackSlots }: Heap): void {
  native.fitHeap(slots, chunkBytes, stackSlots);
}

export function seededSystem(seed: number): ModdableSystem {
  return Object.assign(new ModdableSystem(undefined), { seed: seed | 0 });
}

/** Keeps the bytes themselves: turning them to hex and back, as `Flash` does, takes heap that a board never needs. */
export function bufferStore(records: Flash["records"]): Store {
  const flash = new Flash(records);
  const kept = Object.fromEntries(Object.keys(records).map((key) => [key, flash.read(key)]));
  return { read: (key) => kept[key], write: (key, bytes) => void (kept[key] = bytes) };
}

/** Mounted on its side, as the reference board's is. */
export const lcd: Lcd = { mounting: 90, correct() {}, setBrightness() {} };
