import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { changed, folderOf, RUBBLE, rubble } from "../../support/boards";
import { play, tap } from "../../support/play";

const GAME = `seed 7\n${tap(500, "coin")}${tap(1500, "start1")}${tap(2800, "fire")}3000 end\n`;
const lines = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function replayOf(text, args = [], cwd = folderOf({ "my game.rec": text })) {
  return { cwd, ...rubble(["replay", "my game.rec", ...args], { cwd }) };
}

test("it prints the last frame as one line of JSON, or every frame with --trace", () => {
  const { stdout, stderr, status } = replayOf(GAME);
  expect([stderr, status]).toEqual(["", 0]);
  expect(lines(stdout)).toEqual([
    {
      frame: 180,
      mode: "play",
      credits: 0,
      player: 1,
      score: 0,
      ships: 3,
      wave: 1,
      hash: expect.any(Number),
      highScores: [],
      objects: expect.arrayContaining([
        { kind: "ship", x: 512, y: 384, radius: 16, heading: 0 },
        { kind: "missile", x: expect.any(Number), y: 384, radius: 2 },
        { kind: "asteroid", x: expect.any(Number), y: expect.any(Number), radius: 48 },
      ]),
    },
  ]);
  expect(lines(replayOf(GAME, ["--trace"]).stdout)).toEqual(play(GAME));
});

test("--store lasts between runs, and a coin that was not yet saved at the end is lost", () => {
  // The frame at 3083 ms counts the second coin, and its write would end at 3086.
  const { cwd } = replayOf(`${tap(100, "coin")}${tap(3000, "coin")}3085 end`, ["--store", "flash", "--write-ms", "45"]);
  expect(lines(replayOf("", ["--store", "flash"], cwd).stdout)[0].credits).toBe(3);
});

test("a file given as the store by mistake is kept, with a warning", () => {
  const { cwd, stderr, stdout } = replayOf(
    "",
    ["--store", "other.rec"],
    folderOf({ "my game.rec": GAME, "other.rec": GAME }),
  );
  expect(stderr).toContain("other.rec is not a Rubble store");
  expect(lines(stdout)[0].mode).toBe("play");
  expect(readFileSync(join(cwd, "other.rec"), "utf8")).toBe(GAME);
});

test.each(["--png", "--store"])("%s does not write to the recording through a link", (option) => {
  const cwd = folderOf({ "my game.rec": GAME });
  symlinkSync("my game.rec", join(cwd, "link"));
  expect(replayOf("", [option, "link"], cwd).stderr).toContain(`${option} would overwrite my game.rec`);
  expect(readFileSync(join(cwd, "my game.rec"), "utf8")).toBe(GAME);
});

function pictureOf(text) {
  const { cwd, stdout } = replayOf(text, ["--png", "out.png"]);
  const { width, height, data } = PNG.sync.read(readFileSync(join(cwd, "out.png")));
  const isLit = (x, y) => data.readUIntBE((y * width + x) * 4, 3) > 0;
  return { width, height, isLit, frame: lines(stdout)[0] };
}

test.each([
  [0, 320, 240],
  [90, 240, 320],
])("at rotation %i, --png is %i x %i and shows the missile where the JSON puts it", (rotation, ...size) => {
  const { width, height, isLit, frame } = pictureOf(`set rotation ${rotation}\n${GAME}`);
  const missile = frame.objects.find((it) => it.kind === "missile");
  const [x, y] = [missile.x, missile.y].map((units) => Math.floor((units * 320) / 1024));
  expect([width, height]).toEqual(size);
  expect([isLit(x, y), isLit(x - 8, y)]).toEqual([true, false]);
});

test("--board gives its switches and its panel, and says which lines it has nothing for", () => {
  const text = `${tap(100, "coin")}${tap(500, "z")}${tap(700, "c")}2000 end`;
  const { cwd, stdout, stderr } = replayOf(text, ["--board", "galagino-cyd", "--png", "out.png"]);
  expect(stderr).toContain("rubble: my game.rec: galagino-cyd has no coin switch, so its lines do nothing.\n");
  expect(lines(stdout)[0].mode).toBe("play");
  expect(PNG.sync.read(readFileSync(join(cwd, "out.png")))).toMatchObject({ width: 240, height: 320 });
});

test.each([["replay", "none.rec"], ["sim"]])("%s refuses a board that `board check` refuses", (...command) => {
  const board = changed("devkit-ili9341", { switches: { fire: { pin: 6 } } });
  expect(rubble([...command, "--board", board])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/error: GPIO 6/),
  });
});

test("--png shows the service screens too", () => {
  const colourTest = ["service", "right", "right", "right", "fire"].map((it, n) => tap(100 + n * 200, it)).join("");
  const { isLit } = pictureOf(colourTest);
  expect([isLit(0, 0), isLit(319, 239)]).toEqual([true, true]);
});

test.each([
  [`${tap(1, "coin")}9000 con down`, [], /^rubble: my game\.rec:3: Expected .* "con"\.\n$/],
  [GAME, ["--store", "none/flash"], /^rubble: none\/flash: no such file or directory\.\n$/],
  [GAME, ["--store", "."], /^rubble: \.: .*directory\.\n$/],
  [GAME, ["--png", "none/out.png"], /^rubble: none\/out\.png: no such file or directory\.\n$/],
  [GAME, ["--png", "./my game.rec"], /would overwrite/],
  [`flash a 00\n${GAME}`, ["--store", "flash"], /brings its own store/],
  [GAME, ["--write-ms", "0.2s"], /whole number from 0 to 10000/],
  [GAME, ["--engine", "v8"], /node, xs/],
])("mistake %# is refused before any frame is played", (text, args, message) => {
  expect(replayOf(text, ["--trace", ...args])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("a missing file and one past the size limit are refused", () => {
  const cwd = folderOf({ huge: "" });
  truncateSync(join(cwd, "huge"), 2 ** 26 + 1);
  expect(rubble(["replay", "none"], { cwd }).stderr).toBe("rubble: none: no such file or directory.\n");
  expect(rubble(["replay", "huge"], { cwd }).stderr).toContain("64 MB");
});

test("a trace of 72 hours stops quietly as soon as its reader does", async () => {
  const cwd = folderOf({ long: "259200000 end" });
  const child = spawn(process.execPath, [...RUBBLE, "replay", "long", "--trace"], {
    cwd,
    timeout: 50_000,
  });
  let stderr = "";
  child.stderr.on("data", (text) => (stderr += text));
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect([await once(child, "close"), stderr]).toEqual([[0, null], ""]);
});
