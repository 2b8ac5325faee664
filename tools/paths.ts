import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This file and the bundles that include it are all one folder below the package's root.
const root = fileURLToPath(new URL("..", import.meta.url));

/** The absolute path of one of the package's own files. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}

/** Where this user's results are kept between runs. It may not exist yet. */
export function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "rubble");
}
