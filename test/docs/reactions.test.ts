import { readFileSync } from "node:fs";
import { format } from "prettier";
import { expect, it } from "vitest";
import { Nature } from "../../src/core/nature";

/** Every nature of the built-in games, by its class. A class that has several names them. */
const natures = Object.values(import.meta.glob("../../src/{kit,games/*}/*.ts", { eager: true }))
  .flatMap((module) => Object.entries(module))
  .flatMap(([name, exported]) =>
    Object.entries(exported)
      .filter(([, value]) => value instanceof Nature)
      .map(([key, nature]) => [key === "nature" ? name : `${name} (${key})`, nature]),
  )
  .sort(([a], [b]) => (a < b ? -1 : 1));

it("the table of who reacts to whom is what the subscriptions say", async () => {
  const reacting = natures.filter(([, nature]) => nature.subscriptions.length > 0);
  const rows = reacting.map(([name, { kinds, subscriptions }]) => {
    const subscribed = (how) => subscriptions.filter((it) => it.how === how).map((it) => it.kind);
    const cells = [kinds, ...["touches", "meets", "counts"].map(subscribed)];
    return `| ${name} | ${cells.map((cell) => cell.map((kind) => kind.name).join(", ")).join(" | ")} |`;
  });
  const table = ["| Object | Is | Touches | Meets | Counts |", "|---|---|---|---|---|", ...rows].join("\n");
  const before = readFileSync(new URL("../../docs/mix.md", import.meta.url), "utf8");
  const page = before.replace(/^\| Object +\| Is [^]*/m, table);
  expect(rows.length).toBeGreaterThan(15);
  expect(page).toContain(table);
  await expect(await format(page, { parser: "markdown" })).toMatchFileSnapshot("../../docs/mix.md");
});
