/** Bundles the virtual cabinet in memory, for `rubble play` to serve or for a static host. */
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { type Board, pictureSize } from "../hal/board/board";
import type { Bundled } from "../hal/hosts/web/site";
import { bakeMasks } from "./bake/masks";
import type { OwnGames } from "./own-game/load";
import { packagePath } from "./paths";
import type { Files } from "./server";

/** Stands in the page and its script for the hash of all the files, which is known only once they are made. */
const RELEASE = "RELEASE_HASH";

interface SiteOptions {
  /** It is for a static host, and has a service worker that keeps a copy in the browser. `rubble play` has none. */
  readonly offline?: boolean;
  readonly board?: Board;
  readonly games?: OwnGames;
  /** It has a source map, to trace a fault to the games' files. That names their folders, so never share such a site. */
  readonly traced?: boolean;
}

export async function cabinetFiles({ offline = false, board, games, traced }: SiteOptions = {}): Promise<Files> {
  const panel = board && pictureSize(board.panel);
  const masks = games?.masks(panel) ?? (panel ? bakeMasks(panel) : readFileSync(packagePath("baked/masks.bin")));
  const sounds = games?.sounds ?? readFileSync(packagePath("baked/sounds.bin"));
  const site: Bundled = {
    release: RELEASE,
    offline,
    board,
    // A game that is being written has a flash of its own, since its faults are not the cabinet's.
    storePrefix: games ? `rubble.game.${games.names.join("+")}.` : "rubble.",
  };
  const code = await bundle(["main.ts"], {
    define: { SITE: JSON.stringify(site) },
    // A page that is opened from a disk may not load a module.
    format: "iife",
    banner: { js: '"use strict";' },
    plugins: games ? [games.inspectedPlugin] : [],
    sourcemap: traced,
    // This also drops the comments that name the games' files.
    minifyWhitespace: games ? !traced : offline,
  });
  code.set("index.html", await page());

  const files: Files = new Map(code);
  files.set("masks.js", scriptOf(toBase64(masks))).set("sounds.js", scriptOf(toBase64(sounds)));
  const release = hash("sha256", JSON.stringify(digestsOf(files))).slice(0, 12);
  for (const [name, text] of code) files.set(name, text.replaceAll(RELEASE, release));
  if (offline) {
    // The page is left out, since some hosts add to it.
    const copy = { release, digests: digestsOf([...files].filter(([name]) => name !== "index.html")) };
    const worker = await bundle(["offline-worker.ts"], { define: { COPY: JSON.stringify(copy) } });
    files.set("worker.js", `${worker.get("offline-worker.js")}`);
  }
  return files;
}

/** Files of the browser host, as text by name. The paths in a source map are from the package's root. */
export async function bundle(entries: string[], options: BuildOptions): Promise<Map<string, string>> {
  const { outputFiles } = await build({
    entryPoints: entries.map((file) => packagePath("hal/hosts/web", file)),
    absWorkingDir: packagePath(),
    entryNames: "[name]",
    outdir: ".",
    bundle: true,
    format: "esm",
    loader: { ".svg": "dataurl" },
    ...options,
    write: false,
  });
  return new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
}

/** What a page's `loadData` reads. */
export function scriptOf(data: unknown): string {
  return `document.currentScript.data = JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`;
}

export const toBase64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");

/** The style sheet is in the page, which a browser would leave blank for as long as a file of its own took. */
async function page(): Promise<string> {
  const style = (await bundle(["page/cabinet.css"], {})).get("cabinet.css");
  return pageText("index.html")
    .replace("icon.svg", `data:image/svg+xml,${encodeURIComponent(pageText("icon.svg"))}`)
    .replace('<link rel="stylesheet" href="cabinet.css" />', () => `<style>${style}</style>`);
}

function pageText(name: string): string {
  return readFileSync(packagePath("hal/hosts/web/page", name), "utf8");
}

/** By name, as a request's `integrity` takes them. */
function digestsOf(files: Iterable<[string, string | Uint8Array]>): Record<string, string> {
  return Object.fromEntries([...files].map(([name, content]) => [name, `sha256-${hash("sha256", content, "base64")}`]));
}
