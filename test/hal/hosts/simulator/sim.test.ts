/** Builds with the real SDK and plays in the real simulator. It needs Xvfb, xdotool and ImageMagick as well. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { files } from "../../../../package.json";
import { packagePath } from "../../../../tools/paths";
import { findSdk } from "../../../../tools/sdk";
import { launchChromium, noChromium } from "../../../support/chromium";
import { MARGIN } from "../../../../hal/hosts/service-layout";
import { Desktop, gameLettering } from "./support/desktop";

const BUILD_MS = 600_000;
const TOP_LEFT = [0, 0, 12, 12];

const eventually = (check) => expect.poll(check, { timeout: 30_000 }).toBeTruthy();

describe.skipIf(!process.env.MODDABLE || process.platform !== "linux")("in mcsim (set MODDABLE, on Linux)", () => {
  let folder, desktop;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "rubble-"));
    desktop = await Desktop.open(folder);
  });
  afterAll(() => {
    desktop.close();
    rmSync(folder, { recursive: true });
  });

  const showsTitle = () => desktop.look("title").find(gameLettering("RUBBLE", "title"));

  test("plain mcconfig builds the checkout with no tsc on the path", { timeout: BUILD_MS }, async () => {
    const { tools } = findSdk();
    const path = process.env.PATH.split(":").filter((it) => !it.includes("node_modules"));
    const env = { ...desktop.env, PATH: [tools, ...path].join(":") };
    const build = spawnSync("mcconfig", ["-m", "-p", "lin", "-t", "build", "-o", folder], { cwd: packagePath(), env });
    expect(`${build.stdout}${build.stderr}`).not.toMatch(/^#+ (warning|error)/m);
    expect(build.status, `${build.stderr}`).toBe(0);

    const firmware = join(folder, "bin/lin/mc/release", basename(packagePath()), "mc.so");
    const mcsim = spawn("mcsim", [packagePath("hal/hosts/simulator/skin"), firmware], { env });
    onTestFinished(() => mcsim.kill() && once(mcsim, "exit"));
    // This build shares its saved settings with other apps and runs, so the picture may be any way up. It must move.
    const pictures = new Set();
    await eventually(() => pictures.add(desktop.look().pixels.join()).size > 8);
  });

  describe("rubble sim, installed in a folder with spaces and capitals", () => {
    let rubble, url;
    const printed = [];

    beforeAll(async () => {
      const installed = join(folder, "My Games/node_modules/Rubble");
      mkdirSync(installed, { recursive: true });
      const parts = ["package.json", ...files.filter((it) => !/^docs|^!|\.md$/.test(it))];
      for (const part of parts) cpSync(packagePath(part), join(installed, part), { recursive: true });
      symlinkSync(packagePath("node_modules"), join(installed, "node_modules"));

      const env = {
        ...desktop.env,
        XDG_CONFIG_HOME: join(folder, "new account"),
        RUBBLE_BUILD_DIR: join(folder, "builds"),
      };
      const args = [join(installed, "dist/rubble.js"), "sim", "--port", "0", "--no-open"];
      rubble = spawn(process.execPath, args, { cwd: folder, env });
      url = await new Promise((resolve, reject) => {
        rubble.on("exit", () => reject(new Error(printed.join("\n"))));
        for (const input of [rubble.stdout, rubble.stderr]) {
          createInterface({ input }).on("line", (line) => {
            printed.push(line);
            if (line.includes("http://127.0.0.1")) resolve(line.split(" ").at(-1));
          });
        }
      });
    }, BUILD_MS);
    afterAll(() => rubble.exitCode === null && rubble.kill() && once(rubble, "exit"));

    test("a coin, start and fire, all clicked, make the score rise", { timeout: 180_000 }, async () => {
      await eventually(showsTitle);
      desktop.click("coin");
      desktop.click("start1");
      await eventually(() => desktop.look().find(gameLettering("00", "medium"), TOP_LEFT));

      const scores = Array.from({ length: 98 }, (_, index) => gameLettering(`${20 + 10 * index}`, "medium"));
      const scored = () => {
        desktop.click("left");
        desktop.click("fire", 2);
        const sight = desktop.look("play");
        return scores.some((score) => sight.find(score, TOP_LEFT));
      };
      await expect.poll(scored, { timeout: 120_000 }).toBe(true);
    });

    /** Opens the menu afresh, since every page has its own way back. */
    async function openPage(index) {
      desktop.click("service");
      await eventually(() => desktop.look("service").reads("PROBLEMS", "NONE"));
      if (index > 0) desktop.click("right", index);
      desktop.click("fire");
    }

    async function leaveMenu() {
      // The switch test tests the service switch too, and only a long press of fire leaves it.
      if (desktop.look().reads("HOLD FIRE: BACK")) {
        desktop.click("fire", 1, 3);
        await eventually(() => !desktop.look().reads("HOLD FIRE: BACK"));
      }
      desktop.click("service");
      await eventually(() => !desktop.look().reads("FIRE:"));
    }

    test.for([
      [0, "settings", "TUNING", "ARCADE"],
      [1, "panel", "MIRROR", "OFF"],
      [2, "switch-test", "HYPERSPACE", "-"],
      [3, "colour-test", "YELLOW"],
      [4, "sound-test", "SPEAKER", "NONE"],
      [5, "audits", "COINS", "1"],
      [6, "frame-times", "A FRAME HAS 16.7 MS"],
      [7, "problems", "FIRE: BACK"],
      [8, "reset-scores", "NO, KEEP THEM"],
    ])("Piu draws page %i, %s", async ([index, name, label, value]) => {
      await openPage(index);
      await eventually(() => desktop.look(name).reads(label, value));
      await leaveMenu();
    });

    test("the picture turns as the setting does, and the game comes back with nothing of the menu left", async () => {
      await openPage(1);
      desktop.click("fire");
      await eventually(() => desktop.look().reads("ROTATION", "0"));
      const upright = desktop.look().pixels;
      desktop.click("right", 2);
      // The rule under the title is amber, and the topmost thing to start at the margin.
      const rule = upright.findIndex((pixel, at) => at % 320 === MARGIN && pixel !== 0);
      await eventually(() => desktop.look("turned").pixels.at(-1 - rule) === upright[rule]);

      desktop.click("service");
      await eventually(() => {
        const { pixels } = desktop.look("resumed");
        const lit = pixels.filter((pixel) => pixel !== 0).length;
        return lit > 50 && lit < 4000 && !pixels.includes(upright[rule]);
      });
    });

    test.skipIf(noChromium)("the page of controls holds turn, thrust and fire at once", async () => {
      const browser = await launchChromium();
      onTestFinished(() => browser.close());
      const page = await browser.newPage();
      await page.goto(url);
      await page.waitForSelector(".deck");
      await openPage(2);

      for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.down(key);
      await eventually(() => desktop.look().reads("THRUST", "CLOSED"));
      await page.keyboard.down("Space");
      await eventually(() => {
        const sight = desktop.look();
        return ["LEFT", "THRUST", "FIRE"].every((name) => sight.reads(name, "CLOSED"));
      });
    });

    test("nothing aborted, and a signal closes the simulator", async () => {
      expect(printed.join("\n")).not.toContain("XS abort");
      rubble.kill("SIGINT");
      expect(await once(rubble, "exit")).toEqual([0, null]);
    });
  });
});
