/** Bundles the installer page into dist/installer, with the licences of the libraries that went into it. */
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { packagePath } from "../paths";
import { notice } from "../flash/licences";

export async function bundleInstaller(): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: [
      { out: "installer", in: "tools/installer/page/main.ts" },
      { out: "installer", in: "tools/installer/page/installer.css" },
      { out: "index", in: "tools/installer/page/index.html" },
    ],
    outdir: "dist/installer",
    bundle: true,
    minify: true,
    metafile: true,
    loader: { ".html": "copy", ".svg": "dataurl" },
  });
  const folders = new Set(
    Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const notices = [...folders].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(packagePath(folder, "package.json"), "utf8"));
    return notice(`${name} ${version}, in installer.js`, packagePath(folder), /^licen[cs]e/i);
  });
  writeFileSync(packagePath("dist/installer/licences.txt"), notices.join(""));
}
