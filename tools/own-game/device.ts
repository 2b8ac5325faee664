import type { Plugin } from "esbuild";
import type { Workspace } from "../sdk";
import { stripArt } from "../strip-art.mjs";
import { bundle } from "./bundle";
import type { OwnGame } from "./load";
import { Mistakes } from "./mistake";
import { gamePlugin } from "./plugin";

const ART = "rubble/art";

/** The library is a module of the image, beside the one that this makes. */
const leavingLibraryOut: Plugin = {
  name: "leaving-library-out",
  setup(build) {
    build.onResolve({ filter: /^rubble$/ }, () => ({ path: "./library", external: true }));
    build.onResolve({ filter: /^rubble\/art$/ }, () => ({ path: ART, external: true, sideEffects: false }));
  },
};

/** The whole game as an image's src/own-game.js, less its art, which is baked. Throws Mistakes if some would remain. */
export async function moduleForImage(entry: string): Promise<string> {
  const script = await bundle(entry, "src/own-game.ts", {
    format: "esm",
    plugins: [leavingLibraryOut, gamePlugin(entry)],
  });
  const code = stripArt(script.code);
  const imports = [...code.matchAll(/^import (.*|\{[^}]*\}) from "rubble\/art";$/gm)];
  if (imports.length === 0) return code;

  const names = imports.flatMap(([, clause]) => clause.replace(/[\w$*]+ as /g, "").match(/[\w$]+/g) ?? []);
  const body = imports.reduce((text, [statement]) => text.replace(statement, statement.replace(/./g, " ")), code);
  const uses = body
    .split("\n")
    .flatMap((text, line) =>
      [...text.matchAll(/(?<![\w$."])[\w$]+(?![\w$":])/g)]
        .filter(([word]) => names.includes(word) && !text.startsWith("//"))
        .map(({ index }) => script.origin(line, index)),
    );
  const text =
    `This uses "${ART}", which a board does not have. Use it only for the draw of a look({ ... }) or the make ` +
    `of a sound({ ... }), and import look and sound by name.`;
  throw new Mistakes((uses.length > 0 ? uses : [{ file: entry }]).map((place) => ({ ...place, text })));
}

/** Puts a game in a build with the SDK. `panelFiles` is the build's PANEL_FILES. */
export async function putInImage(
  { entry, masks, sounds }: OwnGame,
  workspace: Workspace,
  panelFiles: string,
): Promise<void> {
  workspace.writeFiles("src", { "own-game.js": Buffer.from(await moduleForImage(entry)) });
  workspace.writeFiles("baked", { "sounds.bin": sounds });
  workspace.writeFiles(panelFiles, { "masks.bin": masks });
}
