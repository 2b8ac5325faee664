import { Flash } from "../../../../hal/hosts/virtual/recording/flash";
import "../native";

export const Debug = { gc: native.collectGarbage };

export const Instrumentation = { get: () => 0, map: () => 0 };

const masks = native.load("masks");

/** Nothing reads the samples, so the masks stand in for them too. */
export function Resource(): object {
  return masks;
}

/** A write takes no time, since its frame is left out of the figures. Every domain shares the keys. */
export const Preference = {
  writes: 0,
  kept: {} as Record<string, unknown>,

  load(records: Flash["records"]): void {
    const flash = new Flash(records);
    for (const key of Object.keys(records)) this.kept[key] = flash.read(key);
  },

  get(_domain: string, key: string): unknown {
    return this.kept[key];
  },

  set(_domain: string, key: string, value: unknown): void {
    this.writes++;
    this.kept[key] = value;
  },

  delete(_domain: string, key: string): void {
    this.kept[key] = undefined;
  },
};
