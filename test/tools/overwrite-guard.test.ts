import { linkSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { guardOutputs } from "../../tools/overwrite-guard";

const folder = mkdtempSync(join(tmpdir(), "rubble-guard-"));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => `${folder}/${name}`;

mkdirSync(at("deep/deeper"), { recursive: true });
for (const name of ["a.rec", "b.rec", "deep/a.rec"]) writeFileSync(at(name), "100 end");
linkSync(at("a.rec"), at("hard"));
symlinkSync("a.rec", at("soft"));
symlinkSync("soft", at("softer"));
symlinkSync(".", at("here"));
symlinkSync("deep/deeper", at("down"));
symlinkSync("unmade", at("dangling"));
symlinkSync("../unmade", at("deep/deeper/up"));
symlinkSync("loop", at("loop"));

test.each([
  ["a.rec", "a.rec"],
  ["hard", "a.rec"],
  ["soft", "a.rec"],
  ["a.rec", "softer"],
  ["here/a.rec", "a.rec"],
  ["down/../a.rec", "deep/a.rec"],
])("%s may not be written when %s is read", (output, input) => {
  expect(() => guardOutputs({ "--png": at(output) }, [at("b.rec"), at(input)])).toThrow(
    `--png would overwrite ${at(input)}, which this run reads.`,
  );
});

test.each([
  ["unmade", "unmade"],
  ["unmade", "here/unmade"],
  ["unmade", "dangling"],
  ["deep/unmade", "down/up"],
  ["new/file", "here/new/file"],
])("two outputs may not be %s and %s, though neither exists yet", (first, second) => {
  expect(() => guardOutputs({ "--csv": at(first), "--plot": at(second) }, [])).toThrow(/--plot .* which --csv writes/);
});

test.each([
  ["b.rec", "a.rec"],
  ["down/../a.rec", "a.rec"],
  ["unmade", "deep/unmade"],
  ["loop", "loop"],
])("%s may be written when %s is read", (output, input) => {
  expect(() => guardOutputs({ "--png": at(output), "--store": undefined }, [at(input), undefined])).not.toThrow();
});

test("any number of outputs may go to a device", () => {
  expect(() => guardOutputs({ "--csv": "/dev/null", "--plot": "/dev/null" }, ["/dev/null"])).not.toThrow();
});
