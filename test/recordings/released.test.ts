import { expect, test } from "vitest";
import { replay } from "../../hal/headless/replay";
import { report } from "../../hal/headless/report";
import { parseRecording } from "../../hal/recording/parse";
import { tap } from "../support/play";

const PILOT = "set pilot on\nset coinage free\n";
const TYPED = `${tap(200, "coin")}${tap(600, "start1")}1500 thrust down\n1700 left down\n${tap(2000, "fire")}`;

// Each ending is what release 1.0.0 prints. People keep their recordings, so a change that moves one is a fault.
test.each([
  {
    name: "two players",
    text: `seed 3\n${PILOT}${tap(600, "start2")}150000 end`,
    ending: { player: 2, score: 14_730, ships: 3, wave: 5, hash: 1777221949 },
  },
  {
    name: "Deluxe",
    text: `seed 12\nset game deluxe\n${PILOT}${tap(600, "start1")}120000 end`,
    ending: { score: 21_180, ships: 4, wave: 5, hash: 1101334017 },
  },
  {
    name: "gentle on an upright panel",
    text: `seed 5\nset tuning gentle\nset rotation 90\n${PILOT}${tap(600, "start1")}120000 end`,
    ending: { score: 8590, ships: 3, wave: 3, hash: 3268591196 },
  },
  {
    name: "typed switches",
    text: `seed 7\n${TYPED}${tap(4000, "hyperspace")}15000 end`,
    ending: { score: 50, ships: 2, wave: 1, hash: 2214665784 },
  },
])("a released recording of $name ends as it did", ({ text, ending }) => {
  const last = Array.from(replay(parseRecording(text), {})).at(-1);
  expect(report(last)).toMatchObject(ending);
});
