/** The files that `rubble flash --web` writes. Data is in scripts, so that the page also works opened from a folder. */
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { boardNames, builtInFiles, loadBoard } from "../board/load";
import type { BoardFiles, LoadedBoard } from "../board/parse";
import type { Manifest } from "../board/schema";
import { type Engine, ENGINE_KINDS, type EngineLooks } from "../flash/engine";
import { packagePath } from "../paths";
import type { Files } from "../server";
import { scriptOf, toBase64 } from "../site";
import { withFiveButtons } from "./buttons";

/** What the site offers to install. */
export interface Offer {
  /** Of Rubble, the Moddable SDK and ESP-IDF. */
  readonly versions: { readonly rubble: string; readonly sdk: string; readonly idf: string };
  /** The name and the file of each board on offer. The page opens on the first. */
  readonly boards: readonly (readonly [string, Manifest])[];
  /** What a board file may include. */
  readonly builtIn: BoardFiles;
  /** Changes with the engines, and so keeps a browser from using an old one. */
  readonly hash: string;
}

interface EngineFile {
  /** The identity of the looks that it was built with. */
  readonly identity: number;
  readonly parts: readonly { readonly name: string; readonly address: number; readonly base64: string }[];
}

/** The site's data, by the name of its file. */
export interface DataFiles {
  site: Offer;
  looks: EngineLooks;
  [engine: `engine-${string}`]: EngineFile;
}

/** The names of the files that `dataFiles` makes. */
export const DATA_FILES = ["site.js", "looks.js", ...ENGINE_KINDS.map(({ name }) => `engine-${name}.js`)];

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
export function dataFiles(first: LoadedBoard, engines: readonly Engine[], versions: Offer["versions"]): Files {
  const files: Files = new Map();
  function add<Name extends keyof DataFiles>(name: Name, data: DataFiles[Name]): void {
    files.set(`${name}.js`, scriptOf(data));
  }

  const [{ identity, looks }] = engines;
  add("looks", { identity, looks });
  for (const engine of engines) {
    const parts = engine.parts.map(({ name, address, bytes }) => ({ name, address, base64: toBase64(bytes) }));
    add(`engine-${engine.name}`, { identity: engine.identity, parts });
  }
  const builtIn = boardNames().map(loadBoard);
  const offered = [first, ...builtIn.filter((it) => it.board.name !== first.board.name)];
  const isBuiltIn = ({ files }: LoadedBoard): boolean => builtIn.some((it) => it.files[0] === files[0]);
  const fileOf = (it: LoadedBoard): Manifest => (isBuiltIn(it) ? withFiveButtons(it.manifest) : it.manifest);
  const boards = offered.map((it) => [it.board.name, fileOf(it)] as const);
  const digest = hash("sha256", [...files.values()].join("")).slice(0, 12);
  add("site", { versions, boards, builtIn: builtInFiles(), hash: digest });
  return files;
}
