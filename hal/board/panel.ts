export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The glass, before any rotation. A board's file gives these in `defines.ili9341`, and nowhere else. */
export interface Glass extends Size {
  /** Where the glass starts in the controller's memory, which may be larger. */
  readonly columnOffset: number;
  readonly rowOffset: number;
}

/** The panel, and how it is mounted. The operator's settings apply on top. */
export interface BoardPanel extends Glass {
  readonly controller: "ili9341" | "ili9342" | "st7789" | "st7796";
  /** Degrees clockwise. */
  readonly rotation: 0 | 90 | 180 | 270;
  readonly mirror: boolean;
  readonly invert: boolean;
  readonly colourOrder: "rgb" | "bgr";
  readonly backlightPin?: number;
  /** The level that lights it. The default is high. */
  readonly backlightOn?: "high" | "low";
}

/** The size of the picture on the panel as it is mounted. */
export function pictureSize({ width, height, rotation }: BoardPanel): Size {
  return rotation % 180 ? { width: height, height: width } : { width, height };
}

/** The size of the controller's memory, the same way up as the glass. That is sideways if it has to be transposed. */
export function memoryOf({ controller, width, height }: BoardPanel): Size & { readonly isSideways: boolean } {
  const [short, long] = controller === "st7796" ? [320, 480] : [240, 320];
  // An ILI9342 is an ILI9341 with its rows along the long side, and board files may call it by either name.
  const isWide = controller === "ili9342" || (controller === "ili9341" && width === 320 && height === 240);
  const isSideways = width !== height && width > height !== isWide;
  return isWide === isSideways
    ? { width: short, height: long, isSideways }
    : { width: long, height: short, isSideways };
}
