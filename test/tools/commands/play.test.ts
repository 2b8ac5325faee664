import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../../tools/paths";
import { folderOf, RUBBLE, rubble } from "../../support/boards";

const play = [...RUBBLE, "play"];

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
  expect(await (await fetch(`${url}main.js`)).text()).toContain('name: "t-display"');
  expect((await fetch(`${url}worker.js`)).status).toBe(404);

  const wrong = spawnSync(process.execPath, [...play, "--no-open", "--board", "t-dsplay"], { encoding: "utf8" });
  expect(wrong).toMatchObject({ status: 1, stderr: expect.stringContaining("t-display") });
});

test("--web writes its own files again, beside a user's, and replaces none that a user wrote or changed", () => {
  const folder = folderOf({ "notes.txt": "mine" });
  const publish = (...args) => rubble(["play", "--web", folder, ...args]);
  const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect([publish().status, publish("--board", "t-display").status]).toEqual([0, 0]);
  expect(contents()).toEqual(expect.arrayContaining(["mine", expect.stringContaining('"t-display"')]));

  writeFileSync(join(folder, "worker.js"), "// changed");
  const before = contents();
  expect(publish()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`overwrite ${join(folder, "worker.js")}`),
  });
  expect(contents()).toEqual(before);
});

test("--web refuses somebody's own site, a link in the way, and a file for a folder", () => {
  const [own, linked] = [folderOf({ "index.html": "mine" }), folderOf()];
  symlinkSync(join(own, "new.js"), join(linked, "main.js"));
  for (const [folder, cause] of [
    [own, "would overwrite"],
    [linked, "would overwrite"],
    [join(own, "index.html"), "cannot write to the folder"],
  ]) {
    expect(rubble(["play", "--web", folder])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
  expect([readdirSync(own), readFileSync(join(own, "index.html"), "utf8")]).toEqual([["index.html"], "mine"]);
});
