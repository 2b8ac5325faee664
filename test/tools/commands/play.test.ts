import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../../tools/paths";

const play = [packagePath("dist/rubble.js"), "play"];

test("it prints its address and serves the cabinet, with no browser to open", async () => {
  const child = spawn(process.execPath, [...play, "--port", "0"], { env: { PATH: packagePath("baked") } });
  onTestFinished(() => void child.kill());
  const [url] = String(await once(child.stdout, "data")).match(/http:\S+/);
  expect(await (await fetch(url)).text()).toContain("<title>Rubble</title>");

  const { port } = new URL(url);
  const second = spawnSync(process.execPath, [...play, "--no-open", "--port", port], { encoding: "utf8" });
  expect(second).toMatchObject({ status: 1, stderr: `rubble: port ${port} is in use. Choose another with --port.\n` });
});

test("--board serves that board, and a wrong name is refused", async () => {
  const child = spawn(process.execPath, [...play, "--port", "0", "--no-open", "--board", "t-display"]);
  onTestFinished(() => void child.kill());
  const [url] = String(await once(child.stdout, "data")).match(/http:\S+/);
  expect(await (await fetch(`${url}main.js`)).text()).toContain("rubble.board.t-display.");
  expect((await fetch(`${url}worker.js`)).status).toBe(404);

  const wrong = spawnSync(process.execPath, [...play, "--no-open", "--board", "t-dsplay"], { encoding: "utf8" });
  expect(wrong).toMatchObject({ status: 1, stderr: expect.stringContaining("t-display") });
});
