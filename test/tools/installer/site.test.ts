import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { boardNames, loadBoard } from "../../../tools/board/load";
import { ENGINE_KINDS } from "../../../tools/flash/engine";
import { loadGames } from "../../../tools/own-game/load";
import { cabinetFiles } from "../../../tools/site";
import { changed, folderOf, rubble } from "../../support/boards";
import { FAKE_PARTS, fakeToolchain } from "../../support/fake-idf";
import { copyOf } from "../own-game/support";

function dataOf(folder: string, name: string) {
  const currentScript = {};
  runInNewContext(readFileSync(join(folder, `${name}.js`), "utf8"), { document: { currentScript } });
  return currentScript.data;
}

it("the installer's cabinet holds a game of one's own, and names none of its author's folders", async () => {
  const folder = copyOf("comet");
  const texts = [...(await cabinetFiles({ games: await loadGames([folder]) })).values()].map(String);
  expect(texts.some((it) => it.includes('"Comet"'))).toBe(true);
  // The folder's name ends in random letters, which stay as they are in a URL.
  expect(texts.filter((it) => it.includes(folder.slice(-6))).length).toBe(0);
});

describe("rubble flash --web", { timeout: 180_000 }, () => {
  it("needs no board, writes every engine, the boards and the licences, and opens on a board that it is given later", () => {
    const { env, calls } = fakeToolchain();
    const site = join(folderOf(), "new", "site");
    const publish = (...options) =>
      expect(rubble(["flash", "--web", site, ...options], { env })).toMatchObject({ status: 0 });
    publish();
    for (const { name } of ENGINE_KINDS) {
      const { identity, parts } = dataOf(site, `engine-${name}`);
      expect(identity).toBe(dataOf(site, "looks").identity);
      expect(parts.map((it) => it.base64).sort()).toEqual(FAKE_PARTS.map((it) => it.bytes.toString("base64")).sort());
    }
    expect(Object.keys(Object.fromEntries(dataOf(site, "site").boards)).sort()).toEqual(boardNames());
    expect(Object.keys(dataOf(site, "site").boards[0][1].config.board.switches)).toHaveLength(5);
    const licences = readFileSync(join(site, "licences.txt"), "utf8");
    const named = ["MIT License", "lgpl-3.0.txt", "text of gpl-3.0.txt", "COPYING", "esptool-js", "@noble/hashes"];
    for (const words of named) expect(licences).toContain(words);

    const own = changed("cyd", { name: "mine" }, { ili9341: { registers_append: ["0x26, 1, 2,"] } });
    publish("--board", own);
    expect(dataOf(site, "site").boards[0]).toEqual(["mine", loadBoard(own).manifest]);
    expect(calls()).toHaveLength(ENGINE_KINDS.length);
  });

  it("builds nothing for a folder where it would overwrite anything else", () => {
    const { env, calls } = fakeToolchain();
    const own = folderOf({ "index.html": "mine" });
    expect(rubble(["flash", "--web", own], { env }).stderr).toContain("would overwrite");
    expect(rubble(["flash", "--web", join(own, "index.html")], { env }).stderr).toContain("cannot write to the folder");
    expect([calls(), readdirSync(own)]).toEqual([[], ["index.html"]]);
  });
});
