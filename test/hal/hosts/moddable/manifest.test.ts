import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { build, transform } from "esbuild";
import { expect, test } from "vitest";
import { packagePath } from "../../../../tools/paths";
import { stripArt } from "../../../../tools/strip-art.mjs";

/** Each module as the SDK's build gets it. */
const withoutArt = {
  name: "without art",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: stripArt((await transform(readFileSync(path), { loader: "ts" })).code),
    })),
};

/** The files and the `folder/*` patterns that these manifests give to mcconfig. */
function listed(folders) {
  return folders.flatMap((folder) => {
    const { modules } = JSON.parse(readFileSync(packagePath(folder, "manifest.json"), "utf8"));
    return Object.values(modules).flatMap((sources) => [sources].flat().map((source) => posix.join(folder, source)));
  });
}

test.each(["hal/hosts/esp32", "hal/hosts/simulator"])(
  "the manifests list every module that %s imports",
  async (host) => {
    const { metafile } = await build({
      absWorkingDir: packagePath(),
      entryPoints: [`${host}/main.ts`, `${host}/*-worker.ts`],
      outdir: "unused",
      logLevel: "error",
      bundle: true,
      packages: "external",
      plugins: [withoutArt],
      metafile: true,
      write: false,
    });
    const imported = Object.keys(metafile.inputs).map((file) => file.replace(/\.ts$/, ""));
    const sources = listed([".", "hal/hosts/moddable", host]);
    expect(imported).toContain("src/core/mix");
    expect(imported.filter((it) => !sources.includes(it) && !sources.includes(`${posix.dirname(it)}/*`))).toEqual([]);
  },
);
