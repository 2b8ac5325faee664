/** An engine is the firmware with no board in it. This is plain data, so the installer's page can hold it. */
import type { Board } from "../../hal/board/board";
import type { DrawnLook } from "../bake/atlas";

/** What the SDK and ESP-IDF settle as they compile. All else about a board is in its pack. */
export interface EngineKind {
  /** Such as "esp32-dac", or "esp32-dac-dio". */
  readonly name: string;
  readonly chip: Board["chip"];
  readonly sound: NonNullable<Board["speaker"]>;
  readonly flashMode: NonNullable<Board["flashMode"]>;
}

/** The looks that a pack is baked from. They are the same for every kind of engine with the same games. */
export interface EngineLooks {
  /** Stands for these looks and this release. An engine refuses a pack that has another. */
  readonly identity: number;
  readonly looks: readonly DrawnLook[];
}

export interface Engine extends EngineKind, EngineLooks {
  /** The bootloader, the partition table and the app. */
  readonly parts: readonly Part[];
}

/** Bytes for one place in the flash. No two parts share a sector. */
export interface Part {
  readonly name: string;
  readonly address: number;
  readonly bytes: Uint8Array;
}

export const ENGINE_KINDS: readonly EngineKind[] = (["qio", "dio"] as const).flatMap((flashMode) => [
  engineFor({ chip: "esp32", speaker: "dac", flashMode }),
  engineFor({ chip: "esp32", speaker: "i2s", flashMode }),
  engineFor({ chip: "esp32s3", speaker: "i2s", flashMode }),
]);

/** A silent board runs on any engine for its chip, and is given the commonest. */
export function engineFor({
  chip,
  speaker: sound = chip === "esp32" ? "dac" : "i2s",
  flashMode = "qio",
}: Pick<Board, "chip" | "speaker" | "flashMode">): EngineKind {
  return { name: `${chip}-${sound}${flashMode === "dio" ? "-dio" : ""}`, chip, sound, flashMode };
}
