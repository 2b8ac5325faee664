/** From what a person sees of the test card to the settings that put it right. */
import type { Settings } from "../../src/cabinet/settings";

/** How the card looks: mirrored left to right if so, and then turned clockwise by so many degrees. */
export interface Appearance {
  readonly degrees: number;
  readonly isMirrored: boolean;
}

export const APPEARANCES: readonly Appearance[] = [false, true].flatMap((isMirrored) =>
  [0, 90, 180, 270].map((degrees) => ({ degrees, isMirrored })),
);

/** What the red patch can look like. */
export const PATCHES = {
  red: { isInverted: false, isSwapped: false },
  blue: { isInverted: false, isSwapped: true },
  cyan: { isInverted: true, isSwapped: false },
  yellow: { isInverted: true, isSwapped: true },
};

export function upright(settings: Settings, { degrees, isMirrored }: Appearance): Settings {
  const mirrors = (settings.mirror === "on") !== isMirrored;
  // Seen through a mirror, a turn goes the other way.
  const rotation = ((settings.rotation + (mirrors ? degrees : 360 - degrees)) % 360) as Settings["rotation"];
  return { ...settings, rotation, mirror: mirrors ? "on" : "off" };
}

export function trueColoured(settings: Settings, patch: keyof typeof PATCHES): Settings {
  const { isInverted, isSwapped } = PATCHES[patch];
  return {
    ...settings,
    inversion: (settings.inversion === "on") !== isInverted ? "on" : "off",
    colourOrder: (settings.colourOrder === "swapped") !== isSwapped ? "swapped" : "normal",
  };
}
