import type { PNG } from "pngjs";
import { CATALOGUE } from "../../hal/hosts/games";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";
import { bakeMasks } from "../bake/masks";
import { firstFrame, sheetOf, stills } from "./stills";

const SIGN_CAB = ["right", "right", "fire", "fire", "right", "fire"];

/** The cabinet's screens on the usual panel, and on the smallest one both ways up. */
export function screensPicture(): Buffer {
  const usual = screens(320, 240);
  const [title, help, , wait, table] = screens(240, 135);
  return sheetOf(usual.slice(0, 3), usual.slice(3), [title, help, wait, table], screens(135, 240));
}

/** The title, the help, initials, the wait after them, the score table and the settings. */
function screens(width: number, height: number): PNG[] {
  const setUp = ["seed 1", `panel ${width} ${height}`, "set game either", "set pilot on"];
  const game = [...setUp, ...taps(1, ["right"]), ...taps(50, ["coin", "start1"])];
  const unsigned = parseRecording([...game, "900000 end"].join("\n"));
  const over = Math.ceil(firstFrame(unsigned, CATALOGUE, ({ mode }) => mode === "initials") / 60);
  const signed = [...game, ...taps(over + 1, SIGN_CAB), ...taps(over + 12, ["service", "fire"])];
  const moments = [4, 49, over + 6, over + 8, over + 11, over + 14].map((second) => second * 60 - 45);
  return stills(parseRecording(signed.join("\n")), CATALOGUE, bakeMasks({ width, height }), moments);
}

/** Lines that tap one switch in each second. */
function taps(firstSecond: number, switches: readonly string[]): string[] {
  return switches.flatMap((name, at) => {
    const ms = (firstSecond + at) * 1000;
    return [`${ms} ${name} down`, `${ms + 60} ${name} up`];
  });
}
