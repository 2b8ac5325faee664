/** Stands in for `tsc -p FILE`, which plain mcconfig runs once for each module, in a quarter of the time. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { argv } from "node:process";
import { stripTypesAndArt } from "./strip-art.mjs";

const { files, compilerOptions } = JSON.parse(readFileSync(argv.at(-1), "utf8"));
const [source] = files;
const output = join(compilerOptions.outDir, relative(compilerOptions.rootDir, source)).replace(/\.ts$/, ".js");

const { code, map } = stripTypesAndArt(readFileSync(source), relative(dirname(output), source));
mkdirSync(dirname(output), { recursive: true });
// A module of types alone comes out empty, and xsc crashes on an empty map.
writeFileSync(output, code && `${code}//# sourceMappingURL=${basename(output)}.map\n`);
writeFileSync(`${output}.map`, map);
