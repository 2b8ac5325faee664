import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { pictureOf } from "../../../../hal/hosts/headless/picture";
import { replay } from "../../../../hal/hosts/virtual/replay";
import { MemoryStore } from "../../../../hal/hosts/memory-store";
import { parseRecording } from "../../../../hal/hosts/virtual/recording/text";
import { unpack } from "../../../../src/cabinet/ascii";
import { load } from "../../../../src/cabinet/storage/load";
import { packagePath } from "../../../../tools/paths";
import { noChromium } from "../../../support/chromium";
import { tap } from "../../../support/play";
import { visitors } from "./visitor";
import { CATALOGUE } from "../../../../hal/hosts/games";

const [LEFT, RIGHT, HYPERSPACE, FIRE, SERVICE] = ["ArrowLeft", "ArrowRight", "ArrowDown", "Space", "9"];
const TWO_SHIPS = [SERVICE, FIRE, RIGHT, RIGHT, FIRE, LEFT, FIRE, SERVICE];
const QUARTER_TURN = [SERVICE, RIGHT, FIRE, FIRE, RIGHT, FIRE, SERVICE];

describe.skipIf(noChromium)("the virtual cabinet, in Chromium", () => {
  const visit = visitors();

  test("coin, start, fire, and the score rises on a screen that shows the panel's own pixels", async () => {
    const visitor = await visit({ viewport: { width: 360, height: 640 } });
    const nextStep = () => visitor.page.getAttribute("#cabinet", "data-next");
    expect(await nextStep()).toBe("coin");
    await visitor.tap("c");
    expect(await visitor.report()).toMatchObject({ mode: "attract", credits: 1 });
    expect(await nextStep()).toBe("start");
    await visitor.tap("1");
    expect(await visitor.score()).toMatchObject({ mode: "play", credits: 0 });

    const recording = parseRecording((await visitor.saveRecording()).text);
    const panel = pictureOf(recording, readFileSync(packagePath("baked/masks.bin")));
    expect(PNG.sync.read(await visitor.picture()).data.equals(PNG.sync.read(panel).data)).toBe(true);
  });

  test("two players take turns and enter their initials, which outlast the page", async () => {
    const visitor = await visit();
    await visitor.tap(...TWO_SHIPS, "c", "c", "2");
    const scores = [];
    for (const player of [1, 2]) {
      expect(await visitor.report()).toMatchObject({ mode: "ready", player, score: 0, ships: 2, credits: 0 });
      await visitor.score();
      await visitor.until((frame, player) => frame.player !== player, HYPERSPACE, player);
    }
    await visitor.until(({ mode }) => mode === "initials", HYPERSPACE);
    for (const keys of [
      [FIRE, RIGHT, FIRE, RIGHT, RIGHT, FIRE],
      [RIGHT, FIRE, RIGHT, FIRE, RIGHT, FIRE],
    ]) {
      scores.push((await visitor.report()).score);
      await visitor.wait(600);
      await visitor.tap(...keys);
      await visitor.wait(3100);
    }
    await visitor.arrive();
    const { highScores } = await visitor.report();
    expect(highScores).toHaveLength(2);
    expect(highScores).toContainEqual({ initials: "ABC", score: scores[0] });
    expect(highScores).toContainEqual({ initials: "BBB", score: scores[1] });
  });

  test("a saved setting survives a reload", async () => {
    const visitor = await visit();
    const shape = () => visitor.page.$eval("#screen", ({ width, height }) => width / height);
    expect(await shape()).toBe(4 / 3);
    await visitor.tap(...QUARTER_TURN);
    await visitor.arrive();
    expect(await shape()).toBe(3 / 4);
  });

  test("a recording keeps the settings and credits that it began with, here and in rubble replay", async () => {
    const player = await visit();
    await player.tap("c", "c", ...TWO_SHIPS, ...QUARTER_TURN);
    await player.arrive();
    await player.tap("1");
    const last = await player.score();
    expect(last).toMatchObject({ credits: 1, ships: 2 });
    const { path, text } = await player.saveRecording();

    const printed = execFileSync(process.execPath, [packagePath("dist/rubble.js"), "replay", path]);
    expect(JSON.parse(printed.toString())).toEqual(last);

    const watcher = await visit();
    await watcher.loadRecording("game.txt", text);
    await watcher.page.dispatchEvent("#fast-forward", "click");
    expect(await watcher.until(({ frame }, last) => frame >= last, undefined, last.frame)).toEqual(last);
    expect(await watcher.page.textContent("#ended")).toContain(`hash ${last.hash}`);
  });

  test("a playback leaves the user's store and game as they were, and keeps a coin for them", async () => {
    const visitor = await visit();
    await visitor.tap(...TWO_SHIPS);
    await visitor.startGame();
    const before = await visitor.report();
    await visitor.loadRecording("other.txt", `set ships 5\nset coinage free\n${tap(100, "start1")}500 end`);
    const store = () => visitor.page.evaluate(() => ({ ...localStorage }));
    const stored = await store();
    await visitor.tap("c");
    await visitor.wait(500);
    expect(await visitor.report()).toMatchObject({ ships: 5 });
    await visitor.click("#stop");
    expect([await visitor.cover(), await visitor.report(), await store()]).toEqual(["paused", before, stored]);
    await visitor.tap("p");
    await visitor.wait(200);
    expect(await visitor.report()).toMatchObject({ mode: "play", credits: 1 });
  });

  test("the card and the buttons' labels are those of the game in hand", async () => {
    const visitor = await visit();
    for (const { name, title, buttons, instructions, targets } of CATALOGUE.games.toReversed()) {
      await visitor.loadRecording(`${name}.txt`, `set game ${name}\n500 end`);
      const texts = (selector) => visitor.page.locator(selector).allTextContents();
      expect(await texts("#step-play, .first .hyperspace .label")).toEqual([`Play ${title}`, buttons.hyperspace]);
      expect(await texts("#instructions p")).toEqual(instructions);
      expect(await texts("#targets li:has(canvas)")).toEqual(targets.map(({ points }) => `${points}`));
    }
  });

  test("a bad recording shows its file, line and cause as text, and the cabinet carries on", async () => {
    const visitor = await visit();
    const message = await visitor.loadRecording("<i>.txt", "seed 1\n500 <b>coin</b> down");
    expect(message).toMatch(/^<i>\.txt:2: Expected .* but found "<b>coin<\/b>"\.$/);
    await visitor.tap("c");
    expect(await visitor.report()).toMatchObject({ credits: 1 });
  });

  test("an exception restarts the firmware, which keeps its settings and notes the cause", async () => {
    const visitor = await visit();
    await visitor.tap(...TWO_SHIPS);
    await visitor.startGame();
    await visitor.page.evaluate(() => {
      AudioBufferSourceNode.prototype.start = () => {
        throw new Error("blown fuse");
      };
    });
    await visitor.until((frame) => frame?.mode === "attract", FIRE);
    expect(await visitor.page.textContent("#message")).toContain("blown fuse");
    const { saved } = load(new MemoryStore(parseRecording((await visitor.saveRecording()).text).flash));
    expect(saved).toMatchObject({ restarts: 1, settings: { ships: 2 } });
    expect(saved.lastFault.map((word) => unpack(word)).join("")).toContain("BLOWN FUSE");

    const fault = await visitor.saveRecording("#save-fault");
    const blown = { play: () => expect.unreachable("blown fuse"), stop() {}, setVolume() {} };
    const recording = parseRecording(fault.text);
    const audio = { ...blown, play() {} };
    expect(() => {
      for (const rig of replay(recording, { audio })) if (rig.nextFrameAt >= recording.end - 1) audio.play = blown.play;
    }).toThrow("blown fuse");
  });

  test("a coin plays the baked chime", async () => {
    const visitor = await visit({
      prepare: () => {
        AudioBufferSourceNode.prototype.start = function () {
          window.played = Array.from(this.buffer.getChannelData(0), (sample) => sample * 0x8000);
        };
      },
    });
    await visitor.eventually(() => !document.querySelector("#mute").disabled);
    await visitor.tap("c");
    const { offset, length } = CATALOGUE.effects.find(({ name }) => name === "coin");
    const baked = new Int16Array(new Uint8Array(readFileSync(packagePath("baked/sounds.bin"))).buffer);
    expect(await visitor.page.evaluate(() => window.played)).toEqual([...baked.subarray(offset, offset + length)]);
  });

  test("the overlay gives the bus time of what was sent", async () => {
    const visitor = await visit();
    await visitor.page.dispatchEvent("#overlay", "click");
    await visitor.wait(1100);
    await visitor.tap(SERVICE);
    // One whole screen is 76,800 pixels of 0.4 us, and a little for the rectangle.
    expect(await visitor.page.textContent("#bus")).toContain("30.8 of 16.7 ms");
  });
});
