import { buildSync } from "esbuild";
import { expect, it } from "vitest";
import { boardNames, builtInFiles, loadBoard } from "../../../tools/board/load";
import { parseBoard } from "../../../tools/board/parse";
import { partsOf } from "../../../tools/board/parts";
import { packagePath } from "../../../tools/paths";

const files = builtInFiles();
const parse = (manifest: object) => parseBoard(JSON.stringify(manifest), files);

it.each(boardNames())("%s is the same board from text as from the disk, and again once it is saved flat", (name) => {
  const { board, startUp, manifest } = loadBoard(name);
  expect(parseBoard(files[`boards/${name}/manifest.json`], files)).toMatchObject({ board, startUp });
  expect(parse(manifest)).toMatchObject({ board, startUp });
});

it("text can include the built-in files, and nothing else", () => {
  expect(parse({ include: "../cyd/manifest.json" }).board.name).toBe("cyd");
  for (const include of ["$(RUBBLE)/package.json", "constructor", "http://[", "my parts.json"])
    expect(() => parse({ include })).toThrow(/^board.json:1: there is no /);
});

it("text has the limit of size that a file has", () => {
  expect(() => parseBoard(" ".repeat(70_000), files)).toThrow("over the limit of 64 KB");
});

it("a draft's wrong number is a gap, and any other wrong value is refused, each with its path", () => {
  const withFire = (fire) => parse({ include: "../cyd/manifest.json", config: { board: { switches: { fire } } } });
  const at = (key: string) => [expect.objectContaining({ path: ["config", "board", "switches", "fire", key] })];
  expect(withFire({ expanderPin: 16 }).gaps).toEqual(at("expanderPin"));
  expect(() => withFire({ to: "earth" })).toThrow(expect.objectContaining({ findings: at("to") }));
});

it("the parts to get leave out what is built in", () => {
  expect(partsOf(loadBoard("cyd"))).toEqual(["10 buttons or switches", "an MCP23017 expander"]);
  expect(partsOf(loadBoard("m5stack"))).toEqual([]);
  expect(partsOf(loadBoard("t-display"))[0]).toBe("5 buttons or switches");
});

it("all that a page needs bundles for a browser, with no game in it", () => {
  const entryPoints = ["board/parse", "board/wiring", "bake/pack", "flash/engine"].map((it) => `tools/${it}.ts`);
  const options = { absWorkingDir: packagePath(), bundle: true, write: false, metafile: true, outdir: "unwritten" };
  const { inputs } = buildSync({ ...options, entryPoints }).metafile;
  expect(Object.keys(inputs).filter((it) => it.startsWith("src/games"))).toEqual([]);
});
