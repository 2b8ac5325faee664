import { existsSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { buildFolder, DESKTOP, findSdk, mcconfig, readSources, writeCopy } from "../../tools/sdk";
import { folderOf, rubble } from "../support/boards";

const TOOLS = `build/bin/${DESKTOP}/release/tools`;

function sdkWith(script, version = "8.2.3") {
  return findSdk({ MODDABLE: folderOf({ "tools/VERSION": `${version}\n`, [TOOLS]: `#!/bin/sh\n${script}` }, "sdk-") });
}

test("with no SDK, rubble sim says what to install and what works without it", () => {
  const { status, stderr } = rubble(["sim"], { env: { ...process.env, MODDABLE: "" } });
  expect(status).toBe(1);
  expect(stderr).toMatch(/MODDABLE is not set\.\nInstall Moddable SDK 8\.2\.3.*rubble play/s);
  expect(stderr).not.toContain("    at ");
});

test("a folder that holds no SDK is told apart from an SDK that has not been built", () => {
  expect(() => findSdk({ MODDABLE: folderOf() })).toThrow("holds no Moddable SDK");
  expect(() => findSdk({ MODDABLE: folderOf({ "tools/VERSION": "8.2.3" }) })).toThrow("have not been built");
});

test("a build folder that make cannot use is refused, with the cure", () => {
  vi.stubEnv("RUBBLE_BUILD_DIR", folderOf({}, "with space"));
  expect(() => buildFolder(sdkWith(""), "sim")).toThrow("Set RUBBLE_BUILD_DIR");
});

test("on Windows it needs the prompt that has nmake, and builds in a short path", () => {
  const sdk = sdkWith("");
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  expect(() => findSdk({ MODDABLE: sdk.root, PATH: folderOf() })).toThrow("x86 Native Tools Command Prompt");
  expect(findSdk({ MODDABLE: sdk.root, PATH: folderOf({ "nmake.exe": "" }) })).toEqual(sdk);
  expect(buildFolder(sdk, "sim")).toBe("/rubble/sim");
  vi.stubEnv("RUBBLE_BUILD_DIR", "/Users/someone/Projects/builds");
  expect(() => buildFolder(sdk, "sim")).toThrow("too long a path");
});

test("mcconfig gets each argument whole, with no shell between", async () => {
  const printed = await mcconfig(sdkWith('printf "%s\\n" "$@"'), folderOf(), ["a b; $(c)"]);
  expect(printed.split("\n").slice(0, 3)).toEqual(["mcconfig", "a b; $(c)", "-o"]);
});

test("a failed build shows its last lines, and names the SDK's version when that is not ours", async () => {
  const build = mcconfig(sdkWith("echo no rule >&2; exit 2", "7.0.0"), folderOf(), []);
  await expect(build).rejects.toThrow("the build failed:\nno rule\nThis SDK is 7.0.0; use 8.2.3.");
});

test("a second copy mends what differs, drops what has gone and touches nothing else", async () => {
  const [folder, sources] = [folderOf(), await readSources()];
  const root = writeCopy(folder, sources);
  const [same, edited, gone] = ["hal/ports.js", "hal/hosts/pacer.js", "hal/old.js"].map((file) => join(root, file));
  utimesSync(same, 1, 1);
  for (const file of [edited, gone]) writeFileSync(file, "stale");
  writeCopy(folder, sources);
  expect(statSync(same).mtimeMs).toBe(1000);
  expect(readFileSync(edited, "utf8")).toContain("class Pacer");
  expect(readFileSync(edited, "utf8")).not.toContain(": number");
  expect(existsSync(gone)).toBe(false);
});
