/** The files of the installer's site. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { boardNames, builtInFiles, loadBoard } from "../board/load";
import type { LoadedBoard } from "../board/parse";
import { type Engine, ENGINE_KINDS } from "../flash/engine";
import { packagePath } from "../paths";
import type { Files } from "../server";
import { DATA_PREFIX, type DataFiles, type Site } from "./site";

const DATA_NAMES = ["site", "looks", ...ENGINE_KINDS.map(({ name }) => `engine-${name}`)];

/** Those that `dataFiles` makes. */
export const DATA_FILES = DATA_NAMES.map((name) => `${name}.js`);

/** The page itself, and the virtual cabinet that it tries a board in. */
export function pageFiles(cabinet: Files, firmwareLicences: string): Files {
  const bundled = (name: string): Buffer => readFileSync(packagePath("dist/installer", name));
  return new Map([
    ...["index.html", "installer.js", "installer.css"].map((name) => [name, bundled(name)] as const),
    ["icon.svg", readFileSync(packagePath("hal/hosts/web/page/icon.svg"))],
    ["licences.txt", firmwareLicences + bundled("licences.txt")],
    ...[...cabinet].map(([name, content]) => [`cabinet/${name}`, content] as const),
  ]);
}

/** The engines, the looks that their packs are baked from, and the boards on offer, with `first` ahead of the rest. */
export function dataFiles(first: LoadedBoard, engines: readonly Engine[], versions: Site["versions"]): Files {
  const files: Files = new Map();
  const hash = createHash("sha256");
  function add<Name extends keyof DataFiles>(name: Name, data: DataFiles[Name]): void {
    const script = `${DATA_PREFIX}JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`;
    files.set(`${name}.js`, script);
    hash.update(script);
  }

  const [{ identity, looks }] = engines;
  add("looks", { identity, looks });
  for (const engine of engines) {
    const parts = engine.parts.map(({ bytes, ...rest }) => ({
      ...rest,
      base64: Buffer.from(bytes).toString("base64"),
    }));
    add(`engine-${engine.name}`, { identity: engine.identity, parts });
  }
  const others = boardNames().filter((name) => name !== first.board.name);
  const boards = [first, ...others.map(loadBoard)].map(({ board, manifest }) => [board.name, manifest] as const);
  add("site", { versions, boards, builtIn: builtInFiles(), hash: hash.copy().digest("hex").slice(0, 12) });
  return files;
}
