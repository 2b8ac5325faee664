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
  const rows = natures.map(([name, { kinds, subscriptions }]) => {
    const subscribed = (how) => subscriptions.filter((it) => it.how === how).map((it) => it.kind);
    const cells = [kinds, ...["touches", "meets", "counts"].map(subscribed)];
    return `| ${name} | ${cells.map((cell) => cell.map((kind) => kind.name).join(", ")).join(" | ")} |`;
  });
  const page = `# Who reacts to whom

Each class says which kinds it is, and which it touches, meets or counts: see [how the mix works](mix.md).
\`npx vitest run reactions -u\` writes this page from the subscriptions in \`src/kit\` and \`src/games\`.

| Object | Is | Touches | Meets | Counts |
|---|---|---|---|---|
${rows.join("\n")}
`;
  expect(rows.length).toBeGreaterThan(15);
  await expect(await format(page, { parser: "markdown" })).toMatchFileSnapshot("../../docs/reactions.md");
});
