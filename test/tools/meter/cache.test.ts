import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { cached } from "../../../tools/meter/cache";
import { buildXs } from "../../../tools/meter/build-xs";

let home: string;
beforeEach(() => void vi.stubEnv("XDG_CACHE_HOME", (home = mkdtempSync(join(tmpdir(), "rubble-cache-")))));
afterEach(() => rmSync(home, { recursive: true }));

const writing = (text: string) => async (folder: string) => writeFileSync(join(folder, "made"), text);
const made = (folder: string) => readFileSync(join(folder, "made"), "utf8");

test("a build is made once, and again when an input changes", async () => {
  await cached("thing", ["a"], writing("first"));
  expect(made(await cached("thing", ["a"], writing("second")))).toBe("first");
  expect(made(await cached("thing", ["b"], writing("third")))).toBe("third");
});

test("two runs that start together share one whole build", async () => {
  const [one, other] = await Promise.all(["one", "other"].map((text) => cached("thing", [], writing(text))));
  expect(one).toBe(other);
  expect(readdirSync(join(home, "rubble"))).toHaveLength(1);
});

test("a build that fails leaves nothing behind", async () => {
  await expect(cached("thing", [], () => Promise.reject(new Error("no room")))).rejects.toThrow("no room");
  expect(readdirSync(join(home, "rubble"))).toEqual([]);
});

test("a missing tool is named with its Debian package", async () => {
  vi.stubEnv("PATH", home);
  await expect(buildXs("xtensa")).rejects.toThrow(/qemu-system-xtensa[^]*apt-get install .*qemu-system-misc/);
});
