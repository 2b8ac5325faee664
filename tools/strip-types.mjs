import { transformSync } from "esbuild";
import { stripArt } from "./strip-art.mjs";

/** A module as XS takes it: without its types, which `npm run typecheck` checks, and its art, which is already baked. */
export function stripTypes(source, sourcefile) {
  const { code, map } = transformSync(source, { loader: "ts", sourcefile, sourcemap: true });
  return { code: stripArt(code), map };
}
