declare module "gifenc" {
  const gifenc: {
    GIFEncoder(): {
      writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
      finish(): void;
      bytes(): Uint8Array;
    };
    quantize(rgba: Uint8ClampedArray, colours: number): number[][];
    applyPalette(rgba: Uint8ClampedArray, palette: number[][]): Uint8Array;
  };
  export default gifenc;
}
