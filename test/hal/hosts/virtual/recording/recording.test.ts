import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRecording, writeRecording } from "../../../../../hal/hosts/virtual/recording/text";
import {
  checkSize,
  playEdges,
  recordEdges,
  RecordingError,
} from "../../../../../hal/hosts/virtual/recording/recording";
import { tenSwitches } from "../../../../../hal/input/wiring";
import { FIRE, LEFT } from "../../../../../hal/ports";
import { choicesWith } from "../../../../../src/cabinet/settings";
import { BUILT_IN } from "../../../../../src/games/built-in";
import { runs } from "../../../../support/sampling";

const CLEAN = "seed 7\nset tuning gentle\nset attractSound on\nflash a 00ff\n500 coin down\n560 coin up\n60000 end\n";

function parsed(text) {
  const recording = parseRecording(text);
  return { ...recording, edges: [...recording.edges] };
}

function complaint(text) {
  try {
    parseRecording(text);
  } catch (error) {
    if (!(error instanceof RecordingError)) throw error;
    return error.in("game.rec");
  }
}

test("a recording gives its seed, settings, flash, edges and end", () => {
  expect(parsed(CLEAN)).toEqual({
    seed: 7,
    settings: { tuning: "gentle", attractSound: "on" },
    flash: { a: "00ff" },
    edges: [
      { ms: 500, control: "coin", down: true },
      { ms: 560, control: "coin", down: false },
    ],
    end: 60000,
  });
});

test.each([
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["a byte-order mark", `\uFEFF${CLEAN}`],
  ["a byte-order mark before a comment", `\uFEFF# a game\n${CLEAN}`],
  ["tabs", CLEAN.replaceAll(" ", "\t")],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00A0")],
  ["padding", CLEAN.replaceAll(" ", "   ").replaceAll("\n", " \t\n  ")],
  ["capitals", CLEAN.toUpperCase()],
  ["lower case", CLEAN.toLowerCase()],
  ["blank lines", `\n \n${CLEAN.replaceAll("\n", "\n\n")}`],
  ["comments", CLEAN.replaceAll("\n", "# café # 9 end\n # 1 fire down\n")],
  ["leading zeros", CLEAN.replace("500", "000500")],
  ["no last newline", CLEAN.trimEnd()],
])("%s change nothing", (_, text) => {
  expect(parsed(text)).toEqual(parsed(CLEAN));
});

test("every value of every setting can be set, and the last of two stands", () => {
  for (const [name, values] of Object.entries({ ...choicesWith(BUILT_IN), pilot: ["off", "on"] })) {
    for (const value of values) {
      expect(parsed(`set ${name} ${values[0]}\nset ${name} ${value}\n1 end`).settings).toEqual({ [name]: `${value}` });
    }
  }
});

test("with no seed it is 1, and with no end the power stays on for one second more", () => {
  expect(parsed("500 fire down")).toMatchObject({ seed: 1, end: 1500 });
});

test.each([
  ["500 fier down", /^game.rec:2: Expected "end" or a switch \(left, .*hyperspace2\), but found "fier"/],
  ["500", /^game.rec:2: .* but found nothing/],
  ["500 fire", /^game.rec:2: Expected "down" or "up" after "fire"/],
  ["500 fire down // shoot", /^game.rec:2: .* comment that starts with #, but found "\/\/"/],
  ["0.5 fire down", /^game.rec:2: .* whole milliseconds, but found "0.5"/],
  ["-5 fire down", /^game.rec:2: .* but found "-5"/],
  ["1e3 end", /^game.rec:2: .* but found "1e3"/],
  ["500 end now", /^game.rec:2: Expected nothing after "end"/],
  ["500 fire down\r\n\r\n499 fire up", /^game.rec:4: Time goes backwards, from 500 to 499 ms/],
  ["500 end\r600 fire down", /^game.rec:3: Nothing can follow "500 end"/],
  ["500 fire down\nset ships 5", /^game.rec:3: "set" must come before/],
  ["seed 4294967296", /^game.rec:2: .* from 0 to 4294967295/],
  ["seed -1", /^game.rec:2: .* from 0 to 4294967295/],
  ["set ships", /^game.rec:2: Expected "set NAME VALUE"/],
  ["set ships 9", /^game.rec:2: ships cannot be "9".* 2, 3, 4, 5/],
  ["set __proto__ on", /^game.rec:2: There is no setting "__proto__"/],
  ["flash a 0f0", /^game.rec:2: Expected "flash KEY HEX"/],
  ["panel 320", /^game.rec:2: Expected "panel WIDTH HEIGHT"/],
  ["panel 480 480", /^game.rec:2: .* from 240 x 135 to 480 x 320/],
  ["switch a lift", /^game.rec:2: Expected a control .* "lift"/],
  ["switch a left\nswitch A right", /^game.rec:3: There are two switches "A"/],
  ["switch a left\n5 b down", /^game.rec:3: Expected "end" or a switch \(a, left, .* "b"/],
  [Array.from({ length: 32 }, (_, n) => `switch s${n} fire`).join("\n"), /^game.rec:33: There may be 31 switches/],
  ["chord thrust left right", /^game.rec:2: Expected the ms .* "left"/],
  ["chord thrust 0 left", /^game.rec:2: A chord needs two switches/],
  ["switch a left\nchord thrust 0 a right", /^game.rec:3: There is no switch "right"/],
  ["chord thrust 0 left right\nswitch a left", /^game.rec:3: "switch" must come before/],
  ["500 spin 5", /^game.rec:2: There is no spinner/],
  ["spinner 0", /^game.rec:2: Expected the spinner's counts/],
  ["spinner 96\n500 spin 1.5", /^game.rec:3: Expected counts, .* "1.5"/],
  ["output lamp", /^game.rec:2: Expected an output .* "lamp"/],
  ["output marquee", /^game.rec:2: Expected the marquee's pixels/],
  ["259200001 end", /^game.rec:2: .* limit of 72 hours/],
  ["seed 7", /^game.rec: Nothing happens/],
  ["5\0 \0e\0n\0d\0", /^game.rec: .* UTF-8/],
  ["\x1b[2J end", /but found "\?\[2J"/],
  ["x".repeat(5_000_000), /but found "x{40}\.\.\."\.$/],
])("bad line %# is refused with its place and its cause", (line, message) => {
  expect(complaint(`# a game\n${line}\n`)).toMatch(message);
});

test("the limits themselves are allowed", () => {
  expect(parsed("seed 4294967295\n259200000 end")).toMatchObject({ seed: 2 ** 32 - 1, end: 72 * 3_600_000 });
  expect(() => checkSize(64 * 2 ** 20)).not.toThrow();
  expect(() => checkSize(64 * 2 ** 20 + 1)).toThrow("64 MB");
});

const HARDWARE = parseRecording(
  `panel 135 240\nswitch left left\nswitch end fire start1\nswitch spin\nswitch a%20%23%25 coin normally-closed push-button unlatched
   chord thrust 150 left end\nspinner 96\noutput start1Lamp\noutput marquee 7\n1 end`,
);

test("a recording can give its panel, switches, chords, spinner and outputs", () => {
  expect(HARDWARE).toMatchObject({
    panel: { width: 135, height: 240 },
    wiring: {
      switches: [
        { name: "left", mask: 1, controls: ["left"] },
        { name: "end", mask: 2, controls: ["fire", "start1"] },
        { name: "spin", mask: 4, controls: [] },
        { name: "a #%", mask: 8, controls: ["coin"], normallyClosed: true, pushButton: true, unlatched: true },
      ],
      chords: [{ switches: ["left", "end"], control: "thrust", holdMs: 150 }],
      countsPerTurn: 96,
    },
    outputs: { signals: ["start1Lamp"], marqueePixels: 7 },
  });
  expect(parsed(writeRecording(HARDWARE).toUpperCase())).toEqual({ ...HARDWARE, edges: [] });
});

const edgesOf = (names) => fc.record({ ms: fc.nat(300), control: fc.constantFrom(...names), down: fc.boolean() });
const { panel, wiring, outputs } = HARDWARE;
const ownMoves = fc.oneof(edgesOf(["end", "spin", "a #%"]), fc.record({ ms: fc.nat(300), spin: fc.integer() }));
const played = fc.oneof(
  fc.record({ edges: fc.array(edgesOf(tenSwitches().switches.map((it) => it.name))) }),
  fc.array(ownMoves).map((edges) => ({ edges, panel, wiring, outputs })),
);

const recordings = fc
  .record({
    played,
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    settings: fc.constantFrom({}, { ships: "5", pilot: "on" }),
    flash: fc.constantFrom({}, { a: "01", b: "beef" }),
  })
  .map(({ played, ...it }) => ({ ...it, ...played, edges: played.edges.toSorted((a, b) => a.ms - b.ms), end: 300 }));

test("what is written reads back the same", () => {
  fc.assert(
    fc.property(recordings, (recording) => void expect(parsed(writeRecording(recording))).toEqual(recording)),
    runs(500),
  );
});

test("any text is either a recording that can be written back, or an error of one short line", () => {
  const scraps = fc.oneof(
    fc.constantFrom(
      "seed",
      "set",
      "flash",
      "end",
      "up",
      "constructor",
      "#",
      "\n",
      "\r",
      " ",
      "\t",
      "-",
      "9",
      "1e9",
      "",
    ),
    fc.string({ unit: "binary", maxLength: 6 }),
  );
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(4), scraps), { minLength: 1, maxLength: 3 });
  const mangled = fc.tuple(recordings, splices).map(([recording, edits]) =>
    edits.reduce((text, [place, cut, scrap]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + scrap + text.slice(at + cut);
    }, writeRecording(recording)),
  );
  const seen = new Set();
  fc.assert(
    fc.property(fc.oneof({ arbitrary: mangled, weight: 9 }, fc.string({ unit: "binary" })), (text) => {
      const message = complaint(text);
      seen.add(message ? "refused" : "read");
      if (message) expect(message).toMatch(/^game\.rec(:\d+)?: \P{Cc}{10,250}$/u);
      else expect(parsed(writeRecording(parseRecording(text)))).toEqual(parsed(text));
    }),
    runs(5000),
  );
  expect(seen.size).toBe(2);
});

test("edges at one time happen in the order of their lines, and a second down changes nothing", () => {
  const hands = playEdges(
    parseRecording("5 fire down\n5 left down\n5 fire up\n6 left down\n6 fire down\n7 left up").edges,
  );
  expect([4, 5, 6, 7].map(hands)).toEqual([0, LEFT, LEFT | FIRE, FIRE]);
});

test("recorded hands play back as they were seen, even if they moved within a millisecond", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(1023))), (looks) => {
      let now = 0;
      const times = looks.map(([gap]) => (now += gap));
      const edges = [];
      let look = 0;
      const live = recordEdges(() => looks[look++][1], edges);
      const seen = times.map(live);
      expect(times.map(playEdges(edges))).toEqual(seen);
    }),
    runs(300),
  );
});

test("a recording that names no switches has a second stick only if it uses one", () => {
  const controls = (text) => parseRecording(text).wiring?.switches.flatMap((it) => it.controls);
  expect(controls("5 fire down")).toBeUndefined();
  expect(controls("5 FIRE2 down")).toEqual(expect.arrayContaining(["fire", "coin", "left2", "hyperspace2"]));
  expect(controls("switch fire2 fire\n5 fire2 down")).toEqual(["fire"]);
});
