// The SDK's driver comes with no typings.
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
