import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FlashFile } from "../../../../hal/hosts/headless/flash-file";
import { seal } from "../../../../src/cabinet/storage/envelope";
import { folderOf } from "../../../support/boards";
import { play, tap } from "../../../support/play";

const ONE_COIN = `${tap(100, "coin")}2500 end`;
const credits = (path, text = "100 end") => play(text, { store: new FlashFile(path) }).at(-1).credits;

/** A store with two credits. */
function usedStore() {
  const folder = folderOf();
  const path = join(folder, "flash");
  credits(path, ONE_COIN);
  credits(path, ONE_COIN);
  return { folder, path, bytes: readFileSync(path) };
}

test("the file keeps two records between runs, and nothing else is left in its folder", () => {
  const { folder, path, bytes } = usedStore();
  expect(bytes.toString()).toMatch(/^(rubble-flash record[01] [0-9a-f]+\n){2}$/);
  expect(credits(path)).toBe(2);
  expect(readdirSync(folder)).toEqual(["flash"]);
});

test("a run that changes nothing leaves the file alone", () => {
  const { path } = usedStore();
  const { ino } = statSync(path);
  credits(path, "5000 end");
  expect(statSync(path).ino).toBe(ino);
});

test("an empty file is blank flash, and CRLF or a byte-order mark is no damage", () => {
  const { path, bytes } = usedStore();
  writeFileSync(path, `\uFEFF${bytes.toString().replaceAll("\n", "\r\n")}`);
  expect([credits(path), new FlashFile(path).warnings.size]).toEqual([2, 0]);
  writeFileSync(path, "");
  expect([credits(path, ONE_COIN), credits(path)]).toEqual([1, 1]);
});

test("whichever byte is damaged, nothing is lost", () => {
  const { path, bytes } = usedStore();
  const newline = bytes.indexOf("\n");
  for (const at of [0, 12, 19, 20, 21, 50, newline - 1, newline, newline + 1, newline + 50, bytes.length - 1]) {
    for (const flip of [0x01, 0xff]) {
      writeFileSync(path, bytes.with(at, bytes[at] ^ flip));
      expect(credits(path)).toBe(2);
    }
  }
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, -20)],
  ["with one wrong digit", (bytes) => bytes.with(-20, 0x31)],
])("a file %s is reported, and copied before it is written over", (_, damage) => {
  const { folder, path, bytes } = usedStore();
  const damaged = Buffer.from(damage(bytes));
  writeFileSync(path, damaged);
  const store = new FlashFile(path);
  expect(play(ONE_COIN, { store }).at(-1).credits).toBe(3);
  const copy = join(folder, readdirSync(folder)[1]);
  expect(readFileSync(copy)).toEqual(damaged);
  expect([...store.warnings].join()).toContain(copy);
  expect(new FlashFile(path).warnings.size).toBe(0);
});

test.each([
  ["text", "Dear diary,\nad 12\n"],
  ["binary", Uint8Array.of(0x89, 0x50, 0, 0xff)],
  ["large", "rubble-flash ".repeat(100_000)],
])("a %s file that is no store is left as it is, and the cabinet plays on", (_, contents) => {
  const path = join(folderOf({ flash: contents }), "flash");
  const store = new FlashFile(path);
  expect(play(ONE_COIN, { store }).at(-1).credits).toBe(1);
  expect(readFileSync(path).equals(Buffer.from(contents))).toBe(true);
  expect([...store.warnings].join()).toContain("not a Rubble store");
});

test("a store from a newer version is reported and left as it is, and the cabinet plays on", () => {
  const words = new Int32Array(200);
  seal(words, 3, 1);
  const contents = `rubble-flash record0 ${Buffer.from(words.buffer).toString("hex")}\n`;
  const path = join(folderOf({ flash: contents }), "flash");
  const store = new FlashFile(path);
  expect(play(ONE_COIN, { store }).at(-1).credits).toBe(1);
  expect([readFileSync(path, "utf8"), [...store.warnings].join()]).toEqual([contents, expect.stringMatching(/newer/)]);
});

test("a save that fails is reported, and the cabinet plays on", () => {
  const folder = join(folderOf({ "gone/other": "" }), "gone");
  const store = new FlashFile(join(folder, "flash"));
  rmSync(folder, { recursive: true });
  expect(play(ONE_COIN, { store }).at(-1).credits).toBe(1);
  expect([...store.warnings].join()).toContain("could not be saved");
});
