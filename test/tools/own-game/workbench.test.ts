import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadGames } from "../../../tools/own-game/load";
import { visitors } from "../../hal/hosts/web/visitor";
import { folderOf, RUBBLE, rubble } from "../../support/boards";
import { noChromium } from "../../support/chromium";
import { play } from "../../support/play";
import { copyOf, linesWith, probeGame } from "./support";

const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 50 });

async function serving(folder, ...args) {
  const command = [...RUBBLE, "play", "--game", ".", "--port", "0", "--no-open", ...args];
  const child = spawn(process.execPath, command, { cwd: folder });
  onTestFinished(() => void child.kill());
  const server = { printed: "", url: "" };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (server.printed += text));
  await eventually(() => server.printed).toMatch(/http:\S+/);
  return Object.assign(server, { url: /http:\S+/.exec(server.printed)[0] });
}

it("play --game refuses a folder with no game", () => {
  const { status, stderr } = rubble(["play", "--no-open", "--game", folderOf()]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("holds no game.ts")]);
});

describe.skipIf(noChromium)("play --game, in a browser", { timeout: 240_000 }, () => {
  const visit = visitors();
  /** A page that is reloading has nothing to say. */
  const textsOf = ({ page }, selector) =>
    page
      .locator(selector)
      .allTextContents()
      .catch(() => undefined);

  it("plays on a board, saves a recording that needs the game, and reloads at a save", async () => {
    const folder = copyOf("comet");
    const visitor = await visit({ url: (await serving(folder, "--board", "devkit-st7796")).url });
    await visitor.startGame();
    const frame = await visitor.until(({ objects }) => objects.some(({ kind }) => kind === "comet"));
    const { text } = await visitor.saveRecording();
    expect(text).toMatch(/^game comet$/m);
    expect(play(text, { catalogue: (await loadGames([folder])).catalogue }).at(-1)).toEqual(frame);

    // As some editors save: to another file, which then takes its place.
    const game = join(folder, "game.ts");
    writeFileSync(`${game}.new`, readFileSync(game, "utf8").replace('title: "Comet"', 'title: "Halley"'));
    renameSync(`${game}.new`, game);
    await eventually(() => textsOf(visitor, "#step-play")).toEqual(["Play Halley"]);
  });

  it("shows build, check and run-time errors as text, with file and line, until they are mended", async () => {
    const missing = probeGame({ top: 'import "./parts/<b>bold";' });
    const folder = folderOf({ "game.ts": missing });
    const server = await serving(folder);
    const visitor = await visit({ url: null });
    await visitor.page.goto(server.url);
    const shown = () => textsOf(visitor, "#mistakes:visible li");
    await eventually(shown).toContain('game.ts:7: Could not resolve "./parts/<b>bold"');

    mkdirSync(join(folder, "parts"));
    writeFileSync(join(folder, "parts/<b>bold.ts"), '\nexport const speed: number = "fast";');
    await eventually(shown).toEqual([expect.stringMatching(/^parts\/<b>bold.ts:2: Type 'string' is not assignable/)]);

    // Only a game of three ships has this fault, and the trial plays none.
    const faulty = probeGame({ update: "if (this.age === 1 && this.world.scorecard.ships === 3) [this][1].vx = 0;" });
    writeFileSync(join(folder, "game.ts"), faulty);
    await eventually(() => server.printed).toMatch(/no mistake.\n$/);
    await visitor.arrive();
    expect(await shown()).toEqual([]);
    // A browser says this when a window shrinks, and it is no mistake of the game's.
    await visitor.page.evaluate(() =>
      dispatchEvent(new ErrorEvent("error", { message: "ResizeObserver", error: null })),
    );
    await visitor.tap("KeyC", "Digit1");
    await visitor.wait(3000);
    const fault = `game.ts:${linesWith(faulty, "[this]")}: TypeError: Cannot set properties of undefined (setting 'vx')`;
    await eventually(shown).toEqual([fault]);
    expect(server.printed).toContain(fault);
    // The list takes room of its own, at any width.
    for (const width of [920, 460]) {
      await visitor.page.setViewportSize({ width, height: 540 });
      const boxOf = (selector) => visitor.page.locator(selector).boundingBox();
      await eventually(async () => (await boxOf("#toolbar")).y - (await boxOf("#mistakes")).height).toBeGreaterThan(0);
    }

    writeFileSync(join(folder, "game.ts"), probeGame({}));
    await eventually(shown).toEqual([]);
  });
});
