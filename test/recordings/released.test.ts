import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { seenInPlay } from "./seen";

const folder = new URL("released/", import.meta.url);
const read = (file) => readFileSync(new URL(file, folder), "utf8");
const names = readdirSync(folder).flatMap((file) => file.match(/.*(?=\.rec$)/) ?? []);

// Each .seen file was made by release 1.1.0. People keep their recordings, so a change that moves one is a fault.
test.each(names)("the released recording %s plays the same game in every frame", (name) => {
  expect(seenInPlay(read(`${name}.rec`))).toBe(read(`${name}.seen`));
});
