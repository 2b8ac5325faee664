/**
 * Stands in for `tsc -p FILE`, which mcconfig runs once for each of over a hundred modules, in a quarter of the time.
 * It only strips the types, which `npm run typecheck` checks, and the art, which is already baked.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { argv } from "node:process";
import { transform } from "esbuild";
import { stripArt } from "./strip-art.mjs";

const { files, compilerOptions } = JSON.parse(readFileSync(argv.at(-1), "utf8"));
const [source] = files;
const output = join(compilerOptions.outDir, relative(compilerOptions.rootDir, source)).replace(/\.ts$/, ".js");

const sourcefile = relative(dirname(output), source);
const { code, map } = await transform(readFileSync(source), { loader: "ts", sourcefile, sourcemap: true });
mkdirSync(dirname(output), { recursive: true });
// A module of types alone comes out empty, and xsc crashes on an empty map.
writeFileSync(output, code && `${await stripArt(code)}//# sourceMappingURL=${basename(output)}.map\n`);
writeFileSync(`${output}.map`, map);
