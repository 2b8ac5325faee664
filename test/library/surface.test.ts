import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../../tools/paths";

const read = (path) => readFileSync(packagePath(path), "utf8");

it.each(["src/library.ts", "src/kit/art/index.ts"])("the docs describe each name that %s exports", (file) => {
  const names = [...read(file).matchAll(/export (?:type )?\{([^}]*)\}/g)].flatMap(([, list]) =>
    list.match(/\b(?!type\b)\w+/g),
  );
  const docs = read("docs/library.md");
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(docs))).toEqual([]);
});

it("Node can import all three parts by the package's name, and they share one copy of the objects", () => {
  const program = `
    import { ASTEROID, CLASSIC } from "rubble";
    import { ring } from "rubble/art";
    import { Table } from "rubble/testing";
    const table = new Table();
    table.start(CLASSIC);
    console.log(table.count(ASTEROID), ring(10, 6).points.length);`;
  const options = { cwd: packagePath(), encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], options)).toBe("4 7\n");
});
