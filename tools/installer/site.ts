/** What `rubble flash --web` tells the page. Each file is a script, so that the page also works opened from a folder. */
import type { BoardFiles } from "../board/parse";
import type { Manifest } from "../board/schema";
import type { EngineLooks } from "../flash/engine";

export interface Site {
  /** Of Rubble, the Moddable SDK and ESP-IDF. */
  readonly versions: { readonly rubble: string; readonly sdk: string; readonly idf: string };
  /** The name and the file of each board on offer. The page opens on the first. */
  readonly boards: readonly (readonly [string, Manifest])[];
  /** What a board file may include. */
  readonly builtIn: BoardFiles;
  /** Changes with the engines, and so keeps a browser from using an old one. */
  readonly hash: string;
}

export interface EngineFile {
  /** That of the looks that it was built with. */
  readonly identity: number;
  readonly parts: readonly { readonly name: string; readonly address: number; readonly base64: string }[];
}

/** The site's data, by the name of its file. */
export interface DataFiles {
  site: Site;
  looks: EngineLooks;
  [engine: `engine-${string}`]: EngineFile;
}

export const DATA_PREFIX = "document.currentScript.data = ";
