/**
 * Stands in for `tsc -p FILE`, which mcconfig runs once for each of over a hundred modules, in a quarter of the time.
 * It only strips the types: `npm run typecheck` checks them.
 */
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { argv } from "node:process";
import { build } from "esbuild";

const { files, compilerOptions } = JSON.parse(readFileSync(argv.at(-1), "utf8"));

await build({
  entryPoints: files,
  outfile: join(compilerOptions.outDir, relative(compilerOptions.rootDir, files[0])).replace(/\.ts$/, ".js"),
  sourcemap: true,
  tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
});
