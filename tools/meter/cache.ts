import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "../paths";
import { UserError } from "../user-error";

/**
 * The folder that `make` fills from `inputs`, made at most once for each user. It appears whole or not at all, so runs
 * that start together, or that are interrupted, cannot spoil it.
 */
export async function cached(
  name: string,
  inputs: readonly string[],
  make: (folder: string) => Promise<unknown>,
): Promise<string> {
  const root = cacheFolder();
  const key = hash("sha256", JSON.stringify(inputs)).slice(0, 16);
  const folder = join(root, `${name}-${key}`);
  if (existsSync(folder)) return folder;

  const draft = await mkdir(root, { recursive: true })
    .then(() => mkdtemp(`${folder}.draft-`))
    .catch((error: Error) => {
      throw new UserError(`XS cannot be built in ${root}. Set XDG_CACHE_HOME to another folder.\n${error.message}`);
    });
  try {
    await make(draft);
    await rename(draft, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}
