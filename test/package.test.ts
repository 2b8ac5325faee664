import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { PNG } from "pngjs";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { boardNames } from "../tools/board/load";
import { packagePath } from "../tools/paths";
import { play } from "./support/play";

const INSTALL_MS = 600_000;
const GAME = "set pilot on\nset coinage free\n500 start1 down\n600 start1 up\n5000 end\n";

const scratch = mkdtempSync(join(tmpdir(), "rubble package "));
afterAll(() => rmSync(scratch, { recursive: true }));

async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd })).stdout;
}

/** As in a fresh clone, with nothing installed. It is a copy, since other tests are reading the checkout's dist/ and baked/. */
const copy = join(scratch, "copy");
beforeAll(async () => {
  const unbuilt = (path) => ![".git", "node_modules", "dist", "baked"].some((name) => path === packagePath(name));
  cpSync(packagePath(), copy, { recursive: true, filter: unbuilt });
  // No build uses the linters or the test runner, and they are most of what an install would unpack.
  const unused = [
    "@eslint/js",
    "@moddable/typings",
    "eslint",
    "playwright-core",
    "prettier",
    "typescript-eslint",
    "vite",
    "vitest",
  ];
  await run(copy, "npm", "pkg", "delete", ...unused.map((name) => `devDependencies.${name}`));
  const git = (...args) => run(copy, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  await git("init");
  await git("add", ".");
  await git("commit", "-m", "All");
});

async function pack() {
  mkdirSync(join(copy, "dist"));
  writeFileSync(join(copy, "dist", "chunk-STALE.js"), "");
  const printed = await run(copy, "npm", "pack", "--silent");
  return join(copy, printed.trim().split("\n").at(-1));
}

async function install(home, source) {
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  await run(home, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
}

it("the package builds itself when it is installed from a git URL", { timeout: INSTALL_MS }, async () => {
  const home = join(scratch, "git");
  await install(home, `git+${pathToFileURL(copy)}`);
  expect(readdirSync(join(home, "node_modules/rubble"))).toEqual(expect.arrayContaining(["baked", "dist", "tools"]));
  writeFileSync(join(home, "game.rec"), GAME);
  const last = await run(home, join(home, "node_modules/.bin/rubble"), "replay", "game.rec");
  expect(JSON.parse(last)).toMatchObject({ frame: 300, mode: "play", wave: 1 });
});

describe("the package, installed from npm pack", () => {
  const home = join(scratch, "packed");
  const installed = (...parts) => join(home, "node_modules", "rubble", ...parts);
  const program = join(home, "node_modules", ".bin", "rubble");
  const rubble = (...args) => run(home, program, ...args);

  beforeAll(async () => install(home, await pack()), INSTALL_MS);

  it("holds what the SDK and the meter build from, and no test, maker of pictures or old bundle", () => {
    const needed = [
      "manifest.json",
      "baked/sounds.bin",
      "tools/transpile.mjs",
      "tools/meter/native/main.c",
      "tools/meter/xs/bench.ts",
      "hal/hosts/web/simulator-deck/index.html",
      "dist/cabinet/index.html",
    ];
    expect(needed.filter((path) => !existsSync(installed(path)))).toEqual([]);
    expect(["test", "pictures"].filter((path) => existsSync(installed(path)))).toEqual([]);
    expect(readdirSync(installed("dist"))).not.toContain("chunk-STALE.js");
  });

  it("serves the virtual cabinet", async () => {
    const server = spawn(program, ["play", "--port", "0", "--no-open"], {
      cwd: home,
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void server.kill());
    const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
    expect(await (await fetch(url)).text()).toContain("<canvas");
    expect(await (await fetch(`${url}main.js`)).text()).toContain("masks.js");
    for (const file of ["masks.js", "sounds.js"]) {
      const served = Buffer.from(await (await fetch(url + file)).arrayBuffer());
      expect(served.equals(readFileSync(installed("dist", "cabinet", file))), file).toBe(true);
    }
  });

  it("replays a game and draws its last frame", async () => {
    writeFileSync(join(home, "game.rec"), GAME);
    const last = JSON.parse(await rubble("replay", "game.rec", "--png", "last.png"));
    expect(last).toEqual(play(GAME).at(-1));
    const { width, height, data } = PNG.sync.read(readFileSync(join(home, "last.png")));
    expect([width, height]).toEqual([320, 240]);
    expect(data.some((level, i) => i % 4 < 3 && level > 0)).toBe(true);
  });

  it(
    "starts a game of one's own outside its folder, and tests it and an example",
    { timeout: INSTALL_MS },
    async () => {
      const folder = join(scratch, "my game");
      await rubble("new", folder);
      for (const game of [folder, installed("examples", "sun")])
        expect(await rubble("test", game)).toMatch(/pass [1-9]/);
    },
  );

  it("lists, checks and draws the boards", async () => {
    const list = await rubble("board", "list");
    for (const board of boardNames()) expect(list).toContain(board);
    expect(await rubble("board", "check", "cyd")).toContain("cyd");
    expect(await rubble("board", "wiring", "cyd")).toContain("</svg>");
  });
});
