/** Stands for "typescript" in dist/. To import it, Node would first read all 9 MB twice more, for a quarter of a second. */
import { createRequire } from "node:module";

export default createRequire(import.meta.url)("typescript");
