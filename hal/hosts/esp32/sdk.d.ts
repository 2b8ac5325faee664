// The SDK's modules that come with no typings, as far as Rubble uses them.

declare module "MCP230XX" {
  export class MCP23008 {
    constructor(options: { address: number; sda: number; scl: number; hz: number; timeout: number; throw: boolean });
    /** The number of pins. */
    readonly length: number;
    /** The register of the pull-ups. */
    readonly GPPU: number;
    /** Writes a bit for each pin. */
    writeSize(register: number, bits: number): Error | undefined;
  }
  export class MCP23017 extends MCP23008 {}
}

declare module "resetReason" {
  /** `reason` is ESP-IDF's esp_reset_reason_t. */
  export default function resetReason(): { reason: number };
}

declare module "neopixel" {
  export default class NeoPixel {
    constructor(options: { pin: number; length: number; order: string });
    /** 0 to 255. */
    brightness: number;
    /** Takes the low 8 bits of each, and gives them in the strip's order. */
    makeRGB(red: number, green: number, blue: number): number;
    fill(colour: number, first: number, count: number): void;
    update(): void;
  }
}

/** The functions of ESP-IDF that the manifest names under "ffi". */
declare module "mc/ffi" {
  export default class FFI {
    esp_get_free_heap_size(): number;
  }
}

/** Rubble's own, in build/. */
declare module "board-values" {
  export default function setBoardValues(values: Readonly<Record<string, number>>): void;
}
